import {
  checkRunOptions,
  type Engine,
  type Interval,
  type RaceBoard,
  requireRaceBoard,
  requireWhole,
  withinProgress,
} from "@korak/core-ts";
import type { SuggestedEdit } from "./edits.ts";
import type { VariantLength } from "./sweep.ts";
import { type Trial, type TrialOptions, Trials } from "./trials.ts";

export interface WhatIfOptions extends TrialOptions {
  /** The edits to list each way. The default is 10. */
  top?: number | undefined;
}

export interface RankedEdit {
  edit: SuggestedEdit;
  mean: number;
  /** Null if the mean is exact. */
  ci95: Interval | null;
  /** The share of the games that do not end, which the mean leaves out. */
  endless: number;
}

export interface WhatIf {
  /** The unedited board's rounds, or one player's turns. Null if no game ends. */
  mean: number | null;
  ci95: Interval | null;
  endless: number;
  players: number;
  /** The number of valid edits that were tried, and whether the board has more. */
  tried: number;
  isSample: boolean;
  /** How many of those were ranked by simulation. With 0 the ranking is exact. */
  simulated: number;
  /** Null if nothing was simulated. */
  seed: number | null;
  /** The strongest first. Where all games end, edits that spoil that are left out. */
  shorter: RankedEdit[];
  longer: RankedEdit[];
}

const MOST_LISTED = 100_000;
/** Exact means that differ by less are equal but for rounding. */
const TIE = 1e-10;
/** This many times as many edits are confirmed as are listed, since luck misplaces some. */
const SPARES = 2;
/** For the shorter games, and for the longer ones. */
const SIGNS = [1, -1];

/** Ranks every single edit by the length of the game after it. */
export async function whatIfOn(engine: Engine, board: RaceBoard, options: WhatIfOptions): Promise<WhatIf> {
  requireRaceBoard(board);
  checkRunOptions(options);
  const top = requireWhole("the number of edits to list", options.top ?? 10, 1, MOST_LISTED);
  const trials = await Trials.of(engine, board, options);
  const { edits, isSample } = await editsToTry(trials, top);
  // A simulated game that was cut off may be endless or only long, and confirming it tells which.
  const keepsAllEnding = trials.own.endless === 0;
  const isOut = ({ mean, endless, exact }: VariantLength) =>
    mean === null || (keepsAllEnding && exact && endless > 0);
  const scores = SIGNS.map(
    (sign) =>
      ({ length }: Trial) =>
        isOut(length) ? Infinity : sign * (length.mean as number),
  );
  const progress = withinProgress(options, 0, 0.9);
  const { best, tried, simulated } = await trials.best(
    edits,
    scores,
    SPARES * top,
    { details: false, effort: 1 },
    progress,
  );
  const final =
    simulated === 0 && trials.own.exact
      ? { own: trials.own, trials: best.flat(), games: 0 }
      : await confirm(trials, best);
  const { own } = final;
  const sound = new Map<SuggestedEdit, RankedEdit>();
  for (const trial of final.trials) {
    const { mean, ci95 = null, endless } = trial.length;
    if (mean === null || (keepsAllEnding && (await trials.addsEndlessGames(own, trial, final.games))))
      continue;
    sound.set(trial.edit, { edit: trial.edit, mean, ci95, endless });
  }
  const [shorter, longer] = SIGNS.map((sign) =>
    [...sound.values()]
      .filter(({ mean }) => sign * (mean - (own.mean ?? Infinity)) < -TIE * mean)
      .sort((a, b) => sign * (a.mean - b.mean))
      .slice(0, top),
  );
  const { mean, ci95 = null, endless } = own;
  const seed = simulated === 0 && own.exact ? null : trials.seed;
  return { mean, ci95, endless, players: trials.players, tried, isSample, simulated, seed, shorter, longer };
}

/** All of them if that is affordable. Otherwise those that matter most to one player alone, or else an even sample. */
async function editsToTry(trials: Trials, top: number): Promise<ReturnType<Trials["singleEdits"]>> {
  const affordable = trials.budget.affordableEdits();
  if (!trials.isSmall()) return trials.singleEdits(affordable);
  const all = trials.singleEdits();
  const each = Math.max(Math.ceil(affordable / 8), SPARES * top);
  if (trials.players === 1 || all.edits.length <= Math.max(affordable, 2 * each)) return all;
  const shifts = await trials.shiftsAlone(all.edits);
  const ranked = [...shifts.keys()]
    .filter((at) => !Number.isNaN(shifts[at]))
    .sort((a, b) => shifts[a] - shifts[b]);
  const outer = ranked.filter((_, rank) => rank < each || rank >= ranked.length - each);
  return outer.length > 0
    ? { edits: outer.map((at) => all.edits[at]), isSample: true }
    : trials.singleEdits(affordable);
}

/** The longer games cost more, so they are confirmed on their own, with fewer games. */
async function confirm(trials: Trials, [shorter, longer]: Trial[][]) {
  const care = { details: false, effort: 1 / SIGNS.length };
  const quick = await trials.confirm(shorter, care);
  const slow = await trials.confirm(longer, care);
  return { own: quick.own, trials: [...slow.trials, ...quick.trials], games: slow.games };
}
