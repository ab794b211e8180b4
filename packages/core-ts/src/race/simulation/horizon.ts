import type { Work } from "../../work.ts";
import { FINISHED, FIRST_STATE, Positions, TICKS_ROLL, TICKS_TURN } from "../steps/positions.ts";
import type { StepTable } from "../steps/table.ts";

export const MOST_HORIZON_STATES = 20_000;
const MOST_MOVES = 200_000;
const MOST_OPERATIONS = 1e8;
/** In a run of 10¹² games, the chance that one is cut short is still 10⁻¹⁸. */
const NEVER = 1e-30;

export interface Horizon {
  /** A game that has not been won in this many rolls can no longer be, but for a chance of 10⁻³⁰. */
  rolls: number;
  /** Where players stand in the games that cannot be won. */
  fields: number[];
}

type Move = [to: number, chance: number];

/**
 * For games that get stuck in a way that no field tells: for want of a card, or because players keep each other
 * back. Returns nothing if no game does, or if the states or the games are too large to tell.
 */
export function* horizonOf(table: StepTable, players: number): Work<Horizon | undefined> {
  const positions = new Positions(table, players);
  const moves = yield* movesOf(positions);
  if (!moves) return undefined;
  const sources = moves.map((): number[] => []);
  for (const [state, onward] of moves.entries()) for (const [to] of onward) sources[to].push(state);
  const live = new Set([FINISHED]);
  for (const state of live) for (const source of sources[state]) live.add(source);
  if (live.size === moves.length) return undefined;
  const fields = new Set(
    [...moves.keys()].filter((state) => !live.has(state)).map((state) => positions.load(state)),
  );

  // Each move is at most one roll. Stuck and finished shares are never moved on, so they drop out.
  live.delete(FINISHED);
  let shares = new Float64Array(moves.length).fill(1, FIRST_STATE, FIRST_STATE + 1);
  for (let rolls = 1, operations = 0; operations < MOST_OPERATIONS; rolls++) {
    const next = new Float64Array(moves.length);
    let playing = 0;
    for (const state of live) {
      playing += shares[state];
      for (const [to, chance] of moves[state]) next[to] += shares[state] * chance;
      operations += 4 * moves[state].length;
    }
    if (playing < NEVER) return { rolls, fields: [...fields].sort((a, b) => a - b) };
    shares = next;
    yield 0;
  }
  return undefined;
}

function* movesOf(positions: Positions): Work<Move[][] | undefined> {
  const { table, states } = positions;
  const chances = table.dice.probabilities();
  const moves: Move[][] = [[]];
  for (let state = FIRST_STATE, count = 0; state < states.size; state++) {
    const field = positions.load(state);
    const { ticks, draw } = positions;
    const after = (move: () => number, chance: number): Move => {
      positions.load(state);
      return [move(), chance];
    };
    const { weights = [], tickets = 0 } = table.draws[draw] ?? {};
    const rolling = (roll: number) => () =>
      positions.afterRoll(table.entry(field, roll), table.givesAnother[roll - table.leastRoll] === 1);
    if (ticks & TICKS_ROLL) moves.push(table.dice.rolls.map((roll, at) => after(rolling(roll), chances[at])));
    else if (ticks & TICKS_TURN) moves.push([[positions.afterMissing(), 1]]);
    else
      moves.push(
        weights.map((weight, card) =>
          after(() => positions.afterCard(table.link(draw, card)), weight / tickets),
        ),
      );
    count += moves[state].length;
    if (states.size > MOST_HORIZON_STATES || count > MOST_MOVES) return undefined;
    yield 0;
  }
  return moves;
}
