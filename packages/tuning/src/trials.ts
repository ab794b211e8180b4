// How the single edits of a board are ranked. Each edit takes the first way that is affordable:
//
//   1  without cards, for one player: every mean from one reduction of the board (low-rank.ts)
//   2  solved one by one
//   3  simulated, by successive halving: all edits play one seed, the best sixth go on to a stage with more games,
//      and so on. A stage can misplace an edit that is close to its neighbours
//
// The best few are then confirmed, exactly or with a seed that no stage has played. budget.ts says what is affordable.
import {
  type Engine,
  endingOf,
  playersTogether,
  type RaceBoard,
  type RunOptions,
  runInSlices,
  seedOrRandom,
  sumOf,
  withinProgress,
} from "@korak/core-ts";
import { exactLength } from "@korak/solver";
import { Budget, FEWEST_FINALISTS, type Measures, STAGES } from "./budget.ts";
import { Design } from "./design.ts";
import { applyEdits, checkedEditOptions, type EditOptions, type SuggestedEdit } from "./edits.ts";
import { moreEndless } from "./goal.ts";
import { singleEdits } from "./single-edits.ts";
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
type Score = (trial: Trial) => number;

interface Care {
  /** Whether the spread, the percentiles and the seats are wanted. */
  details: boolean;
  /** The share of the budgets to spend. */
  effort: number;
}

/** The effort where rough figures will do. */
export const ROUGH = 0.1;

const PILOT_GAMES = 2000;
/** The number of edits that are tried is `fields` ÷ the size of the board, within these bounds. */
const EDITS = { fields: 4e6, fewest: 40, most: 30_000 };
/** Fields times rolls. */
const MOST_MOVES_OF_SMALL = 20_000;
const MOST_STATES_PER_VARIANT = 400_000;

/** One board, and the trials of its single edits. Each is solved where that is affordable, and else simulated. */
export class Trials {
  readonly board: RaceBoard;
  readonly design: Design;
  readonly players: number;
  /** The figures that are reported come from this seed, and the stages play the seeds next to it. */
  readonly seed: number;
  /** The board's own length: exact, or from a few games. */
  readonly own: VariantLength;
  readonly budget: Budget;
  private readonly engine: Engine;
  private readonly options: TrialOptions;
  private readonly states: number;
  private seedsUsed: number;

  private constructor(
    engine: Engine,
    board: RaceBoard,
    options: TrialOptions,
    seed: number,
    measures: Measures,
  ) {
    this.engine = engine;
    this.board = board;
    this.design = new Design(board);
    this.options = options;
    this.players = options.players ?? 1;
    this.seed = seed;
    this.own = measures.own;
    this.states = measures.states;
    this.budget = new Budget(board, this.players, measures);
    // A board that was not solved has played the first.
    this.seedsUsed = this.own.exact ? 0 : 1;
  }

  static of(engine: Engine, board: RaceBoard, options: TrialOptions): Promise<Trials> {
    return Trials.measured(engine, board, checkedEditOptions(board, options), true, PILOT_GAMES);
  }

  /** The trials of the board with one edit made. Within the design, a second edit may not undo or rework it. */
  after({ edit, length }: Trial): Promise<Trials> {
    const { keep = [], anyEdit } = this.options;
    const options = {
      ...this.options,
      keep: anyEdit ? keep : [...keep, ...Object.keys(edit.fields).map(Number)],
    };
    const board = applyEdits(this.board, [edit]);
    const isWorthSolving = this.budget.solvesAll(FEWEST_FINALISTS / 2, STAGES.final.states, length.mean ?? 0);
    return Trials.measured(this.engine, board, options, isWorthSolving, PILOT_GAMES * ROUGH);
  }

  private static async measured(
    engine: Engine,
    board: RaceBoard,
    options: TrialOptions,
    triesSolving: boolean,
    games: number,
  ): Promise<Trials> {
    const [players, seed] = [options.players ?? 1, seedOrRandom(options.seed)];
    const run = { players, signal: options.signal, threads: options.threads };
    const question = { ...run, details: false, maxStates: MOST_STATES_PER_VARIANT };
    const solved = triesSolving ? await exactLength(engine, board, question) : undefined;
    const pilot = solved
      ? undefined
      : await engine.simulate(board, { ...run, games, seed: seedBeside(seed, 1) });
    const { mean = null, endless = 1 } = solved?.length ?? pilot?.rounds ?? {};
    return new Trials(engine, board, options, seed, {
      own: { mean, endless, exact: solved !== undefined },
      states: solved?.states ?? Infinity,
      cost: solved?.cost ?? Infinity,
      // A solved board's rolls are estimated from its rounds.
      rollsPerGame: (solved ? mean && mean * players : pilot?.mean) ?? board.size,
    });
  }

  singleEdits(most = EDITS.most): ReturnType<typeof singleEdits> {
    const affordable = Math.floor(Math.min(EDITS.fields / this.board.size, most, EDITS.most));
    return singleEdits(this.board, this.options, Math.max(affordable, EDITS.fewest), this.design);
  }

  /** Whether one player's mean is cheap for every edit. */
  isSmall(): boolean {
    return (
      this.board.skills.length === 0 && this.board.size * this.board.dice.rolls.length <= MOST_MOVES_OF_SMALL
    );
  }

  /**
   * One player's mean after each edit, as the logarithm of its ratio to the board's. NaN where no game ends, and with
   * `keepsEnding` also where fewer are sure to.
   */
  async shiftsAlone(edits: readonly SuggestedEdit[], { keepsEnding = false } = {}): Promise<number[]> {
    const variants = { board: this.board, edits: [{ fields: {} }, ...edits] };
    const [own, ...alone] = await sweepOn(this.engine, variants, { seed: 0, signal: this.options.signal });
    // Where players always free each other, one player's endless games say nothing of theirs.
    const isStrict = keepsEnding && (this.own.endless > 0 || own.endless === 0);
    return alone.map((length) =>
      length.mean === null || (isStrict && length.exact && moreEndless(own, length) > 0)
        ? Number.NaN
        : Math.log(length.mean / (own.mean ?? 1)),
    );
  }

  /** The edits that do best by each score, `keep` for each. In each stage fewer edits play more games. `rounds` is what to expect of them. */
  async best(
    edits: readonly SuggestedEdit[],
    scores: Score[],
    keep: number,
    { details, effort, rounds = this.own.mean ?? 0 }: Care & { rounds?: number },
    progress: RunOptions,
  ): Promise<{ best: Trial[][]; tried: number; simulated: number }> {
    const ranking = { isRanking: true, details };
    const first = await this.run(edits, {
      ...ranking,
      ...this.budget.plan(STAGES.first, effort, edits.length, rounds),
      seed: this.freshSeed(),
      onProgress: withinProgress(progress, 0, 0.7).onProgress,
    });
    const best: Trial[][] = [];
    for (const score of scores) {
      let trials = first;
      for (let count = thinned(first.length); count > keep; count = thinned(count)) {
        trials = bestBy(trials, score, count);
        const rough = trials.filter(({ length }) => !length.exact);
        if (rough.length === 0) break;
        const usual = sumOf(rough.map(({ length }) => length.mean ?? 0)) / rough.length;
        const how = {
          ...ranking,
          ...this.budget.plan(STAGES.later, effort, rough.length, usual),
          seed: this.freshSeed(),
        };
        const again = await this.run(
          rough.map(({ edit }) => edit),
          how,
        );
        trials = [...trials.filter(({ length }) => length.exact), ...again];
      }
      best.push(bestBy(trials, score, keep));
    }
    const valid = first.filter(({ length }) => length.problem === undefined);
    return { best, tried: valid.length, simulated: valid.filter(({ length }) => !length.exact).length };
  }

  /** Figures to report, for the board itself and then each edit: exact, or from a seed that no stage has seen. */
  async confirm(
    finalists: readonly Trial[],
    { details, effort }: Care,
  ): Promise<{ own: VariantLength; trials: Trial[]; games: number }> {
    const all = [{ kind: "arrows", text: "", fields: {} } as const, ...finalists.map(({ edit }) => edit)];
    const rounds = Math.max(this.own.mean ?? 0, ...finalists.map(({ length }) => length.mean ?? 0));
    const plan = this.budget.plan(STAGES.final, effort, Math.max(all.length, FEWEST_FINALISTS), rounds);
    const exact = this.budget.solvesAll(all.length, effort * STAGES.final.states, rounds);
    const [own, ...trials] = await this.run(all, { ...plan, exact, details, seed: this.seed });
    return { own: own.length, trials, games: plan.games };
  }

  /** Whether an edit makes games endless that were not, by its figures or by a new dead end. */
  async addsEndlessGames(before: VariantLength, { edit, length }: Trial, games: number): Promise<boolean> {
    const hasMore =
      before.exact && length.exact
        ? moreEndless(before, length) > 0
        : length.endless > before.endless + 4 * Math.sqrt(before.endless / games);
    if (length.mean === null || hasMore) return true;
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
    const maxStates = Math.min(8 * this.states + 1000, MOST_STATES_PER_VARIANT * 8);
    const options = { players, maxStates, ...how, signal, threads };
    const lengths = await sweepOn(this.engine, { board, edits }, options);
    return edits.map((edit, at) => ({ edit, length: lengths[at] }));
  }

  private freshSeed(): number {
    return seedBeside(this.seed, ++this.seedsUsed);
  }
}

const seedBeside = (seed: number, by: number) => (seed < Number.MAX_SAFE_INTEGER / 2 ? seed + by : seed - by);

/** How many edits go on to the next stage. */
const thinned = (count: number) => Math.ceil(count / 6);

export function bestBy(trials: Trial[], score: Score, count: number): Trial[] {
  const scored = trials.map((trial) => ({ trial, score: score(trial) })).filter((it) => it.score < Infinity);
  return scored
    .sort((a, b) => a.score - b.score)
    .slice(0, count)
    .map(({ trial }) => trial);
}
