// Can this game end? `Ending` is the one answer, which the simulation, its warnings, the search and tuning all read.
//
//   What goes on for ever                         How it is found                       What is done about it
//   a roll, in a loop of effects                  chains.ts, from the step table        the board is refused
//   a turn, in a loop of rolls again              turns.ts, from the step table         `endlessTurns`
//   a game, from a field with no way on           distances to the goal, by field       `deadEnds`, `stuckFields`
//   a game, for want of cards or through others   horizon.ts, from the graph of states  `horizon`
//
// An analysis is run when it is first asked for, and the costly ones are kept with the board. They list only
// what they prove. The solver has all states, and reads the answer off those (`alwaysEnds` in markov-chain.ts).
import { NO_WAY } from "../../constants.ts";
import { runToEnd, type Work } from "../../work.ts";
import type { RaceBoard } from "../board.ts";
import { requirePlayers } from "../game.ts";
import { type GoalDistances, goalDistances } from "../steps/distance.ts";
import { offsetRuns } from "../steps/ranges.ts";
import { type Reach, reachOf } from "../steps/reach.ts";
import { STAYS, type StepTable } from "../steps/table.ts";
import { type Horizon, horizonOf } from "./horizon.ts";
import { fieldsKeepingTurn } from "./turns.ts";

const MOST_ANALYSIS_STEPS = 2e7;
/** By the number of players who are followed together. */
const ENDINGS = new WeakMap<StepTable, Map<number, Ending>>();

/** What is known of how a game of `players` can fail to end. */
export function endingOf(board: RaceBoard, players = 1): Ending {
  return endingFor(board.steps, playersTogether(board, players));
}

/**
 * How many of `players` must be followed together. That is one where they never affect each other, since all
 * then follows from one player's turns. A turn that never ends affects the others too: they wait for ever.
 */
export function playersTogether(board: RaceBoard, players = 1): number {
  requirePlayers(players, false);
  const together = players > 1 && (board.playersMeet || endingFor(board.steps, players).mayKeepTurn());
  requirePlayers(players, together);
  return together ? players : 1;
}

function endingFor(table: StepTable, players: number): Ending {
  const known = ENDINGS.get(table) ?? new Map<number, Ending>();
  const ending = known.get(players) ?? new Ending(table, players);
  ENDINGS.set(table, known.set(players, ending));
  return ending;
}

export class Ending {
  readonly isAlone: boolean;
  private readonly table: StepTable;
  private readonly players: number;
  private readonly known: {
    reach?: Reach;
    mayKeepTurn?: boolean;
    distances?: GoalDistances;
    horizon?: Horizon | null;
  } = {};

  constructor(table: StepTable, players: number) {
    this.table = table;
    this.players = players;
    this.isAlone = players === 1;
  }

  /** If not, as on a long track with very irregular dice, no dead ends are listed. */
  get isQuickToAnalyse(): boolean {
    return this.table.size * offsetRuns(this.table).length <= MOST_ANALYSIS_STEPS;
  }

  /** The fields that hold a player until another comes. */
  holds(): number[] {
    return this.fieldsWhere((field) => this.table.waits[field] === 1);
  }

  /** The fields from which no roll moves a player, so that no field ever acts again. */
  frozenFields(): number[] {
    const { entries, rowOf, span } = this.table;
    // From the end, so that the cost does not grow with the dice.
    const staysFor = new Int32Array(entries.length + 1);
    for (let at = entries.length - 1; at >= 0; at--)
      if (entries[at] === STAYS) staysFor[at] = staysFor[at + 1] + 1;
    return this.fieldsWhere((field) => staysFor[rowOf[field]] >= span);
  }

  /** Lower bounds on the rolls from each field to the goal. */
  *distances(): Work<GoalDistances> {
    this.known.distances ??= yield* goalDistances(this.table, yield* this.reach());
    return this.known.distances;
  }

  /** A lower bound on the turns of a player alone: the fewest rolls with any cards, if no roll gives another. */
  *fewestTurns(): Work<number> {
    const { givesAnother, changes, start } = this.table;
    if (givesAnother.includes(1) || changes.some(({ again }) => again) || !this.isQuickToAnalyse) return 1;
    const { distances } = yield* this.distances();
    return distances[start] === NO_WAY ? 1 : distances[start];
  }

  /** The fields where a player may come to stand, and from which no rolls lead to the goal or to any of `exits`. */
  *deadEnds(exits: number[] = []): Work<number[]> {
    if (!this.isQuickToAnalyse) return [];
    const reach = yield* this.reach();
    const { distances } = yield* exits.length > 0
      ? goalDistances(this.table, reach, exits)
      : this.distances();
    return this.fieldsWhere((field) => reach.stands[field] === 1 && distances[field] === NO_WAY);
  }

  /** A game cannot be won once all players are on these fields or held. */
  *stuckFields(): Work<number[]> {
    const deadEnds = yield* this.deadEnds();
    if (this.isAlone || deadEnds.length === 0 || deadEnds.includes(this.table.start)) return deadEnds;
    // A player on a dead end can still help another, by sending them back to the start or by freeing them from a hold.
    return this.table.meeting.othersGoTo >= 0 ? this.frozenFields() : yield* this.deadEnds(this.holds());
  }

  /** The fields from which a player who rolls never ends the turn. */
  endlessTurns(): number[] {
    // A player who is blocked does end it.
    if (this.table.meeting.moverReturns) return [];
    const { fields, hasConverged } = this.keepingTurn("some");
    return hasConverged ? fields : [];
  }

  /** It errs toward true: a turn counts as sure to end only if luck can end it however the checks go. */
  mayKeepTurn(): boolean {
    this.known.mayKeepTurn ??= this.keepingTurn("every").fields.length > 0;
    return this.known.mayKeepTurn;
  }

  /** For games that get stuck in a way that no field tells. Null if none does, or if that takes too long to tell. */
  *horizon(): Work<Horizon | null> {
    const { known } = this;
    if (known.horizon === undefined) known.horizon = (yield* horizonOf(this.table, this.players)) ?? null;
    return known.horizon;
  }

  private keepingTurn(ways: "some" | "every") {
    if (!this.table.changes.some(({ again }) => again)) return { fields: [], hasConverged: true };
    const { rolls } = runToEnd(this.reach());
    return fieldsKeepingTurn(
      this.table,
      this.fieldsWhere((field) => rolls[field] === 1),
      ways,
    );
  }

  private *reach(): Work<Reach> {
    this.known.reach ??= yield* reachOf(this.table, this.isAlone);
    return this.known.reach;
  }

  private fieldsWhere(holds: (field: number) => boolean): number[] {
    const fields: number[] = [];
    for (let field = 0; field < this.table.goal; field++) if (holds(field)) fields.push(field);
    return fields;
  }
}
