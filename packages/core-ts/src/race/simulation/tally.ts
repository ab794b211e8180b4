import type { RaceBoard } from "../board.ts";
import type { Histogram } from "../game-length.ts";

/** A run of consecutive games of one seed. */
export interface GameBatch {
  seed: number;
  firstGame: number;
  games: number;
  maxRolls: number;
  visits: boolean;
  /** The players of each game: one, unless whole games are played. */
  players: number;
  /** Whether a game's turns can differ from its rolls. */
  countsTurns: boolean;
  /** A game may be given up as unfinished once every player is on one of these, or is held. */
  stopFields?: readonly number[];
  /** And as soon as any player is to roll from one of these. */
  endlessTurnFields?: readonly number[];
}

export interface GameRun {
  board: RaceBoard;
  batch: GameBatch;
}

/** What playing a batch gives: whole numbers only, so tallies add up exactly in any order. */
export interface GameTally {
  /** The games played, finished or not. */
  games: number;
  /** How many games finished in each number of rolls. */
  histogram: Histogram;
  /** With `countsTurns`: the same by turns, which are those of all the game's players added up. */
  turns?: { players: number; histogram: Histogram };
  /** Of whole games: the rolls that ended in a bump, a swap or a block, in those that finished. */
  meetings?: number;
  /** Totals for each field, if visits were counted. */
  visits?: { landings: number[]; failedChecks: number[] };
  /** No game of this board takes fewer turns. Only the interval of many players' rounds needs it. */
  fewestTurns?: number;
}

/** Counts games by their length. */
export class LengthCounter {
  private readonly games = new Map<number, number>();

  add(length: number, games = 1): void {
    this.games.set(length, (this.games.get(length) ?? 0) + games);
  }

  histogram(): Histogram {
    return [...this.games].sort(([a], [b]) => a - b);
  }
}

export function tallyFrom(
  batch: GameBatch,
  games: number,
  rolls: LengthCounter,
  turns: LengthCounter,
  meetings = 0,
): GameTally {
  const { countsTurns, players } = batch;
  return {
    games,
    histogram: rolls.histogram(),
    ...(countsTurns && { turns: { players, histogram: turns.histogram() } }),
    ...(players > 1 && { meetings }),
  };
}

/** Adds up one or more tallies of the same board and options. */
export function mergeTallies(tallies: readonly GameTally[]): GameTally {
  if (tallies.length === 1) return tallies[0];
  const merged = (histogramOf: (tally: GameTally) => Histogram | undefined) => {
    const counter = new LengthCounter();
    for (const tally of tallies)
      for (const [length, games] of histogramOf(tally) ?? []) counter.add(length, games);
    return counter.histogram();
  };
  let visits: GameTally["visits"];
  const add = (counts: number[], sums: number[] | undefined) =>
    counts.map((count, at) => count + (sums?.[at] ?? 0));
  for (const tally of tallies) {
    if (!tally.visits) continue;
    visits = {
      landings: add(tally.visits.landings, visits?.landings),
      failedChecks: add(tally.visits.failedChecks, visits?.failedChecks),
    };
  }
  const { turns } = tallies[0];
  // Parts from before meetings were counted have none.
  const hasMeetings = tallies.every(({ meetings }) => meetings !== undefined);
  const fewestTurns = tallies.find((it) => it.fewestTurns)?.fewestTurns;
  return {
    games: tallies.reduce((sum, { games }) => sum + games, 0),
    histogram: merged((it) => it.histogram),
    ...(turns && { turns: { players: turns.players, histogram: merged((it) => it.turns?.histogram) } }),
    ...(hasMeetings && { meetings: tallies.reduce((sum, { meetings = 0 }) => sum + meetings, 0) }),
    ...(visits && { visits }),
    ...(fewestTurns && { fewestTurns }),
  };
}
