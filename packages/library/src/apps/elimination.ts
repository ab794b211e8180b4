import {
  type ArrowAnalysis,
  type Cell,
  type EliminationMove,
  OFF_BOARD,
  playRound,
  startingCells,
} from "@korak/core-ts";

/** The elimination game after a number of moves. It is over with one player left, or once no more can go out. */
export function eliminationAfter({ board, steps }: ArrowAnalysis, starts: Cell[], moves: number) {
  const cells = startingCells(board, starts);
  const standing = () => cells.filter((cell) => cell !== OFF_BOARD);
  let [played, round, isOver] = [0, 0, cells.length === 1];
  let last: EliminationMove | undefined;
  for (; played < moves && !isOver; round++) {
    // A full round with everybody on a cycle settles the game.
    const settles = standing().every((cell) => steps[cell] === 0);
    for (last of playRound(board, cells)) if (++played === moves) break;
    const isWholeRound = cells.every((cell, player) => cell === OFF_BOARD || player <= (last?.player ?? -1));
    isOver = standing().length === 1 || (settles && isWholeRound);
  }
  const players = cells.map((cell) => (cell === OFF_BOARD ? null : board.cellAt(cell)));
  return { players, played, round, last, isOver };
}
