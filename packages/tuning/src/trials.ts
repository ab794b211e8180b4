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
type Score = (length: VariantLength) => number;

/**
 * What a stage may spend: the states of all variants if they are solved, and otherwise their rolls, within bounds
 * on each one's games. A game is cut off at `cutOff` times the board's mean, or at the end the slowest finalist's.
 */
const STAGES = {
  first: { states: 1.2e7, rolls: 3e8, fewestGames: 100, mostGames: 4000, cutOff: 40 },
  later: { states: 1e6, rolls: 1.5e8, fewestGames: 100, mostGames: 100_000, cutOff: 40 },
  final: { states: 1.5e7, rolls: 6e8, fewestGames: 2000, mostGames: 400_000, cutOff: 200 },
};
type StageBudget = typeof STAGES.first;
const PILOT_GAMES = 2000;
/** What a state costs where the rounds of several players are asked for, against one player's mean. */
const STATE_COST = { apart: 3, together: 16 };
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
const MOST_STATES_PER_VARIANT = 400_000;

/** One board, and the trials of its single edits. Each is solved where that is affordable, and else simulated. */
export class Trials {
  readonly board: RaceBoard;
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
    this.options = options;
    this.players = options.players ?? 1;
    this.seed = seedOrRandom(options.seed);
  }

  static async of(engine: Engine, board: RaceBoard, options: TrialOptions): Promise<Trials> {
    const trials = new Trials(engine, board, checkedEditOptions(board, options));
    const { players } = trials;
    const { signal, threads } = options;
    const question = { players, details: false, maxStates: MOST_STATES_PER_VARIANT };
    const solved = await exactLength(engine, board, { ...question, signal, threads });
    const run = { games: PILOT_GAMES, players, signal, threads };
    const pilot = solved ? undefined : await engine.simulate(board, { ...run, seed: trials.freshSeed() });
    const { mean = null, endless = 1 } = solved?.length ?? pilot?.rounds ?? {};
    trials.own = { mean, endless, exact: solved !== undefined };
    trials.states = solved?.states ?? Infinity;
    trials.cost = solved?.cost ?? Infinity;
    // A solved board's rolls are estimated from its rounds.
    trials.rollsPerGame = (solved ? mean && mean * players : pilot?.mean) ?? board.size;
    return trials;
  }

  singleEdits(most = EDITS.most): ReturnType<typeof singleEdits> {
    const affordable = Math.floor(Math.min(EDITS.fields / this.board.size, most, EDITS.most));
    return singleEdits(this.board, this.options, Math.max(affordable, EDITS.fewest));
  }

  /** The most edits that a first stage can try on games as long as this board's, solved or simulated. */
  affordableEdits(): number {
    const { states, rolls, fewestGames, cutOff } = STAGES.first;
    const simulated = (MOST_OVERRUN * rolls) / (fewestGames * this.costOfGame(cutOff));
    return Math.max(states / this.costOfSolving(), simulated);
  }

  /** Whether so many variants can be solved, were their games no longer than usual. */
  isSmallFor(count: number): boolean {
    return count * this.costOfSolving(USUAL_ROUNDS) <= STAGES.first.states;
  }

  private solvesAll(count: number, budget: number): boolean {
    return count * this.costOfSolving() <= budget;
  }

  /** Several players' rounds take one pass over the states for each turn. */
  private costOfSolving(rounds = this.own.mean ?? 0): number {
    if (this.players === 1) return this.cost;
    const cost = this.playsWholeGames() ? STATE_COST.together : STATE_COST.apart;
    return this.cost * cost * Math.max(rounds / USUAL_ROUNDS, 1);
  }

  /** The edits that do best by each score, `keep` for each. In each stage fewer edits play more games. */
  async best(
    edits: readonly SuggestedEdit[],
    scores: Score[],
    keep: number,
    details: boolean,
    progress: RunOptions,
  ): Promise<{ best: Trial[][]; tried: number; simulated: number }> {
    const first = await this.stage(edits, details, STAGES.first, withinProgress(progress, 0, 0.7));
    const best: Trial[][] = [];
    for (const score of scores) {
      let trials = first;
      for (let count = thinned(first.length); count > keep; count = thinned(count)) {
        trials = ranked(trials, score, count);
        const rough = trials.filter(({ length }) => !length.exact).map(({ edit }) => edit);
        if (rough.length === 0) break;
        const exact = trials.filter(({ length }) => length.exact);
        trials = [...exact, ...(await this.stage(rough, details, STAGES.later))];
      }
      best.push(ranked(trials, score, keep));
    }
    const valid = first.filter(({ length }) => length.problem === undefined);
    return { best, tried: valid.length, simulated: valid.filter(({ length }) => !length.exact).length };
  }

  private stage(
    edits: readonly SuggestedEdit[],
    details: boolean,
    budget: StageBudget,
    progress?: RunOptions,
  ) {
    return this.run(edits, {
      exact: this.solvesAll(edits.length, budget.states),
      games: this.gamesFor(budget, edits.length),
      maxRolls: Math.ceil(budget.cutOff * this.rollsPerGame),
      seed: this.freshSeed(),
      isRanking: true,
      details,
      onProgress: progress?.onProgress,
    });
  }

  /** Figures to report, for the board itself and then each edit: exact, or from a seed that no stage has seen. */
  async confirm(
    finalists: readonly Trial[],
    details: boolean,
  ): Promise<{ own: VariantLength; trials: Trial[]; games: number }> {
    const all = [{ kind: "arrows", text: "", fields: {} } as const, ...finalists.map(({ edit }) => edit)];
    const ratios = finalists.map(({ length }) => (length.mean ?? 0) / (this.own.mean ?? Infinity));
    const slowest = Math.max(1, ...ratios);
    const games = this.gamesFor(STAGES.final, Math.max(all.length, FEWEST_FINALISTS) * slowest);
    const exact = this.states === Infinity || this.solvesAll(all.length, STAGES.final.states);
    const maxRolls = Math.ceil(STAGES.final.cutOff * slowest * this.rollsPerGame);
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
    const options = { players, maxStates, ...how, signal, threads };
    const lengths = await sweepOn(this.engine, { board, edits }, options);
    return edits.map((edit, at) => ({ edit, length: lengths[at] }));
  }

  private playsWholeGames(): boolean {
    return playersTogether(this.board, this.players) > 1;
  }

  private gamesFor({ rolls, fewestGames, mostGames, cutOff }: StageBudget, boards: number): number {
    return Math.min(Math.max(Math.floor(rolls / boards / this.costOfGame(cutOff)), fewestGames), mostGames);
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

function ranked(trials: Trial[], score: Score, count: number): Trial[] {
  const scored = trials
    .map((trial) => ({ trial, score: score(trial.length) }))
    .filter((it) => it.score < Infinity);
  return scored
    .sort((a, b) => a.score - b.score)
    .slice(0, count)
    .map(({ trial }) => trial);
}
