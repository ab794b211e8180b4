// What the trials of a board's edits can afford. Budgets count work and not time, so that a seed gives the same
// result on every machine.
import { playersTogether, type RaceBoard } from "@korak/core-ts";
import type { VariantLength } from "./sweep.ts";

/**
 * What a stage may spend: the states of all variants if they are solved, and otherwise their rolls, within bounds
 * on each one's games. A game is cut off at `cutOff` times the mean that is expected of them.
 */
export const STAGES = {
  first: { states: 6e6, rolls: 3e8, fewestGames: 100, mostGames: 4000, cutOff: 40 },
  later: { states: 1e6, rolls: 1.5e8, fewestGames: 100, mostGames: 100_000, cutOff: 40 },
  final: { states: 6e6, rolls: 6e8, fewestGames: 2000, mostGames: 400_000, cutOff: 200 },
};
type StageBudget = typeof STAGES.first;
/** What the rounds of several players cost, against one state of one player's mean. */
const SOLVING_COST = { apart: { state: 30, setUp: 0 }, together: { state: 16, setUp: 30_000 } };
/** The length of the games for which those costs hold. */
export const USUAL_ROUNDS = 60;
/** With the fewest games for each edit, a stage may spend this many times its rolls. */
const MOST_OVERRUN = 2;
/** What one roll of a whole game costs, against one player's. */
const WHOLE_GAME_COST = 20;
/** The final stage's rolls are divided by at least this many boards. */
export const FEWEST_FINALISTS = 8;
/** Setting a variant up costs the same however few games it plays. */
const MOST_SIMULATED_EDITS = 6000;

/** What was learnt from solving or playing the unedited board. */
export interface Measures {
  own: VariantLength;
  /** Of solving it. Both are infinite if it cannot be solved. */
  states: number;
  cost: number;
  rollsPerGame: number;
}

/** Prices the variants of a board by the board itself. */
export class Budget {
  private readonly players: number;
  private readonly playsWholeGames: boolean;
  private readonly own: VariantLength;
  private readonly cost: number;
  private readonly rollsPerGame: number;

  constructor(board: RaceBoard, players: number, { own, cost, rollsPerGame }: Measures) {
    this.players = players;
    this.playsWholeGames = playersTogether(board, players) > 1;
    this.own = own;
    this.cost = cost;
    this.rollsPerGame = rollsPerGame;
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

  /** How to try `count` variants, whose games take about so many rounds, on a share of a stage's budget. */
  plan(stage: StageBudget, effort: number, count: number, rounds: number) {
    const slowdown = this.slowdownAt(rounds);
    const affordable = stage.rolls / (count * slowdown * this.costOfGame(stage.cutOff));
    return {
      exact: this.solvesAll(count, effort * stage.states, rounds),
      games: Math.ceil(effort * Math.min(Math.max(affordable, stage.fewestGames), stage.mostGames)),
      maxRolls: Math.ceil(stage.cutOff * slowdown * this.rollsPerGame),
    };
  }

  solvesAll(count: number, budget: number, rounds: number): boolean {
    return count * this.costOfSolving(rounds) <= budget;
  }

  /** Several players' rounds take one pass over the states for each turn, and long games are also slow to extrapolate. */
  private costOfSolving(rounds = this.own.mean ?? 0): number {
    if (this.players === 1) return this.cost;
    const { state, setUp } = SOLVING_COST[this.playsWholeGames ? "together" : "apart"];
    return setUp + this.cost * state * Math.max(rounds / USUAL_ROUNDS, 1) ** 2;
  }

  private slowdownAt(rounds: number): number {
    return Math.max(rounds / (this.own.mean ?? Infinity), 1);
  }

  /** In one player's rolls. */
  private costOfGame(cutOff: number): number {
    const endless = this.own.endless ** (this.playsWholeGames ? 1 : 1 / this.players);
    return this.rollsPerGame * (1 + endless * cutOff) * (this.playsWholeGames ? WHOLE_GAME_COST : 1);
  }
}
