import {
  type Engine,
  endingOf,
  playersTogether,
  type RaceBoard,
  type RunOptions,
  runInSlices,
  seedOrRandom,
  withinProgress,
} from "@korak/core-ts";
import { exactLength } from "@korak/solver";
import { checkedEditOptions, type EditOptions, type SuggestedEdit, singleEdits } from "./edits.ts";
import { type SweepOptions, sweepOn, type VariantLength } from "./sweep.ts";

export interface TrialOptions extends EditOptions, RunOptions {
  /** Lengths are the rounds of this many players. The default is one player's turns. */
  players?: number | undefined;
  /** By default one is drawn; the result tells which. */
  seed?: number | undefined;
}

export interface Trial {
  edit: SuggestedEdit;
  length: VariantLength;
}

/** Lower is better. */
export type Score = (length: VariantLength) => number;

// The budgets count work and not time, so that a seed gives the same result on every machine.

/** The states of all variants that are solved: to rank every edit, in a later heat, and to confirm the best few. */
const STATES_FOR = { all: 1.2e7, laterHeat: 1e6, finalists: 1.5e7 };
/** What a state costs where the rounds of several players are asked for, against one player's mean. */
const STATE_COST = { apart: 3, together: 16 };
/** The rolls of all variants in one heat of simulations, and in the confirmation. */
const ROLLS_FOR = { firstHeat: 3e8, laterHeat: 1.5e8, finalists: 6e8 };
/** What one roll of a whole game costs, against one player's. */
const WHOLE_GAME_COST = 20;
const GAMES = {
  pilot: 2000,
  fewest: 100,
  firstHeat: 4000,
  laterHeat: 100_000,
  fewestFinal: 2000,
  final: 400_000,
};
/** One in this many edits goes on to the next heat. */
const THINNING = 6;
/** Games are cut off at this many times the board's mean, or in the confirmation the slowest finalist's. */
const PATIENCE = { heat: 40, final: 200 };
/** A confirmation of fewer boards than this does not play more games for that. */
const FEWEST_SHARES = 8;
/** The edits that are tried: their fields in all, and the least and most of their number. */
const EDITS = { fields: 4e6, fewest: 40, most: 30_000 };
const MOST_STATES_PER_VARIANT = 400_000;

/** One board, and the trials of its single edits. Each is solved where that is affordable, and else simulated. */
export class Trials {
  readonly board: RaceBoard;
  readonly players: number;
  /** The figures that are reported come from this seed, and those that guide a search from its neighbours. */
  readonly seed: number;
  /** The board's own length: exact, or from a few games. */
  own: VariantLength = { mean: null, endless: 1, exact: false };
  private readonly engine: Engine;
  private readonly options: TrialOptions;
  /** Infinite if the board cannot be solved. */
  private states = Infinity;
  private rollsPerGame = 0;
  private seedsUsed = 0;

  private constructor(engine: Engine, board: RaceBoard, options: TrialOptions) {
    this.engine = engine;
    this.board = board;
    this.options = options;
    this.players = options.players ?? 1;
    this.seed = seedOrRandom(options.seed);
  }

  static async of(engine: Engine, board: RaceBoard, options: TrialOptions): Promise<Trials> {
    const trials = new Trials(engine, board, checkedEditOptions(board, options));
    const { players } = trials;
    const { signal, threads } = options;
    const question = { players, details: false, maxStates: MOST_STATES_PER_VARIANT };
    const solved = await runInSlices(exactLength(board, question), { signal });
    const pilot = solved
      ? undefined
      : await engine.simulate(board, {
          games: GAMES.pilot,
          seed: trials.freshSeed(),
          players,
          signal,
          threads,
        });
    const { mean = null, endless = 1 } = solved ?? pilot?.rounds ?? {};
    trials.own = { mean, endless, exact: solved !== undefined };
    trials.states = solved?.states ?? Infinity;
    // A solved board's rolls are reckoned from its rounds.
    trials.rollsPerGame = (solved ? mean && mean * players : pilot?.mean) ?? board.size;
    return trials;
  }

  singleEdits(): ReturnType<typeof singleEdits> {
    const most = Math.min(Math.max(Math.floor(EDITS.fields / this.board.size), EDITS.fewest), EDITS.most);
    return singleEdits(this.board, this.options, most);
  }

  solvesAll(count: number, budget = STATES_FOR.all): boolean {
    const cost = this.playsWholeGames() ? STATE_COST.together : this.players > 1 ? STATE_COST.apart : 1;
    return count * this.states * cost <= budget;
  }

  /** The edits that do best by each score, `keep` for each. Ever fewer edits play ever more games. */
  async best(
    edits: readonly SuggestedEdit[],
    scores: Score[],
    keep: number,
    details: boolean,
    progress: RunOptions,
  ): Promise<{ best: Trial[][]; tried: number; simulated: number }> {
    const first = await this.heat(edits, details, true, withinProgress(progress, 0, 0.7));
    const best: Trial[][] = [];
    for (const score of scores) {
      let trials = first;
      for (
        let count = Math.ceil(trials.length / THINNING);
        count > keep;
        count = Math.ceil(count / THINNING)
      ) {
        trials = ranked(trials, score, count);
        const rough = trials.filter(({ length }) => !length.exact).map(({ edit }) => edit);
        if (rough.length === 0) break;
        trials = [
          ...trials.filter(({ length }) => length.exact),
          ...(await this.heat(rough, details, false)),
        ];
      }
      best.push(ranked(trials, score, keep));
    }
    const valid = first.filter(({ length }) => length.problem === undefined);
    return { best, tried: valid.length, simulated: valid.filter(({ length }) => !length.exact).length };
  }

  private heat(
    edits: readonly SuggestedEdit[],
    details: boolean,
    isFirst: boolean,
    { onProgress }: RunOptions = {},
  ): Promise<Trial[]> {
    return this.run(edits, {
      exact: this.solvesAll(edits.length, isFirst ? STATES_FOR.all : STATES_FOR.laterHeat),
      games: this.gamesFor(
        (isFirst ? ROLLS_FOR.firstHeat : ROLLS_FOR.laterHeat) / edits.length,
        PATIENCE.heat,
        GAMES.fewest,
        isFirst ? GAMES.firstHeat : GAMES.laterHeat,
      ),
      maxRolls: Math.ceil(PATIENCE.heat * this.rollsPerGame),
      seed: this.freshSeed(),
      seats: false,
      details,
      onProgress,
    });
  }

  /** Figures to report, for the board itself and then each edit: exact, or from a seed that no heat has seen. */
  async confirm(
    finalists: readonly Trial[],
    details: boolean,
  ): Promise<{ own: VariantLength; trials: Trial[]; games: number }> {
    const all = [{ kind: "arrows", text: "", fields: {} } as const, ...finalists.map(({ edit }) => edit)];
    const slowest = Math.max(
      1,
      ...finalists.map(({ length }) => (length.mean ?? 0) / (this.own.mean ?? Infinity)),
    );
    const rolls = ROLLS_FOR.finalists / Math.max(all.length, FEWEST_SHARES) / slowest;
    const games = this.gamesFor(rolls, PATIENCE.final, GAMES.fewestFinal, GAMES.final);
    const exact = this.states === Infinity || this.solvesAll(all.length, STATES_FOR.finalists);
    const maxRolls = Math.ceil(PATIENCE.final * slowest * this.rollsPerGame);
    const [own, ...trials] = await this.run(all, { exact, details, games, maxRolls, seed: this.seed });
    return { own: own.length, trials, games };
  }

  /** Whether an edit makes games endless that were not, by its figures or by a new dead end. */
  async addsEndlessGames(before: VariantLength, { edit, length }: Trial, games: number): Promise<boolean> {
    const noise =
      before.exact && length.exact ? 1e-9 * before.endless : 4 * Math.sqrt(before.endless / games);
    if (length.mean === null || length.endless > before.endless + noise) return true;
    if (length.exact) return false;
    const players = playersTogether(this.board, this.players);
    const [had, has] = await Promise.all(
      [this.board, this.board.withFields(edit.fields)].map((it) =>
        runInSlices(endingOf(it, players).deadEnds()),
      ),
    );
    return has.some((field) => !had.includes(field));
  }

  private async run(edits: readonly SuggestedEdit[], how: SweepOptions): Promise<Trial[]> {
    const { board, players } = this;
    const { signal, threads } = this.options;
    // An edit may add some states, but where it adds very many, cards pile up.
    const maxStates = this.states < Infinity ? 8 * this.states + 1000 : 20_000;
    const lengths = await sweepOn(
      this.engine,
      { board, edits },
      { players, maxStates, ...how, signal, threads },
    );
    return edits.map((edit, at) => ({ edit, length: lengths[at] }));
  }

  private playsWholeGames(): boolean {
    return playersTogether(this.board, this.players) > 1;
  }

  private gamesFor(rolls: number, patience: number, fewest: number, most: number): number {
    const isWhole = this.playsWholeGames();
    const cutOff = this.own.endless ** (isWhole ? 1 : 1 / this.players);
    const cost = this.rollsPerGame * (1 + cutOff * patience) * (isWhole ? WHOLE_GAME_COST : 1);
    return Math.min(Math.max(Math.floor(rolls / cost), fewest), most);
  }

  private freshSeed(): number {
    this.seedsUsed++;
    return this.seed < Number.MAX_SAFE_INTEGER / 2 ? this.seed + this.seedsUsed : this.seed - this.seedsUsed;
  }
}

function ranked(trials: Trial[], score: Score, count: number): Trial[] {
  const scored = trials
    .map((trial) => ({ trial, score: score(trial.length) }))
    .filter((it) => it.score < Infinity);
  return scored
    .sort((a, b) => a.score - b.score)
    .slice(0, count)
    .map(({ trial }) => trial);
}
