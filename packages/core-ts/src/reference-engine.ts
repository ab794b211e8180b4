import { referenceArrowLoops } from "./arrows/reference.ts";
import { createEngine, type Engine } from "./engine.ts";
import { sweepEveryState, VALUES_PER_STATE } from "./race/graph/duel.ts";
import { rollInEveryState } from "./race/graph/product.ts";
import { searchPass } from "./race/search/pass.ts";
import { playRuns } from "./race/simulation/play.ts";
import { runInSlices } from "./work.ts";

/** The plain statement of the rules, in TypeScript on one thread. */
export const referenceEngine: Engine = /* @__PURE__ */ createEngine("ts", {
  arrows: referenceArrowLoops,
  playGames: (runs, options) => runInSlices(playRuns(runs), options),
  preparePlanes: async (product, { signal }) => ({
    planes: [0, 1, 2].map(() => new Float64Array(product.digits * product.rests)),
    roll: (from, passed, again) => runInSlices(rollInEveryState(product, from, passed, again), { signal }),
  }),
  async prepareDuel(duel) {
    const values = new Float64Array(VALUES_PER_STATE * duel.nodes * duel.digits);
    return { values, sweep: (how) => sweepEveryState(duel, values, how) };
  },
  prepareSearch: (plan, options) => (bound, maxStates) =>
    runInSlices(searchPass(plan, bound, maxStates), options),
});
