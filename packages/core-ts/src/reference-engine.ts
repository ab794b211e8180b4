import { summarizeArrows } from "./arrows/analysis.ts";
import { labelCells } from "./arrows/label.ts";
import type { Engine } from "./engine.ts";
import { plainSearch } from "./race/search/plain.ts";
import { batchOf } from "./race/simulation/options.ts";
import { playGames } from "./race/simulation/play.ts";
import { summarizeGames } from "./race/simulation/summary.ts";
import { runInSlices } from "./work.ts";

export const referenceEngine: Engine = {
  name: "ts",
  analyzeArrows: async (board, options) =>
    summarizeArrows(board, await runInSlices(labelCells(board), options)),
  async simulate(board, options = {}) {
    const batch = batchOf(options);
    return summarizeGames(await runInSlices(playGames(board, batch), options), {
      ...batch,
      players: options.players,
    });
  },
  findShortestGame: (board, options = {}) =>
    runInSlices(plainSearch(board, options.maxStates ?? 1e6), options),
};
