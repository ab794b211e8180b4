// Turns the rules of rules.ts into a table of steps.
import { NOWHERE_ELSE, STAYS_PUT, WHERE_MOVER_BEGAN } from "../../constants.ts";
import { formatCount, LimitError } from "../../errors.ts";
import type { RaceBoard } from "../board.ts";
import { BARE_FIELD, type Deck, deckOf, type Effect, NO_ARROW, NO_CARDS, sendsOn } from "../effects.ts";
import { rejectEndlessChains } from "../ending/chains.ts";
import { bounces, landingField, lengthOfMove, upToStop } from "../rules.ts";
import { type Link, restOn, STAYS, StepTable } from "./table.ts";

const MOST_STEPS = 2 ** 23;
const MOST_ENTRIES = 2 ** 25;

/** What a roll must remember on its way. An effect gets a step for each history that it is met with. */
export interface RollHistory {
  /** Only on a board with a move that repeats the roll. */
  readonly roll: number | undefined;
  readonly hasBounced: boolean;
  readonly maySendOn: boolean;
}
const FRESH: RollHistory = { roll: undefined, hasBounced: false, maySendOn: true };

export function compileSteps(board: RaceBoard, repeatsRoll: boolean): StepTable {
  const compiler = new Compiler(board, repeatsRoll);
  const table = compiler.compile();
  if (table.hasLoops) rejectEndlessChains(table, compiler.sources, compiler.histories);
  return table;
}

class Compiler {
  /** By step, what it was made from. */
  readonly sources: (Effect | Deck)[];
  readonly histories: RollHistory[];
  private readonly board: RaceBoard;
  private readonly table: StepTable;
  private readonly remembersRoll: boolean;
  /** The steps that more than one link may lead to, by field and history: the draws of each deck, and landings. */
  private readonly known = new Map<Deck | "landing", Map<number, number>>();

  constructor(board: RaceBoard, remembersRoll: boolean) {
    this.board = board;
    this.table = new StepTable(board);
    this.remembersRoll = remembersRoll;
    this.sources = board.fields.slice();
    this.histories = new Array<RollHistory>(board.size).fill(FRESH);
  }

  compile(): StepTable {
    const { board, table } = this;
    this.addEntries();
    for (let step = 0; step < table.count; step++) this.addLinks(step);
    this.addTurnRules();
    table.landsAlike = board.chainArrows && !this.remembersRoll;
    table.finish();
    return table;
  }

  private addTurnRules(): void {
    const { board, table } = this;
    const { occupied, start, last } = board;
    for (const roll of board.againOn) table.givesAnother[roll - table.leastRoll] = 1;
    for (let field = 0; field < last; field++) {
      const { hold } = board.fields[field];
      table.waits[field] = Number(hold);
      table.contested[field] = Number(
        occupied !== "share" && !hold && !(occupied === "bump" && field === start),
      );
    }
    const othersGoTo = occupied === "swap" ? WHERE_MOVER_BEGAN : occupied === "bump" ? start : NOWHERE_ELSE;
    table.meeting = { moverReturns: occupied === "block", othersGoTo };
  }

  private addEntries(): void {
    const { board, table } = this;
    const { rolls } = board.dice;
    const { leastRoll, span, ownRows } = table;
    const mostRoll = leastRoll + span - 1;
    // In the shared row, only the sum of the field and the roll tells what happens.
    const canShare = !this.remembersRoll && !rolls.includes(0);
    table.sharedEntries = canShare ? board.last + span : 0;
    for (let field = 0; field < board.last; field++) {
      const { leaveOn, onRoll } = board.fields[field];
      const isUnhindered =
        upToStop(board, field, mostRoll) === mostRoll && (leastRoll > 0 || field + leastRoll >= board.start);
      const shares = canShare && !leaveOn && !onRoll && isUnhindered;
      table.rowOf[field] = shares ? field : table.sharedEntries + span * (ownRows.push(field) - 1);
    }
    const count = table.sharedEntries + span * ownRows.length;
    if (count > MOST_ENTRIES) throw tooLarge(MOST_ENTRIES, "pairs of a field and a roll");
    table.entries = new Int32Array(count).fill(STAYS);
    for (let at = Math.max(-leastRoll, 0); at < table.sharedEntries; at++)
      table.entries[at] = this.afterFreeMove(0, at + leastRoll, FRESH, STAYS);
    for (const field of ownRows) {
      for (const roll of rolls)
        table.entries[table.rowOf[field] + roll - leastRoll] = this.afterRoll(field, roll);
    }
  }

  private afterRoll(field: number, roll: number): Link {
    const { leaveOn, onRoll } = this.board.fields[field];
    const history = this.remembersRoll ? { ...FRESH, roll } : FRESH;
    const effect = onRoll?.get(roll);
    if (effect) return this.addStep(effect, field, history);
    return roll === 0 || leaveOn?.has(roll) === false ? STAYS : this.afterMove(field, roll, history, STAYS);
  }

  private afterMove(from: number, by: number, history: RollHistory, ifStaying: Link): Link {
    return this.afterFreeMove(from, upToStop(this.board, from, by), history, ifStaying);
  }

  private afterFreeMove(from: number, by: number, history: RollHistory, ifStaying: Link): Link {
    const to = landingField(this.board, from, by);
    if (to === STAYS_PUT) return ifStaying;
    const turnsBack = history.roll !== undefined && bounces(this.board, from, by);
    return this.landing(to, turnsBack ? { ...history, hasBounced: true } : history);
  }

  private landing(field: number, history: RollHistory): Link {
    const effect = this.board.fields[field];
    if (history === FRESH || !(sendsOn(effect) || effect.else)) return field;
    return this.once("landing", field, history, () => this.addStep(effect, field, history, true));
  }

  private addLinks(step: number): void {
    const { table } = this;
    const { links } = table;
    const source = this.sources[step];
    const field = table.fields[step];
    const history = this.histories[step];
    if ("cards" in source) for (const card of source.cards) links.push(this.addStep(card, field, history));
    else if (table.handLimit < Infinity && needsItsGain(source)) {
      table.changes[step] = { ...BARE_FIELD, gain: source.gain };
      links.push(this.addStep({ ...source, gain: NO_CARDS }, field, history));
    } else {
      links.push(this.onward(source, field, history));
      if (source.else) links.push(this.addStep(source.else, field, history));
      else if (source.need.length > 0) links.push(restOn(table.start, true));
    }
    table.firstLink.push(links.length);
  }

  private onward(effect: Effect, field: number, history: RollHistory): Link {
    const deck = deckOf(effect);
    if (deck) return this.once(deck, field, history, () => this.addStep(deck, field, history));
    const { arrow, move } = effect;
    const { roll, hasBounced, maySendOn } = history;
    const rest = restOn(field);
    // No roll leads to a step that repeats an unknown roll.
    if (!maySendOn || (move === "repeat" && roll === undefined)) return rest;
    const next = this.board.chainArrows ? history : { ...history, maySendOn: false };
    if (move !== undefined)
      return this.afterMove(field, lengthOfMove(move, roll ?? 0, hasBounced), next, rest);
    return arrow === NO_ARROW ? rest : this.landing(arrow, next);
  }

  private once(kind: Deck | "landing", field: number, history: RollHistory, add: () => number): number {
    const { leastRoll, size } = this.table;
    const offset = history.roll === undefined ? 0 : history.roll - leastRoll + 1;
    const key = (4 * offset + 2 * Number(history.hasBounced) + Number(history.maySendOn)) * size + field;
    const known = this.known.get(kind) ?? new Map<number, number>();
    const step = known.get(key) ?? add();
    this.known.set(kind, known.set(key, step));
    return step;
  }

  private addStep(source: Effect | Deck, field: number, history: RollHistory, lands = false): number {
    const { table } = this;
    if (table.count === MOST_STEPS)
      throw tooLarge(MOST_STEPS, "steps, counted for each field, card and repeated roll");
    const isDraw = "cards" in source;
    if (isDraw && source.isChoice) table.choices.set(table.count, source);
    table.fields.push(field);
    table.lands.push(lands);
    table.changes.push(isDraw ? BARE_FIELD : source);
    table.draws.push(isDraw ? source.lottery : undefined);
    this.histories.push(history);
    return this.sources.push(source) - 1;
  }
}

function needsItsGain({ gain, need }: Effect): boolean {
  return need.some(({ skill }) => gain.some((given) => given.skill === skill));
}

function tooLarge(limit: number, what: string): LimitError {
  return new LimitError(
    `the rules of this board are past the limit of ${formatCount(limit)} ${what}; use fewer fields, cards or faces`,
  );
}
