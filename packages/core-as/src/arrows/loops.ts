import { type ArrowLoops, rankingApart, statsOf } from "@korak/core-ts";
import type { Platform } from "../job.ts";
import { foldByRims } from "../rims/fold.ts";
import { statsByRims } from "../rims/stats.ts";
import { suitsRims } from "../rims/tiling.ts";
import { foldByContraction } from "./fold.ts";
import { labelCells } from "./label.ts";

/** Where moves are short only the tiles' rims are kept. Long jumps make any cell a rim, and need whole planes. */
export function arrowLoops(platform: Platform): ArrowLoops {
  return {
    labelCells: (board, options) => labelCells(platform, board, options),
    async pathStats(board, listed, options) {
      if (suitsRims(board)) return statsByRims(platform, board, listed, options);
      return statsOf(board, await labelCells(platform, board, options), listed);
    },
    fold(board, fold, output, options) {
      if (suitsRims(board)) return foldByRims(platform, board, fold, output, options);
      return rankingApart(foldByContraction.bind(null, platform))(board, fold, output, options);
    },
  };
}
