import { OFF_BOARD } from "../../constants.ts";
import { type ArrowAnalysis, requireAnalysis } from "../analysis.ts";
import type { CellOrIndex } from "../indices.ts";
import { type Arrival, reachCycle } from "./approach.ts";
import { surviveCycle } from "./circling.ts";
import { playRound, startingCells } from "./round.ts";

export interface EliminationResult {
  /** The indices of the players who are left, in order. */
  survivors: number[];
  /** Null if several survive. */
  winner: number | null;
}

/**
 * The result of the elimination game, whose rule `playRound` states. This works it out from when each player
 * passes each cell, so its cost follows the players and the cells on their paths, never the number of rounds.
 */
export function playElimination(analysis: ArrowAnalysis, starts: ArrayLike<CellOrIndex>): EliminationResult {
  requireAnalysis(analysis);
  const cells = startingCells(analysis.board, starts);
  const survives = new Uint8Array(cells.length);
  // Players who end in different cycles never meet. Each cycle keeps at least one of its players for
  // ever, so those who head off the board matter only when there is nobody else.
  forEachCycle(analysis, cells, (seats) => {
    if (seats.length === 1) survives[seats[0]] = 1;
    else for (const seat of survivorsAmong(analysis, seats, cells)) survives[seat] = 1;
  });
  const survivors: number[] = [];
  for (let seat = 0; seat < cells.length; seat++) if (survives[seat]) survivors.push(seat);
  if (survivors.length === 0) survivors.push(lastToFall(analysis, cells));
  return { survivors, winner: survivors.length === 1 ? survivors[0] : null };
}

/** Visits the seats that end in each cycle, in order of play. */
function forEachCycle({ cycle }: ArrowAnalysis, cells: number[], visit: (seats: number[]) => void): void {
  const count = cells.length;
  // One double a player, so that the quick built-in sort orders by cycle and then by seat.
  const keys = new Float64Array(count);
  for (let seat = 0; seat < count; seat++) keys[seat] = cycle[cells[seat]] * count + seat;
  keys.sort();
  for (let at = 0; at < count; ) {
    const base = Math.floor(keys[at] / count) * count;
    const seats = [(keys[at++] - base) | 0];
    while (at < count && keys[at] < base + count) seats.push((keys[at++] - base) | 0);
    if (base >= 0) visit(seats);
  }
}

/** Which of the seats of one cycle stay for ever. */
function survivorsAmong({ board, steps }: ArrowAnalysis, seats: number[], starts: number[]): number[] {
  const cells = seats.map((seat) => starts[seat]);
  // After one round nobody shares a cell, which the reasoning about arrivals relies on.
  if (new Set(cells).size < cells.length) Array.from(playRound(board, cells));
  const players: Arrival[] = [];
  for (let at = 0; at < cells.length; at++)
    if (cells[at] !== OFF_BOARD) players.push({ seat: seats[at], cell: cells[at], round: steps[cells[at]] });
  return surviveCycle(board, reachCycle(board, players));
}

/** Only a player who is behind can land on another, so the one who would fall last is never hit. */
function lastToFall({ steps }: ArrowAnalysis, cells: number[]): number {
  return cells.reduce((last, cell, seat) => (steps[cell] >= steps[cells[last]] ? seat : last), 0);
}
