import { OFF_BOARD } from "../../constants.ts";
import { requireWhole } from "../../limits.ts";
import type { ArrowAnalysis } from "../analysis.ts";
import { requireAnalysis } from "../analysis.ts";
import type { Cell } from "../board.ts";
import type { CellOrIndex } from "../indices.ts";
import { type EliminationMove, playRound, startingCells } from "./round.ts";

/** The elimination game after a number of moves. It is over with one player left, or once no more can go out. */
export function eliminationAfter<Start extends CellOrIndex>(
  analysis: ArrowAnalysis,
  starts: ArrayLike<Start>,
  moves: number,
) {
  requireAnalysis(analysis);
  requireWhole("the number of moves", moves, 0);
  const { board, steps } = analysis;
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
  const players = cells.map((cell, player) => {
    if (cell === OFF_BOARD) return null;
    return (typeof starts[player] === "number" ? cell : board.cellAt(cell)) as Start extends number
      ? number
      : Cell;
  });
  return { players, played, round, last, isOver };
}
