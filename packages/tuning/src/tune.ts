import {
  checkRunOptions,
  DEFAULT_MAX_EDITS,
  type Engine,
  InputError,
  LIMITS,
  type RaceBoard,
  requireRaceBoard,
  requireWhole,
  seedOrRandom,
  withinProgress,
} from "@korak/core-ts";
import { USUAL_ROUNDS } from "./budget.ts";
import { applyEdits, type SuggestedEdit } from "./edits.ts";
import { distance, type Goal, meets, requireGoal, scoreOf } from "./goal.ts";
import type { VariantLength } from "./sweep.ts";
import { bestBy, ROUGH, type Trial, type TrialOptions, Trials } from "./trials.ts";

export interface TuneOptions extends Goal, Omit<TrialOptions, "players"> {
  /** Lengths are the rounds of this many; by default one player's turns. Of a list, the goal is for the middle one. */
  players?: number | readonly number[] | undefined;
  /** The default is 8. */
  maxEdits?: number | undefined;
}

interface PlayerCountTuning {
  players: number;
  before: VariantLength;
  after: VariantLength;
}

export interface Tuning {
  /** Whether `after` meets the goal. If not, it is the closest board that was found. */
  met: boolean;
  /** Whether `anyEdit` would meet it. If so and `met` is false, only the design keeps the goal out of reach. */
  metWithAnyEdit: boolean;
  /** In order, each with the figures after it. */
  edits: (SuggestedEdit & { after: VariantLength })[];
  before: VariantLength;
  after: VariantLength;
  /** Other choices for the last edit. */
  alternatives: { met: boolean; edits: SuggestedEdit[]; after: VariantLength }[];
  /** The number that the goal is for. */
  players: number;
  /** For each number, if `players` is a list. */
  byPlayers?: PlayerCountTuning[];
  /** Figures that are not exact come from this seed, which the search did not see. */
  seed: number;
  board: RaceBoard;
}

const MOST_EDITS = 100;
const FINALISTS = { fewest: 2, most: 8 };
const ALTERNATIVES = 3;
/** An edit must bring the board at least this much nearer to the goal, in tolerances. */
const LEAST_PROGRESS = 0.05;
/** In tolerances. An edit that leaves the board further off than this will not be the last. */
const NEAR = 3;
/** Where one player's mean is cheap for every edit, only those that are best by it are tried in full. */
const SHORTLIST = { fewest: 24, most: 1500 };
/** The logarithm of a ratio of means. Several players' rounds follow one player's mean more closely than this. */
const FAR = 0.7;
const TAIL_SAMPLE = 5;
const REPORTED = { details: true, effort: 1 };

type Search = Omit<Tuning, "players" | "seed" | "metWithAnyEdit" | "byPlayers">;
type SearchOptions = Omit<TuneOptions, "players"> & { players: number; seed: number; maxEdits: number };

/** Finds few edits that meet the goal. Where it finds none within the design, it looks whether others would. */
export async function tuneOn(engine: Engine, board: RaceBoard, options: TuneOptions): Promise<Tuning> {
  requireRaceBoard(board);
  checkRunOptions(options);
  requireGoal(options);
  const maxEdits = requireWhole("the most edits", options.maxEdits ?? DEFAULT_MAX_EDITS, 1, MOST_EDITS);
  const counts = playerCounts(options.players ?? 1);
  const [players, seed] = [counts[(counts.length - 1) >> 1], seedOrRandom(options.seed)];
  // It is worth knowing what the dragon costs, but a tuned castle must still have one.
  const asked = { ...options, players, seed, maxEdits, keepsLabels: true };
  const found = await search(engine, board, withinProgress(asked, 0, 0.8));
  const metWithAnyEdit =
    found.met ||
    (!options.anyEdit &&
      (await search(engine, board, withinProgress({ ...asked, anyEdit: true }, 0.8, 1))).met);
  const tuning = { ...found, metWithAnyEdit, players, seed };
  if (!Array.isArray(options.players)) return tuning;

  const byPlayers: PlayerCountTuning[] = [];
  for (const count of counts) {
    const lengthOf = async (it: RaceBoard) =>
      (await (await Trials.of(engine, it, { ...asked, players: count })).confirm([], REPORTED)).own;
    const before = count === players ? found.before : await lengthOf(board);
    const after =
      count === players ? found.after : found.board === board ? before : await lengthOf(found.board);
    byPlayers.push({ players: count, before, after });
  }
  return { ...tuning, byPlayers };
}

/** In rising order. */
function playerCounts(players: number | readonly number[]): number[] {
  const counts = [players].flat().map((it) => requireWhole("the number of players", it, 1, LIMITS.players));
  if (counts.length === 0) throw new InputError("{ players } must be a number, or a list of one or more");
  return [...new Set(counts)].sort((a, b) => a - b);
}

/**
 * Makes the best edit, again and again, until the goal is met or none helps. Being greedy, it finds few edits but not
 * always the fewest, and may miss a goal that is within reach.
 */
async function search(engine: Engine, board: RaceBoard, options: SearchOptions): Promise<Search> {
  let trials = await Trials.of(engine, board, options);
  const before = (await trials.confirm([], REPORTED)).own;
  const edits: SuggestedEdit[] = [];
  const found: Search = {
    met: meets(options, before),
    edits: [],
    before,
    after: before,
    alternatives: [],
    board,
  };

  while (!found.met && edits.length < options.maxEdits) {
    const share = withinProgress(options, 1 - 2 ** -edits.length, 1 - 2 ** -(edits.length + 1));
    // If the best edit has left the goal far off, the next will not reach it either.
    const isFar = edits.length > 0 && Math.abs(Math.log((found.after.mean ?? 0) / options.rounds)) > FAR;
    const [best, ...others] = await bestEdits(trials, found.after, isFar ? ROUGH : 1, share);
    if (!best) break;
    found.alternatives = others.map(({ edit, length: after }) => ({
      met: meets(options, after),
      edits: [...edits, edit],
      after,
    }));
    edits.push(best.edit);
    found.edits.push({ ...best.edit, after: best.length });
    found.met = meets(options, best.length);
    found.after = best.length;
    found.board = applyEdits(found.board, [best.edit]);
    if (!found.met && edits.length < options.maxEdits) trials = await trials.after(best);
  }
  return found;
}

/** The best single edit and a few others. Their confirmed figures can rule one out, but do not change the order. */
async function bestEdits(
  trials: Trials,
  now: VariantLength,
  effort: number,
  options: SearchOptions,
): Promise<Trial[]> {
  const score = scoreIn(trials, now, options);
  const { edits, rounds } = await shortlist(trials, now, effort, options);
  const [best] = (
    await trials.best(edits, [score], 4 * FINALISTS.most, { details: true, effort, rounds }, options)
  ).best;
  const varied = ofDifferentFields(best);
  const near = varied.filter(({ length }) => distance(options, length) < NEAR);
  const count = Math.max(
    Math.min(trials.budget.affordableFinalists(options.rounds), FINALISTS.most),
    FINALISTS.fewest,
  );
  const final = await (near.length > 0
    ? trials.confirm(varied.slice(0, count), REPORTED)
    : trials.confirm(varied.slice(0, 1 + ALTERNATIVES), { details: true, effort: 2 * ROUGH }));
  const sound: Trial[] = [];
  for (const trial of final.trials)
    if (!(await trials.addsEndlessGames(final.own, trial, final.games))) sound.push(trial);
  const meeting = sound.filter(({ length }) => meets(options, length));
  const nearer = sound.filter(
    ({ length }) => distance(options, length) < distance(options, now) - LEAST_PROGRESS,
  );
  return [...new Set([...meeting, ...nearer])].slice(0, 1 + ALTERNATIVES);
}

/** In order, but with edits to fields that an earlier one changes moved to the end. */
function ofDifferentFields(trials: Trial[]): Trial[] {
  const placeOf = ({ edit }: Trial) => Object.keys(edit.fields).join();
  const firsts = trials.filter(
    (trial, at) => trials.findIndex((it) => placeOf(it) === placeOf(trial)) === at,
  );
  return [...new Set([...firsts, ...trials])];
}

/** The edits that are worth trying in full, and about how many rounds their games take. */
async function shortlist(
  trials: Trials,
  now: VariantLength,
  effort: number,
  goal: Goal,
): Promise<{ edits: SuggestedEdit[]; rounds: number }> {
  const { mean } = now;
  if (mean === null || !trials.isSmall())
    return { edits: trials.singleEdits(trials.budget.affordableEdits(effort)).edits, rounds: mean ?? 0 };
  const { edits } = trials.singleEdits();
  // Longer games cost more to solve, so fewer are tried.
  const affordable = (effort * SHORTLIST.most * USUAL_ROUNDS) / Math.max(goal.rounds, mean, USUAL_ROUNDS);
  if (edits.length <= affordable) return { edits, rounds: mean };
  // Edits that add endless games often move the mean most, and would crowd out those that may be made.
  const shifts = await trials.shiftsAlone(edits, { keepsEnding: true });
  const misses = shifts.map((shift) => Math.abs(shift - Math.log(goal.rounds / mean)));
  const ranked = [...edits.keys()]
    .filter((at) => Number.isFinite(misses[at]))
    .sort((a, b) => misses[a] - misses[b]);
  const hasTail = goal.p95 !== undefined;
  // Far from the goal, the edit that goes furthest will do.
  const count = Math.max(misses[ranked[0]] > FAR && !hasTail ? 0 : affordable, SHORTLIST.fewest);
  // The mean says little of the tail, so a goal for that also gets a share of the others.
  const stride = Math.ceil((TAIL_SAMPLE * SHORTLIST.most) / count);
  const listed = ranked.filter((_, rank) => rank < count || (hasTail && rank % stride === 0));
  const meanAfter = (at: number) => mean * Math.exp(shifts[at] ?? 0);
  const rounds = meanAfter(ranked[0]);
  if (trials.players > 1 || hasTail) return { edits: listed.map((at) => edits[at]), rounds };
  // One player's means are known by now. Only the tails are not, and they decide among few.
  const guesses = listed.map((at) => ({ edit: edits[at], length: stretched(now, meanAfter(at)) }));
  const best = bestBy(guesses, scoreIn(trials, now, goal), Math.max(ROUGH * count, SHORTLIST.fewest));
  return { edits: best.map(({ edit }) => edit), rounds };
}

/** The same shape of games, with another mean. */
function stretched(length: VariantLength, mean: number): VariantLength {
  const { percentiles } = length;
  const ratio = mean / (length.mean ?? mean);
  return {
    ...length,
    mean,
    ...(percentiles && { percentiles: { ...percentiles, 95: ratio * percentiles[95] } }),
  };
}

function scoreIn({ design }: Trials, now: VariantLength, goal: Goal) {
  return ({ edit, length }: Trial) => scoreOf(goal, now, length, design.sizeOf(edit));
}
