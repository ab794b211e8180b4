import {
  between,
  checkRunOptions,
  type Engine,
  type GameLength,
  InputError,
  type Interval,
  KorakError,
  LIMITS,
  Pauses,
  playersTogether,
  type RaceBoard,
  type RunOptions,
  requireOptions,
  requireRaceBoard,
  requireWhole,
  roundsIntervalOfTally,
  roundsOfTally,
  runInSlices,
  seatsOfTally,
  seedOrRandom,
  withinProgress,
} from "@korak/core-ts";
import { exactLength } from "@korak/solver";
import { type BoardEdit, requireEdits } from "./edits.ts";
import { lowRankMeans } from "./low-rank.ts";

/** Boards, or edits that are each made to one board on their own. */
export type Variants = readonly RaceBoard[] | { board: RaceBoard; edits: readonly BoardEdit[] };

export interface SweepOptions extends RunOptions {
  /** Lengths are the rounds of this many players. The default is one player's turns. */
  players?: number | undefined;
  /** Adds the spread, the percentiles and the seats to the mean. */
  details?: boolean | undefined;
  /** @internal The figures only rank the variants, so the interval and the seats, which cost the most, are left out. */
  isRanking?: boolean | undefined;
  /** With `false`, every variant is simulated. By default only those are that cannot be solved. */
  exact?: boolean | undefined;
  /** The most states for one variant. The default is 100,000. */
  maxStates?: number | undefined;
  /** For each variant that is simulated. The default is 10,000. */
  games?: number | undefined;
  /** All variants play the same seed, so that they differ by their rules and less by luck. */
  seed?: number | undefined;
  maxRolls?: number | undefined;
}

/** How long the games of one variant are. The optional statistics come with `details`. */
export interface VariantLength extends Partial<Omit<GameLength, "mean" | "endless">> {
  /** Of the games that end; null if none does. */
  mean: number | null;
  endless: number;
  exact: boolean;
  /** The 95% interval of a simulated mean. */
  ci95?: Interval | null;
  winBySeat?: number[];
  /** Why an edit makes no valid board. The mean is then null. */
  problem?: string;
}

const DEFAULT_STATES = 100_000;
const DEFAULT_GAMES = 10_000;
/** The variants that share one memory. */
const CHUNK = { boards: 512, fields: 200_000 };
/** One reduction costs about as much as solving this many variants. */
const FEWEST_FOR_LOW_RANK = 8;

/** The lengths of many variants, in their order. Only what is asked for is worked out. */
export async function sweepOn(
  engine: Engine,
  variants: Variants,
  options: SweepOptions,
): Promise<VariantLength[]> {
  checkRunOptions(options);
  const count = countOf(variants);
  const {
    players = 1,
    details = false,
    exact = true,
    maxStates = DEFAULT_STATES,
    games = DEFAULT_GAMES,
  } = options;
  requireWhole("the number of players", players, 1, LIMITS.players);
  requireWhole("the most states", maxStates, 1);
  requireWhole("the number of games", games, 1, LIMITS.games);
  const run = { games, players, seed: seedOrRandom(options.seed), maxRolls: options.maxRolls };
  const lengths: VariantLength[] = new Array(count);

  function boardAt(at: number): RaceBoard | undefined {
    try {
      const board = "edits" in variants ? variants.board.withFields(variants.edits[at].fields) : variants[at];
      playersTogether(board, players);
      return board;
    } catch (error) {
      if (!(error instanceof KorakError)) throw error;
      lengths[at] = { mean: null, endless: 1, exact: true, problem: error.message };
      return undefined;
    }
  }

  async function solveAll(): Promise<void> {
    const pauses = new Pauses(options);
    const question = { players, details, maxStates, signal: options.signal, threads: options.threads };
    const isQuick = players === 1 && !details && count >= FEWEST_FOR_LOW_RANK;
    const base = "edits" in variants ? variants.board : variants[0];
    const lowRank = isQuick ? await runInSlices(between(0, 0, lowRankMeans(base)), options) : undefined;
    for (let at = 0; at < count; at++) {
      const mean =
        "edits" in variants ? lowRank?.meanAfter(variants.edits[at]) : lowRank?.meanOf(variants[at]);
      if (mean !== undefined) lengths[at] = { mean, endless: 0, exact: true };
      const board = lengths[at] ? undefined : boardAt(at);
      const solved = board && (await exactLength(engine, board, question));
      if (solved) lengths[at] = { ...shownOf(solved.length, details), exact: true };
      if ((board || at % 256 === 0) && pauses.isDue) await pauses.take(at / count);
    }
  }

  if (exact) await solveAll();
  for (let next = 0; next < count; ) {
    const first = next;
    const chunk = new Map<number, RaceBoard>();
    for (let fields = 0; next < count && chunk.size < CHUNK.boards && fields < CHUNK.fields; next++) {
      const board = lengths[next] ? undefined : boardAt(next);
      if (board) chunk.set(next, board);
      fields += board?.size ?? 0;
    }
    const { signal, threads, onProgress } = withinProgress(options, first / count, next / count);
    const tallies = await engine.tallyEach([...chunk.values()], { ...run, signal, threads, onProgress });
    for (const [nth, at] of [...chunk.keys()].entries()) {
      const length = roundsOfTally(tallies[nth], players);
      const seats = details &&
        !options.isRanking && {
          winBySeat: seatsOfTally(tallies[nth], players).winBySeat,
        };
      const interval = !options.isRanking && { ci95: roundsIntervalOfTally(tallies[nth], players) };
      lengths[at] = { ...shownOf(length, details), ...seats, ...interval, exact: false };
    }
  }
  return lengths;
}

function shownOf({ mean, endless, ...others }: Omit<VariantLength, "exact">, details: boolean) {
  return { mean, endless, ...(details && others) };
}

/** Checks the variants, and returns their number. */
function countOf(variants: Variants): number {
  if (Array.isArray(variants)) {
    for (const board of variants) requireRaceBoard(board);
    return variants.length;
  }
  requireOptions(variants, "the variants, if they are no list of boards,");
  if (!("edits" in variants))
    throw new InputError("the variants must be a list of boards, or { board, edits }");
  requireRaceBoard(variants.board);
  requireEdits(variants.edits);
  return variants.edits.length;
}
