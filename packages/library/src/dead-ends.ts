import {
  checkRunOptions,
  deadEnds,
  type RaceBoard,
  type RunOptions,
  requireRaceBoard,
  runInSlices,
} from "@korak/core-ts";

/**
 * The fields on which a lone player may come to stand, and from which provably no rolls lead to the goal.
 * On a long track with very irregular dice it gives up, and lists none.
 */
export async function findDeadEnds(
  board: RaceBoard,
  options: Pick<RunOptions, "signal"> = {},
): Promise<number[]> {
  requireRaceBoard(board);
  checkRunOptions(options);
  return runInSlices(deadEnds(board.steps), options);
}
