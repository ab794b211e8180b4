// Which single edits a designer would print, and how much each changes the board.
import type { EffectDefinition, FieldDefinition, RaceBoard, RaceBoardDefinition } from "@korak/core-ts";
import type { BoardEdit } from "./edits.ts";

/** An arrow or a move, be it a field's own or that of a failed check, a chance card or an option. */
interface Jump {
  from: number;
  to: number;
}

/** One field of an edit. */
interface Change {
  field: number;
  old: FieldDefinition;
  fresh: FieldDefinition;
}

/** The fields that give one skill, and those that need it. */
interface CardFields {
  gain: number[];
  need: number[];
}

const SHORTEST_JUMP = 2;
/** A dragon that sends a player back two fields in place of ten is no dragon. */
const MOST_SHRINKING = 3;
/** Of turns to miss on one field, and of its cards of one skill. */
const MOST_ALIKE = 2;
/** What a change counts for, where a jump over the whole track counts 1. */
const SIZES = { adjusted: 0.05, moved: 0.1, addedOrRemoved: 0.2, crowded: 0.6 };
const CARD_KEYS = ["gain", "need"] as const;
const BARE: FieldDefinition = {};

const effectKeys = (field: FieldDefinition) => Object.keys(field).filter((key) => key !== "label");
const cardsOf = (cards: EffectDefinition["gain"]) => (typeof cards === "string" ? [cards] : (cards ?? []));
const spanOf = ({ from, to }: Jump) => Math.abs(to - from);
const sendsHome = (field: FieldDefinition) => field.need !== undefined && !field.else;

export const hasEffect = (field: FieldDefinition) => effectKeys(field).length > 0;

/** Whether a field's keys are one idea, of which no part may be added or taken away. */
export const isWhole = (field: FieldDefinition) =>
  hasEffect(field) && Boolean(field.label || field.else || field.stop);

/** How many of each thing a field has: of each key, or of each skill under a key. */
function amountsOn(field: FieldDefinition): Map<string, number> {
  const amounts = new Map<string, number>();
  for (const key of effectKeys(field)) {
    const names =
      key === "gain" || key === "need" ? cardsOf(field[key]).map((skill) => `${key} ${skill}`) : [key];
    for (const name of names)
      amounts.set(name, (amounts.get(name) ?? 0) + (key === "skip" ? (field.skip ?? 0) : 1));
  }
  return amounts;
}

const hasSameParts = ({ old, fresh }: Change) =>
  [...amountsOn(old).keys()].sort().join() === [...amountsOn(fresh).keys()].sort().join();

/** Checks that come before every card, and cards that come after every check. */
function idleCount({ gain, need }: CardFields): number {
  const firstCard = gain.reduce((a, b) => Math.min(a, b), Infinity);
  const lastCheck = need.reduce((a, b) => Math.max(a, b), -Infinity);
  return (
    need.filter((field) => field <= firstCard).length + gain.filter((field) => field >= lastCheck).length
  );
}

export class Design {
  private readonly board: RaceBoard;
  private readonly definition: RaceBoardDefinition;
  private readonly track: number;
  /** The fields that jumps lead to. */
  private readonly ends = new Set<number>();
  /** Of those, the ones where a picture shows an arrow's tip. */
  private readonly tips = new Set<number>();
  /** Both ends of an arrow that leads to a whole field, as from a hut with boots to the ford that needs them. */
  private readonly linked = new Set<number>();
  private readonly gates: number[] = [];
  private readonly cardFields = new Map<string, CardFields>();
  /** The last field on which a new check may send a player back to the start. */
  private lastForCheck: number;

  constructor(board: RaceBoard) {
    this.board = board;
    this.definition = board.toJSON();
    this.track = board.last - board.start;
    this.lastForCheck = board.start + this.track / 2;
    for (const skill of board.skills) this.cardFields.set(skill, { gain: [], need: [] });
    for (const [number, definition] of Object.entries(this.definition.fields ?? {})) {
      const field = Number(number);
      for (const { to } of this.jumpsOf(field, definition)) this.ends.add(to);
      const { arrow } = definition;
      if (arrow !== undefined) this.tips.add(arrow);
      if (arrow !== undefined && isWhole(this.on(arrow))) this.linked.add(field).add(arrow);
      if (definition.stop) this.gates.push(field);
      if (sendsHome(definition)) this.lastForCheck = Math.max(this.lastForCheck, field);
      for (const key of CARD_KEYS)
        for (const skill of this.skillsOf(definition, key)) this.cardFields.get(skill)?.[key].push(field);
    }
  }

  on(field: number): FieldDefinition {
    return this.definition.fields?.[field] ?? BARE;
  }

  allows(edit: BoardEdit): boolean {
    const changes = this.changesOf(edit);
    const { gone, drawn } = this.changedJumps(changes);
    return (
      drawn.every((jump, at) => this.allowsJump(jump, gone[at], edit.fields)) &&
      changes.every((change) => this.allowsChange(change, changes.length > 1)) &&
      this.keepsCardsOfUse(changes)
    );
  }

  /** A quick test of a new arrow, which rules most out before their edits are made. */
  mayAddJump(from: number, to: number): boolean {
    return !this.ends.has(from) && this.allowsJump({ from, to }, undefined, {});
  }

  /** From about 0.1, for an arrow that ends a little further on, to over 1, for a long new one in a crowded place. */
  sizeOf(edit: BoardEdit): number {
    const changes = this.changesOf(edit);
    const { gone, drawn } = this.changedJumps(changes);
    const isCrowded = changes.some(
      (it) => hasEffect(it.old) && amountsOn(it.fresh).size > amountsOn(it.old).size,
    );
    const sharesTip = drawn.some(({ to }, at) => this.tips.has(to) && to !== gone[at]?.to);
    const crowding = isCrowded || sharesTip ? SIZES.crowded : 0;
    const [first, second] = changes;
    if (second) return SIZES.moved + crowding + (2 * Math.abs(first.field - second.field)) / this.track;
    const shift = Math.abs((drawn[0]?.to ?? first.field) - (gone[0]?.to ?? first.field)) / this.track;
    if (hasSameParts(first)) return SIZES.adjusted + crowding + shift;
    return SIZES.addedOrRemoved + crowding + shift;
  }

  /** `old` is the jump that this one takes the place of. */
  private allowsJump(jump: Jump, old: Jump | undefined, fields: BoardEdit["fields"]): boolean {
    const { from, to } = jump;
    const shortest = old
      ? Math.max(Math.min(SHORTEST_JUMP, spanOf(old)), spanOf(old) / MOST_SHRINKING)
      : SHORTEST_JUMP;
    if (spanOf(jump) < shortest || spanOf(jump) > this.track / 2) return false;
    if (to < this.board.start || to >= this.board.last || hasEffect(fields[to] ?? this.on(to))) return false;
    if (old && old.to > old.from !== to > from) return false;
    const passes = (it: Jump, gate: number) => (it.from - gate) * (it.to - gate) < 0;
    return this.gates.every((gate) => !passes(jump, gate) || (old && passes(old, gate)));
  }

  private allowsChange(change: Change, isOneOfTwo: boolean): boolean {
    const { field, old, fresh } = change;
    const sendsFarHome = sendsHome(fresh) && !sendsHome(old) && field > this.lastForCheck;
    const takesMore = !this.ends.has(field) && !sendsFarHome;
    if (!hasEffect(old)) return takesMore;
    if (this.linked.has(field) && !(hasSameParts(change) && fresh.arrow === old.arrow)) return false;
    if (isWhole(old)) {
      if (!hasEffect(fresh)) return !fresh.label && !old.stop;
      if (isOneOfTwo || !hasSameParts(change)) return false;
    }
    const had = amountsOn(old);
    const grown = [...amountsOn(fresh)].filter(([name, amount]) => amount > (had.get(name) ?? 0));
    if (grown.length === 0) return true;
    if (!takesMore) return false;
    const holdsOnlyCards = effectKeys(old).every((key) => key === "gain" || key === "need");
    const most = (name: string) =>
      name === "skip" ? MOST_ALIKE : Math.min(MOST_ALIKE, this.board.handLimit);
    return grown.every(([name, amount]) => amount <= most(name) && (had.has(name) || holdsOnlyCards));
  }

  private keepsCardsOfUse(changes: Change[]): boolean {
    if (this.cardFields.size === 0) return true;
    const skills = changes.flatMap(({ old, fresh }) =>
      CARD_KEYS.flatMap((key) => [...cardsOf(old[key]), ...cardsOf(fresh[key])]),
    );
    return [...new Set(skills)].every((skill) => {
      const before = this.cardFields.get(skill) as CardFields;
      const [gain, need] = CARD_KEYS.map((key) => [
        ...before[key].filter((field) => changes.every((it) => it.field !== field)),
        ...changes.filter(({ fresh }) => this.skillsOf(fresh, key).has(skill)).map(({ field }) => field),
      ]);
      return idleCount({ gain, need }) <= idleCount(before);
    });
  }

  private changesOf({ fields }: BoardEdit): Change[] {
    return Object.entries(fields).map(([key, fresh]) => ({
      field: Number(key),
      old: this.on(Number(key)),
      fresh,
    }));
  }

  private changedJumps(changes: Change[]): { gone: Jump[]; drawn: Jump[] } {
    const gone = changes.flatMap(({ field, old }) => this.jumpsOf(field, old));
    const drawn: Jump[] = [];
    for (const jump of changes.flatMap(({ field, fresh }) => this.jumpsOf(field, fresh))) {
      const same = gone.findIndex(({ from, to }) => from === jump.from && to === jump.to);
      if (same < 0) drawn.push(jump);
      else gone.splice(same, 1);
    }
    return { gone, drawn };
  }

  /** A move that repeats the roll has no one end, and is left out. */
  private jumpsOf(from: number, definition: FieldDefinition): Jump[] {
    if (definition === BARE) return [];
    const { start, last, overshoot } = this.board;
    const jumps: Jump[] = [];
    for (const { arrow, move } of this.effectsIn(definition)) {
      if (arrow !== undefined) jumps.push({ from, to: arrow });
      if (typeof move !== "number") continue;
      const to = from + move > last && overshoot === "bounce" ? 2 * last - from - move : from + move;
      jumps.push({ from, to: Math.max(to, start) });
    }
    return jumps;
  }

  private skillsOf(definition: FieldDefinition, key: keyof CardFields): Set<string> {
    return new Set([...this.effectsIn(definition)].flatMap((effect) => cardsOf(effect[key])));
  }

  /** A field's own effect, and all that can act in its place. A set, since a deck's card can draw from that deck. */
  private effectsIn(definition: FieldDefinition): Set<EffectDefinition> {
    const effects = new Set<EffectDefinition>([definition, ...Object.values(definition.onRoll ?? {})]);
    for (const { else: otherwise, chance = [], choose = [] } of effects) {
      const cards = typeof chance === "string" ? (this.definition.decks?.[chance] ?? []) : chance;
      for (const effect of [...cards, ...choose]) effects.add(effect);
      if (otherwise) effects.add(otherwise);
    }
    return effects;
  }
}
