import { type GameLength, inRounds, type Percentiles, totalOf } from "../game-length.ts";
import type { Interval } from "./intervals.ts";
import { roundsInterval } from "./rounds-interval.ts";
import { countedLength, type EstimatedLength, roundsApart, seatsApart, seatsTogether } from "./statistics.ts";
import type { GameTally } from "./tally.ts";

/**
 * Statistics describe the finished games, and are null when there are too few. The plain keys count one
 * player's rolls or, where whole games are played, those of all players added up.
 */
export interface Simulation {
  games: number;
  finished: number;
  /** Games that could not end, or were stopped at `maxRolls`. */
  unfinished: number;
  seed: number;
  maxRolls: number;
  mean: number | null;
  /** The sample standard deviation. */
  stdDev: number | null;
  /** The 95% confidence interval of the mean. */
  ci95: Interval | null;
  min: number | null;
  median: number | null;
  max: number | null;
  /** The fewest rolls within which at least that percentage of the finished games ended. */
  percentiles: Percentiles | null;
  /** The turns of one player alone, the missed ones included. Null where whole games are played. */
  turns: EstimatedLength | null;
  /** With `players`: the round in which the first player finishes. */
  rounds?: EstimatedLength;
  /** With `players`: each seat's chance of winning. */
  winBySeat?: number[];
  winBySeatCi95?: Interval[];
  /** With `players`: how many rolls of a game end in a bump, a swap or a block, on average. */
  meetings?: number | null;
  /** With `visits`: averages per game for every field. */
  visits?: { field: number; landings: number; failedChecks: number }[];
  /** With `visits`: the players whose visits those are. That is 1, or all of them where whole games are played. */
  visitPlayers?: number;
  /** How many games finished in each number of rolls, by rising rolls. */
  histogram: [rolls: number, games: number][];
  /** With `visits`: the exact totals by field, which merging needs. */
  visitTotals?: { landings: number[]; failedChecks: number[] };
  /** Where turns are not rolls: the games by the turns of all their players added up, which merging needs. */
  turnTotals?: { players: number; histogram: [turns: number, games: number][] };
  /** Where whole games are played: the meetings of all that finished, which merging needs. */
  meetingTotal?: number;
  /** With more than six players who never meet: a lower bound on one player's turns, which merging needs. */
  fewestTurns?: number;
}

export function tallyOf(
  simulation: Pick<Simulation, "games" | "histogram"> & {
    [Key in "visitTotals" | "turnTotals" | "meetingTotal" | "fewestTurns"]?: Simulation[Key] | undefined;
  },
): GameTally {
  const { games, histogram, visitTotals: visits, turnTotals: turns, meetingTotal, fewestTurns } = simulation;
  return {
    games,
    histogram,
    ...(turns && { turns }),
    ...(meetingTotal !== undefined && { meetings: meetingTotal }),
    ...(visits && { visits }),
    ...(fewestTurns && { fewestTurns }),
  };
}

const isOfWholeGames = ({ turns }: GameTally) => turns !== undefined && turns.players > 1;

const turnsOf = ({ turns, histogram }: GameTally) => turns?.histogram ?? histogram;

export function roundsOfTally(tally: GameTally, players: number): GameLength {
  return isOfWholeGames(tally)
    ? countedLength(inRounds(turnsOf(tally), players), tally.games)
    : roundsApart(turnsOf(tally), tally.games, players);
}

/** It costs several times as much as the rounds themselves. */
export function roundsIntervalOfTally(tally: GameTally, players: number): Interval | null {
  const { games, fewestTurns } = tally;
  const turns = turnsOf(tally);
  if (players === 1 || totalOf(turns) < 2) return countedLength(turns, games).ci95;
  return isOfWholeGames(tally)
    ? roundsInterval(inRounds(turns, players), games, 1)
    : roundsInterval(turns, games, players, fewestTurns);
}

export function seatsOfTally(tally: GameTally, players: number) {
  const turns = turnsOf(tally);
  return isOfWholeGames(tally)
    ? seatsTogether(turns, tally.games, players)
    : seatsApart(turns, tally.games, players, tally.fewestTurns);
}

function meanMeetings(tally: GameTally, finished: number): number | null {
  const total = isOfWholeGames(tally) ? tally.meetings : 0;
  return total === undefined || finished === 0 ? null : total / finished;
}

export function summarizeGames(
  tally: GameTally,
  { seed, maxRolls, players }: { seed: number; maxRolls: number; players?: number | undefined },
): Simulation {
  const { games, histogram, turns, meetings, visits, fewestTurns } = tally;
  const finished = totalOf(histogram);
  const rolls = countedLength(histogram, games);
  return {
    games,
    finished,
    unfinished: games - finished,
    seed,
    maxRolls,
    mean: rolls.mean,
    stdDev: rolls.stdDev,
    ci95: rolls.ci95,
    min: histogram[0]?.[0] ?? null,
    median: rolls.median,
    max: histogram.at(-1)?.[0] ?? null,
    percentiles: rolls.percentiles,
    turns: isOfWholeGames(tally) ? null : turns ? countedLength(turns.histogram, games) : rolls,
    ...(players !== undefined && {
      rounds: { ...roundsOfTally(tally, players), ci95: roundsIntervalOfTally(tally, players) },
      ...seatsOfTally(tally, players),
      meetings: meanMeetings(tally, finished),
    }),
    ...(visits && {
      visits: visits.landings.map((landings, field) => ({
        field,
        landings: landings / (games || 1),
        failedChecks: visits.failedChecks[field] / (games || 1),
      })),
      visitPlayers: turns?.players ?? 1,
    }),
    histogram,
    ...(turns && { turnTotals: turns }),
    ...(meetings !== undefined && { meetingTotal: meetings }),
    ...(visits && { visitTotals: visits }),
    ...(fewestTurns && { fewestTurns }),
  };
}
