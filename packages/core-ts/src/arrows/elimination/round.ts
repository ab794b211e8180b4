import { OFF_BOARD } from "../../constants.ts";
import { InputError } from "../../errors.ts";
import { LIMITS, requireWhole } from "../../limits.ts";
import type { ArrowBoard } from "../board.ts";
import { type CellOrIndex, itemsOf } from "../indices.ts";

export interface EliminationMove {
  player: number;
  from: number;
  /** A cell index, or `OFF_BOARD`. */
  to: number;
  /** The other players who stood on `to`. */
  eliminated: number[];
}

/** The index of every player's first cell. */
export function startingCells(board: ArrowBoard, given: ArrayLike<CellOrIndex>): number[] {
  const starts = itemsOf(board, "the list of starts", given);
  if (!starts || starts.length === 0) {
    throw new InputError("the game needs at least one player: give a list of starting cells");
  }
  requireWhole("the number of players", starts.length, 1, LIMITS.players);
  return starts.map((start, player) => {
    if (typeof start === "number") return board.indexOf(start);
    if (Array.isArray(start) && start.length === 2) return board.indexOf(start[0], start[1]);
    throw new InputError(`the start of player ${player} must be a pair [x, y] or an index`);
  });
}

/**
 * Plays one round move by move, and stops early if one player is left. `cells` holds every player's
 * cell, or `OFF_BOARD` for those who are out, and is kept up to date.
 */
export function* playRound(board: ArrowBoard, cells: number[]): IterableIterator<EliminationMove> {
  // Lists keep players who have moved on; a look at `cells` tells who is still there.
  const standing = new Map<number, number[]>();
  let left = 0;
  cells.forEach((cell, player) => {
    if (cell === OFF_BOARD) return;
    left++;
    if (!standing.get(cell)?.push(player)) standing.set(cell, [player]);
  });
  for (let player = 0; player < cells.length && left > 1; player++) {
    const from = cells[player];
    if (from === OFF_BOARD) continue;
    const to = board.successor(from);
    const eliminated = (standing.get(to) ?? []).filter((other) => other !== player && cells[other] === to);
    for (const other of eliminated) cells[other] = OFF_BOARD;
    cells[player] = to;
    if (to === OFF_BOARD) left--;
    else standing.set(to, [player]);
    left -= eliminated.length;
    yield { player, from, to, eliminated };
  }
}
