import { referenceArrowLoops } from "./arrows/reference.ts";
import { createEngine, type Engine } from "./engine.ts";
import { searchPass } from "./race/search/pass.ts";
import { playRuns } from "./race/simulation/play.ts";
import { runInSlices } from "./work.ts";

/** The plain statement of the rules, in TypeScript on one thread. */
export const referenceEngine: Engine = /* @__PURE__ */ createEngine("ts", {
  arrows: referenceArrowLoops,
  playGames: (runs, options) => runInSlices(playRuns(runs), options),
  prepareSearch: (plan, options) => (bound, maxStates) =>
    runInSlices(searchPass(plan, bound, maxStates), options),
});
