import {
  checkRunOptions,
  DEFAULT_MAX_EDITS,
  type Engine,
  InputError,
  quote,
  type RaceBoard,
  requireRaceBoard,
  requireWhole,
  seedOrRandom,
  withinProgress,
} from "@korak/core-ts";
import { applyEdits, type SuggestedEdit } from "./edits.ts";
import { sweepOn, type VariantLength } from "./sweep.ts";
import { type Trial, type TrialOptions, Trials, USUAL_ROUNDS } from "./trials.ts";

export interface TuneOptions extends TrialOptions {
  /** The mean that is wanted, within 5%: the rounds of `players`, or one player's turns. */
  rounds: number;
  /** The most that the 95th percentile may be. */
  p95?: number | undefined;
  /** The default is 8. */
  maxEdits?: number | undefined;
}

export interface Tuning {
  /** Whether `after` meets the goal. If not, it is the closest board that was found. */
  met: boolean;
  /** In order, each with the figures after it. */
  edits: (SuggestedEdit & { after: VariantLength })[];
  before: VariantLength;
  after: VariantLength;
  /** Other choices for the last edit. */
  alternatives: { met: boolean; edits: SuggestedEdit[]; after: VariantLength }[];
  players: number;
  /** Figures that are not exact come from this seed, which the search did not see. */
  seed: number;
  board: RaceBoard;
}

const TOLERANCE = 0.05;
const MOST_EDITS = 100;
const FINALISTS = 8;
const ALTERNATIVES = 3;
/** An edit must bring the board at least this much nearer to the goal, in tolerances. */
const LEAST_PROGRESS = 0.05;
/** Where one player's mean is cheap for every edit, only those that are best by it are tried in full. */
const SHORTLIST = { fewest: 24, most: 1500 };
/** The logarithm of a ratio of means. Several players' rounds follow one player's mean more closely than this. */
const FAR = 0.7;
const TAIL_SAMPLE = 5;

type Goal = Pick<TuneOptions, "rounds" | "p95">;

function meets({ rounds, p95 = Infinity }: Goal, { mean, percentiles }: VariantLength): boolean {
  return (
    mean !== null && Math.abs(mean - rounds) <= TOLERANCE * rounds && (percentiles?.[95] ?? Infinity) <= p95
  );
}

/** How far off a length is, in tolerances: up to about 1 meets the goal, and less meets it with room to spare. */
function distance({ rounds, p95 = Infinity }: Goal, { mean, percentiles }: VariantLength): number {
  if (mean === null) return Infinity;
  const ofMean = Math.abs(Math.log(mean / rounds)) / TOLERANCE;
  const ofTail = Math.max(1 + Math.log((percentiles?.[95] ?? 0) / p95) / TOLERANCE, 0);
  return Math.hypot(ofMean, ofTail);
}

/**
 * Makes the edit that brings the board nearest to the goal, again and again, until it is met or none helps. Being
 * greedy, it finds few edits but not always the fewest, and may miss a goal that is within reach.
 */
export async function tuneOn(engine: Engine, board: RaceBoard, options: TuneOptions): Promise<Tuning> {
  requireRaceBoard(board);
  checkRunOptions(options);
  requireGoal(options);
  const maxEdits = requireWhole("the most edits", options.maxEdits ?? DEFAULT_MAX_EDITS, 1, MOST_EDITS);
  const seeded = { ...options, seed: seedOrRandom(options.seed) };
  let trials = await Trials.of(engine, board, seeded);
  const { players, seed } = trials;
  const before = (await trials.confirm([], true)).own;
  const edits: SuggestedEdit[] = [];
  const unedited = { edits: [], before, after: before, alternatives: [], players, seed, board };
  const tuning: Tuning = { met: meets(options, before), ...unedited };

  while (!tuning.met && edits.length < maxEdits) {
    const share = withinProgress(seeded, 1 - 2 ** -edits.length, 1 - 2 ** -(edits.length + 1));
    const [best, ...others] = await bestEdits(engine, trials, tuning.after, share);
    if (!best) break;
    tuning.alternatives = others.map(({ edit, length: after }) => ({
      met: meets(options, after),
      edits: [...edits, edit],
      after,
    }));
    edits.push(best.edit);
    tuning.edits.push({ ...best.edit, after: best.length });
    tuning.met = meets(options, best.length);
    tuning.after = best.length;
    tuning.board = applyEdits(tuning.board, [best.edit]);
    if (!tuning.met) trials = await Trials.of(engine, tuning.board, seeded);
  }
  return tuning;
}

function requireGoal({ rounds, p95 = 1 }: Goal): void {
  for (const [name, value] of Object.entries({ rounds, p95 })) {
    if (typeof value === "number" && value >= 1 && value < Infinity) continue;
    throw new InputError(`{ ${name} } must be a number of 1 or more, not ${quote(value)}`);
  }
}

/** The best single edit and a few others. Their confirmed figures can rule one out, but do not change the order. */
async function bestEdits(
  engine: Engine,
  trials: Trials,
  now: VariantLength,
  options: TuneOptions,
): Promise<Trial[]> {
  const score = (length: VariantLength) => {
    const moreEndless = Math.max(length.endless - now.endless * (1 + 1e-9), 0);
    // Games that a stage cut off count against an edit, since the mean leaves them out.
    if (!length.exact) return distance(options, length) + moreEndless / TOLERANCE;
    if (moreEndless > 0) return Infinity;
    // An edit that is known to meet the goal comes before any that is only near.
    return meets(options, length) ? -1 / (1 + distance(options, length)) : distance(options, length);
  };
  const edits = await shortlist(engine, trials, now, options);
  const { best } = await trials.best(edits, [score], 4 * FINALISTS, true, options);
  const varied = ofDifferentFields(best[0]).slice(0, FINALISTS);
  const final = await trials.confirm(varied, true);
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

async function shortlist(
  engine: Engine,
  trials: Trials,
  now: VariantLength,
  options: TuneOptions,
): Promise<SuggestedEdit[]> {
  const { board } = trials;
  const { edits } = trials.singleEdits();
  const isCheap = board.skills.length === 0 && trials.isSmallFor(edits.length);
  if (now.mean === null || !isCheap) return trials.singleEdits(trials.affordableEdits()).edits;
  // Longer games cost more to solve, so fewer are tried.
  const affordable = (SHORTLIST.most * USUAL_ROUNDS) / Math.max(options.rounds, now.mean, USUAL_ROUNDS);
  if (edits.length <= affordable) return edits;
  const variants = { board, edits: [{ fields: {} }, ...edits] };
  const [own, ...alone] = await sweepOn(engine, variants, { seed: 0, signal: options.signal });
  const wanted = ((own.mean ?? 1) * options.rounds) / now.mean;
  const misses = alone.map(({ mean }) =>
    mean === null ? Number.MAX_VALUE : Math.abs(Math.log(mean / wanted)),
  );
  const ranked = [...edits.keys()].sort((a, b) => misses[a] - misses[b]);
  const hasTail = options.p95 !== undefined;
  // Far from the goal, the edit that goes furthest will do.
  const count = Math.max(misses[ranked[0]] > FAR && !hasTail ? 0 : affordable, SHORTLIST.fewest);
  // The mean says little of the tail, so a goal for that also gets a share of the others.
  const stride = Math.ceil((TAIL_SAMPLE * SHORTLIST.most) / count);
  return ranked.filter((_, rank) => rank < count || (hasTail && rank % stride === 0)).map((at) => edits[at]);
}
