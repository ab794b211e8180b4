import { createEngine, type Engine } from "@korak/core-ts";
import { labelCells } from "./arrows/label.ts";
import type { Platform } from "./job.ts";
import { playGames } from "./race/play.ts";
import { prepareSearch } from "./race/search.ts";

export function createWasmEngine(platform: Platform): Engine {
  return createEngine("wasm", {
    labelCells: (board, options) => labelCells(platform, board, options),
    playGames: (board, batch, options) => playGames(platform, board, batch, options),
    prepareSearch: (plan, options) => prepareSearch(platform, plan, options),
  });
}
