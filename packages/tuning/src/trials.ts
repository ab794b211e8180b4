// How the single edits of a board are ranked. Each edit takes the first way that is affordable:
//
//   1  without cards, for one player: every mean from one reduction of the board (low-rank.ts)
//   2  solved one by one
//   3  simulated, by successive halving: all edits play one seed, the best sixth go on to a stage with more games,
//      and so on. A stage can misplace an edit that is close to its neighbours
//
// The best few are then confirmed, exactly or with a seed that no stage has played. The budgets count work and not
// time, so that a seed gives the same result on every machine.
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

/**
 * What a stage may spend: the states of all variants if they are solved, and otherwise their rolls, within bounds
 * on each one's games. A game is cut off at `cutOff` times the mean that is expected of them.
 */
const STAGES = {
  first: { states: 6e6, rolls: 3e8, fewestGames: 100, mostGames: 4000, cutOff: 40 },
  later: { states: 1e6, rolls: 1.5e8, fewestGames: 100, mostGames: 100_000, cutOff: 40 },
  final: { states: 6e6, rolls: 6e8, fewestGames: 2000, mostGames: 400_000, cutOff: 200 },
};
type StageBudget = typeof STAGES.first;
const PILOT_GAMES = 2000;
/** What the rounds of several players cost, against one state of one player's mean. */
const SOLVING_COST = { apart: { state: 30, setUp: 0 }, together: { state: 16, setUp: 30_000 } };
/** The length of the games for which those costs hold. */
export const USUAL_ROUNDS = 60;
/** With the fewest games for each edit, a stage may spend this many times its rolls. */
const MOST_OVERRUN = 2;
/** What one roll of a whole game costs, against one player's. */
const WHOLE_GAME_COST = 20;
/** The final stage's rolls are divided by at least this many boards. */
const FEWEST_FINALISTS = 8;
/** The number of edits that are tried is `fields` ÷ the size of the board, within these bounds. */
const EDITS = { fields: 4e6, fewest: 40, most: 30_000 };
/** Setting a variant up costs the same however few games it plays. */
const MOST_SIMULATED_EDITS = 6000;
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
  own: VariantLength = { mean: null, endless: 1, exact: false };
  private readonly engine: Engine;
  private readonly options: TrialOptions;
  /** Infinite if the board cannot be solved. */
  private states = Infinity;
  private cost = Infinity;
  private rollsPerGame = 0;
  private seedsUsed = 0;

  private constructor(engine: Engine, board: RaceBoard, options: TrialOptions) {
    this.engine = engine;
    this.board = board;
    this.design = new Design(board);
    this.options = options;
    this.players = options.players ?? 1;
    this.seed = seedOrRandom(options.seed);
  }

  static of(engine: Engine, board: RaceBoard, options: TrialOptions): Promise<Trials> {
    return new Trials(engine, board, checkedEditOptions(board, options)).measured(true, PILOT_GAMES);
  }

  /** The trials of the board with one edit made. Within the design, a second edit may not undo or rework it. */
  after({ edit, length }: Trial): Promise<Trials> {
    const { keep = [], anyEdit } = this.options;
    const options = {
      ...this.options,
      keep: anyEdit ? keep : [...keep, ...Object.keys(edit.fields).map(Number)],
    };
    const next = new Trials(this.engine, applyEdits(this.board, [edit]), options);
    const isWorthSolving = this.solvesAll(FEWEST_FINALISTS / 2, STAGES.final.states, length.mean ?? 0);
    return next.measured(isWorthSolving, PILOT_GAMES * ROUGH);
  }

  private async measured(triesSolving: boolean, games: number): Promise<Trials> {
    const { engine, board, players } = this;
    const run = { players, signal: this.options.signal, threads: this.options.threads };
    const question = { ...run, details: false, maxStates: MOST_STATES_PER_VARIANT };
    const solved = triesSolving ? await exactLength(engine, board, question) : undefined;
    const pilot = solved
      ? undefined
      : await engine.simulate(board, { ...run, games, seed: this.freshSeed() });
    const { mean = null, endless = 1 } = solved?.length ?? pilot?.rounds ?? {};
    this.own = { mean, endless, exact: solved !== undefined };
    this.states = solved?.states ?? Infinity;
    this.cost = solved?.cost ?? Infinity;
    // A solved board's rolls are estimated from its rounds.
    this.rollsPerGame = (solved ? mean && mean * players : pilot?.mean) ?? board.size;
    return this;
  }

  singleEdits(most = EDITS.most): ReturnType<typeof singleEdits> {
    const affordable = Math.floor(Math.min(EDITS.fields / this.board.size, most, EDITS.most));
    return singleEdits(this.board, this.options, Math.max(affordable, EDITS.fewest), this.design);
  }

  /** The most edits that a first stage can try on games as long as this board's, solved or simulated. */
  affordableEdits(effort = 1): number {
    const { states, rolls, fewestGames, cutOff } = STAGES.first;
    const simulated = (MOST_OVERRUN * rolls) / (fewestGames * this.costOfGame(cutOff));
    return effort * Math.max(states / this.costOfSolving(), Math.min(simulated, MOST_SIMULATED_EDITS));
  }

  /** The most edits that can be confirmed, if their games take so many rounds. */
  affordableFinalists(rounds: number): number {
    const { states, rolls, fewestGames, cutOff } = STAGES.final;
    const simulated = rolls / (fewestGames * this.costOfGame(cutOff) * this.slowdownAt(rounds));
    return Math.floor(Math.max(states / this.costOfSolving(rounds), simulated));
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

  private solvesAll(count: number, budget: number, rounds: number): boolean {
    return count * this.costOfSolving(rounds) <= budget;
  }

  /** Several players' rounds take one pass over the states for each turn, and long games are also slow to extrapolate. */
  private costOfSolving(rounds = this.own.mean ?? 0): number {
    if (this.players === 1) return this.cost;
    const { state, setUp } = SOLVING_COST[this.playsWholeGames() ? "together" : "apart"];
    return setUp + this.cost * state * Math.max(rounds / USUAL_ROUNDS, 1) ** 2;
  }

  private slowdownAt(rounds: number): number {
    return Math.max(rounds / (this.own.mean ?? Infinity), 1);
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
      ...this.plan(STAGES.first, effort, edits.length, rounds),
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
          ...this.plan(STAGES.later, effort, rough.length, usual),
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

  /** How to try `count` variants, whose games take about so many rounds, on a share of a stage's budget. */
  private plan(stage: StageBudget, effort: number, count: number, rounds: number) {
    const slowdown = this.slowdownAt(rounds);
    const affordable = stage.rolls / (count * slowdown * this.costOfGame(stage.cutOff));
    return {
      exact: this.solvesAll(count, effort * stage.states, rounds),
      games: Math.ceil(effort * Math.min(Math.max(affordable, stage.fewestGames), stage.mostGames)),
      maxRolls: Math.ceil(stage.cutOff * slowdown * this.rollsPerGame),
    };
  }

  /** Figures to report, for the board itself and then each edit: exact, or from a seed that no stage has seen. */
  async confirm(
    finalists: readonly Trial[],
    { details, effort }: Care,
  ): Promise<{ own: VariantLength; trials: Trial[]; games: number }> {
    const all = [{ kind: "arrows", text: "", fields: {} } as const, ...finalists.map(({ edit }) => edit)];
    const rounds = Math.max(this.own.mean ?? 0, ...finalists.map(({ length }) => length.mean ?? 0));
    const plan = this.plan(STAGES.final, effort, Math.max(all.length, FEWEST_FINALISTS), rounds);
    const exact = this.solvesAll(all.length, effort * STAGES.final.states, rounds);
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

  private playsWholeGames(): boolean {
    return playersTogether(this.board, this.players) > 1;
  }

  /** In one player's rolls. */
  private costOfGame(cutOff: number): number {
    const isWhole = this.playsWholeGames();
    const endless = this.own.endless ** (isWhole ? 1 : 1 / this.players);
    return this.rollsPerGame * (1 + endless * cutOff) * (isWhole ? WHOLE_GAME_COST : 1);
  }

  private freshSeed(): number {
    this.seedsUsed++;
    return this.seed < Number.MAX_SAFE_INTEGER / 2 ? this.seed + this.seedsUsed : this.seed - this.seedsUsed;
  }
}

/** How many edits go on to the next stage. */
const thinned = (count: number) => Math.ceil(count / 6);

export function bestBy(trials: Trial[], score: Score, count: number): Trial[] {
  const scored = trials.map((trial) => ({ trial, score: score(trial) })).filter((it) => it.score < Infinity);
  return scored
    .sort((a, b) => a.score - b.score)
    .slice(0, count)
    .map(({ trial }) => trial);
}
