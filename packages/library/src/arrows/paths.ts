import { type ArrowBoard, indexPathsOn, type PathIndex, type RunOptions } from "@korak/core-ts";
import { type EngineOption, engineFor } from "./questions.ts";

/** An index that tells where a piece is after any number of moves, and the moves between two cells, in logarithmic time. */
export async function indexPaths(
  board: ArrowBoard,
  options: RunOptions & EngineOption = {},
): Promise<PathIndex> {
  return indexPathsOn(engineFor(board, options), board, options);
}
