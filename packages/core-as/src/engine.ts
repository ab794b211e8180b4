import { createEngine, type Engine } from "@korak/core-ts";
import { arrowLoops } from "./arrows/loops.ts";
import type { Platform } from "./job.ts";
import { prepareDuel } from "./odds/duel.ts";
import { preparePlanes } from "./odds/planes.ts";
import { playGames } from "./race/play.ts";
import { prepareSearch } from "./race/search.ts";

export function createWasmEngine(platform: Platform): Engine {
  return createEngine("wasm", {
    arrows: arrowLoops(platform),
    playGames: (runs, options) => playGames(platform, runs, options),
    preparePlanes: (product, options) => preparePlanes(platform, product, options),
    prepareDuel: (duel) => prepareDuel(platform, duel),
    prepareSearch: (plan, options) => prepareSearch(platform, plan, options),
  });
}
