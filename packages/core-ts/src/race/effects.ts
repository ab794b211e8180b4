// The checked form of what fields and chance cards do, and the way back to a file's form.
import type { ChanceCardDefinition, EffectDefinition, FieldDefinition, Weight } from "./definition.ts";
import type { Lottery } from "./lottery.ts";

/** Some cards of one skill; `skill` is an index into the board's `skills`. */
export interface CardCount {
  readonly skill: number;
  readonly count: number;
}

/** What an effect does to the player besides moving them. Each list names a skill at most once. */
export interface Change {
  readonly gain: readonly CardCount[];
  readonly need: readonly CardCount[];
  readonly skip: number;
  readonly again: boolean;
}

export interface Effect extends Change {
  readonly label: string | undefined;
  readonly else: Effect | undefined;
  readonly arrow: number;
  readonly move: number | "repeat" | undefined;
  readonly chance: Deck | undefined;
  readonly choose: Deck | undefined;
}

/** Effects of which one acts: chance cards, or the options of a choice, which all weigh the same. */
export interface Deck {
  readonly isChoice: boolean;
  /** Undefined for a list that is written in place. */
  readonly name: string | undefined;
  readonly cards: readonly Effect[];
  /** As written. */
  readonly weights: readonly Weight[];
  readonly lottery: Lottery;
}

export interface Field extends Effect {
  readonly leaveOn: ReadonlySet<number> | undefined;
  readonly onRoll: ReadonlyMap<number, Effect> | undefined;
  readonly hold: boolean;
  readonly stop: boolean;
}

export const NO_ARROW = -1;

export const NO_CARDS: readonly CardCount[] = [];

/** Every effect is made here, so that all have one shape for V8. */
export const bareField = (): { -readonly [Key in keyof Field]: Field[Key] } => ({
  label: undefined,
  gain: NO_CARDS,
  need: NO_CARDS,
  else: undefined,
  skip: 0,
  again: false,
  arrow: NO_ARROW,
  move: undefined,
  chance: undefined,
  choose: undefined,
  leaveOn: undefined,
  onRoll: undefined,
  hold: false,
  stop: false,
});

export const BARE_FIELD: Field = bareField();

export function changesNothing({ gain, need, skip, again }: Change): boolean {
  return gain.length === 0 && need.length === 0 && skip === 0 && !again;
}

export function deckOf(effect: Effect): Deck | undefined {
  return effect.chance ?? effect.choose;
}

export function sendsOn(effect: Effect): boolean {
  return effect.arrow !== NO_ARROW || effect.move !== undefined || deckOf(effect) !== undefined;
}

function effectDefinition(effect: Effect, skills: readonly string[]): EffectDefinition {
  const { label, gain, need, skip, again, arrow, move, chance, choose } = effect;
  const names = (cards: readonly CardCount[]) =>
    cards.flatMap(({ skill, count }) => new Array<string>(count).fill(skills[skill]));
  return {
    ...(label !== undefined && { label }),
    ...(gain.length > 0 && { gain: names(gain) }),
    ...(need.length > 0 && { need: names(need) }),
    ...(effect.else && { else: effectDefinition(effect.else, skills) }),
    ...(skip > 0 && { skip }),
    ...(again && { again }),
    ...(arrow !== NO_ARROW && { arrow }),
    ...(move !== undefined && { move }),
    ...(chance && { chance: chance.name ?? deckDefinition(chance, skills) }),
    ...(choose && { choose: deckDefinition(choose, skills) }),
  };
}

export function deckDefinition({ cards, weights }: Deck, skills: readonly string[]): ChanceCardDefinition[] {
  return cards.map((card, at) => ({
    ...effectDefinition(card, skills),
    ...(weights[at] !== 1 && { weight: weights[at] }),
  }));
}

export function fieldDefinition(field: Field, skills: readonly string[]): FieldDefinition {
  const { leaveOn, onRoll, hold, stop } = field;
  const byRoll = [...(onRoll ?? [])].map(([roll, effect]) => [roll, effectDefinition(effect, skills)]);
  return {
    ...effectDefinition(field, skills),
    ...(leaveOn && { leaveOn: [...leaveOn] }),
    ...(onRoll && { onRoll: Object.fromEntries(byRoll) }),
    ...(hold && { hold }),
    ...(stop && { stop }),
  };
}
