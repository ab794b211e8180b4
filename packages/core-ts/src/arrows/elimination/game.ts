import type { ArrowAnalysis } from "../analysis.ts";
import { type Cell, OFF_BOARD } from "../board.ts";
import { reachCycle } from "./approach.ts";
import { surviveCycle } from "./circling.ts";
import { playRound, startingCells } from "./round.ts";

export interface EliminationResult {
  /** The indices of the players who are left, in order. */
  survivors: number[];
  /** Null if several survive. */
  winner: number | null;
}

/**
 * The result of the elimination game. Its cost follows the number of players and of cells on their
 * paths, and never the number of rounds.
 */
export function playElimination(
  analysis: ArrowAnalysis,
  starts: readonly Readonly<Cell>[],
): EliminationResult {
  const cells = startingCells(analysis.board, starts);
  const survivors: number[] = [];
  // Players who end in different cycles never meet. Each cycle keeps at least one of its players for
  // ever, so those who head off the board matter only when there is nobody else.
  forEachCycle(analysis, cells, (players) => {
    if (players.length === 1) survivors.push(players[0]);
    else
      for (const seat of survivingSeats(
        analysis,
        players.map((player) => cells[player]),
      ))
        survivors.push(players[seat]);
  });
  if (survivors.length === 0) survivors.push(lastToFall(analysis, cells));
  return {
    survivors: Array.from(Int32Array.from(survivors).sort()),
    winner: survivors.length === 1 ? survivors[0] : null,
  };
}

/** Visits the players who end in each cycle, in order of play. */
function forEachCycle({ cycle }: ArrowAnalysis, cells: number[], visit: (players: number[]) => void): void {
  const count = cells.length;
  const keys = new Float64Array(count);
  for (let player = 0; player < count; player++) keys[player] = cycle[cells[player]] * count + player;
  keys.sort();
  for (let at = 0; at < count; ) {
    const base = Math.floor(keys[at] / count) * count;
    const players: number[] = [];
    while (at < count && keys[at] < base + count) players.push(keys[at++] - base);
    if (base >= 0) visit(players);
  }
}

/** Most groups on a large board are this small, and playing them out is cheaper than reasoning. */
const FEW_PLAYERS = 3;

function playOut({ board, steps }: ArrowAnalysis, cells: number[]): number[] {
  // Once everyone is on the cycle, one more round settles it.
  for (let rounds = 1 + Math.max(...cells.map((cell) => steps[cell])); rounds > 0; rounds--) {
    for (let seat = 0; seat < cells.length; seat++) {
      if (cells[seat] === OFF_BOARD) continue;
      const to = board.successor(cells[seat]);
      for (let other = 0; other < cells.length; other++) if (cells[other] === to) cells[other] = OFF_BOARD;
      cells[seat] = to;
    }
  }
  return cells.map((_, seat) => seat).filter((seat) => cells[seat] !== OFF_BOARD);
}

/** Which of the players of one cycle stay for ever, by their place in `cells`. */
function survivingSeats(analysis: ArrowAnalysis, cells: number[]): number[] {
  if (cells.length <= FEW_PLAYERS) return playOut(analysis, cells);
  // After one round nobody shares a cell, which the reasoning about arrival times relies on.
  if (new Set(cells).size < cells.length) Array.from(playRound(analysis.board, cells));
  const runners = cells
    .map((cell, seat) => ({ seat, cell, round: cell === OFF_BOARD ? 0 : analysis.steps[cell] }))
    .filter(({ cell }) => cell !== OFF_BOARD);
  return surviveCycle(analysis.board, reachCycle(analysis.board, runners));
}

/** Only a player who is behind can land on another, so the one who would fall last is never hit. */
function lastToFall({ steps }: ArrowAnalysis, cells: number[]): number {
  return cells.reduce((last, cell, player) => (steps[cell] >= steps[cells[last]] ? player : last), 0);
}
