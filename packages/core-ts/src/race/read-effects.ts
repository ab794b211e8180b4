import { formatCount, InputError, LimitError, type Path, quote } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import {
  type ChanceCardDefinition,
  type EffectDefinition,
  type FieldDefinition,
  WAYS_ON,
  type Weight,
} from "./definition.ts";
import type { Dice } from "./dice.ts";
import {
  BARE_FIELD,
  bareField,
  type CardCount,
  changesNothing,
  type Deck,
  type Effect,
  type Field,
  NO_ARROW,
  NO_CARDS,
  sendsOn,
} from "./effects.ts";
import { Lottery } from "./lottery.ts";
import { checkShape } from "./schema.ts";

/** Where an effect is written: in the words of a message, and as the keys that lead to it. */
interface Place {
  owner: string;
  path: Path;
}

/** A mention of a skill, for warnings. */
export interface Mention extends Place {
  skill: number;
  key: "gain" | "need";
  hasElse: boolean;
}

/** A nested effect adds one key to the path, and a card two. This bounds every recursion over effects. */
const LONGEST_PATH = 28;
const LISTED_DECKS = 8;

/** Checks the fields and decks of one board, and numbers its skills. */
export class EffectReader {
  readonly skills: Map<string, number>;
  /** The first mention of each skill under each key. */
  readonly mentions = new Map<string, Mention>();
  readonly decks: Map<string, Deck>;
  readonly fields: Field[];
  /** Whether any field or card has a move that repeats the roll. */
  repeatsRoll: boolean;
  /** Equal lists are one object, so that a walk over a long track finds them in the cache. */
  private readonly cardLists = new Map<string, readonly CardCount[]>();
  private readonly track: { start: number; last: number; dice: Dice };

  /** With a `base`, `fields` replace some of its own. */
  constructor(
    track: EffectReader["track"],
    fields: Record<string, unknown>,
    decks: Record<string, unknown>,
    base?: EffectReader,
  ) {
    this.track = track;
    this.skills = new Map(base?.skills);
    this.decks = new Map(base?.decks);
    this.fields = base?.fields.slice() ?? new Array<Field>(track.last + 1).fill(BARE_FIELD);
    this.repeatsRoll = base?.repeatsRoll ?? false;
    // A card may name any deck, its own too, so all decks exist before any is read.
    const unread = Object.entries(decks).map(([name, cards]) => {
      const deck = {} as Deck;
      this.decks.set(name, deck);
      return { deck, name, cards };
    });
    for (const key of Object.keys(fields)) this.readField(key, fields[key]);
    for (const { deck, name, cards } of unread) {
      Object.assign(deck, this.readDeck(cards, { owner: `the deck ${quote(name)}`, path: ["decks", name] }), {
        name,
      });
    }
  }

  private readField(key: string, definition: unknown): void {
    const { start, last, dice } = this.track;
    const place = { owner: `field ${key}`, path: ["fields", key] };
    const { path } = place;
    const number = Number(key);
    if (!/^(0|[1-9]\d*)$/.test(key) || number > last) {
      throw new InputError(`there is no field ${quote(key)}: ${rangeOfFields(last)}`, { path });
    }
    checkShape<FieldDefinition>("field", definition, place.owner, path);
    const field = this.readEffect(definition, place);
    const { leaveOn, onRoll = {}, hold = false, stop = false } = definition;
    field.hold = hold;
    field.stop = stop;
    if (leaveOn) field.leaveOn = readRolls(dice, leaveOn, `"leaveOn" of field ${key}`, [...path, "leaveOn"]);
    const byRoll = Object.entries(onRoll).map(([roll, effect]): [number, Effect] => {
      const inner = { owner: `"onRoll" ${roll} of field ${key}`, path: [...path, "onRoll", roll] };
      const value = /^(0|-?[1-9]\d*)$/.test(roll) ? Number(roll) : (roll as never);
      dice.requireRoll(value, `"onRoll" of field ${key}: `, inner);
      checkShape<EffectDefinition>("effect", effect, inner.owner, inner.path);
      return [value, this.readEffect(effect, inner)];
    });
    if (byRoll.length > 0) field.onRoll = new Map(byRoll.sort(([a], [b]) => a - b));

    if (stop && (number === 0 || number === start || number === last)) {
      const role = number === start ? "the start" : number === last ? "the last field" : "the first field";
      const mend =
        number === last ? 'to end every roll there, set "overshoot" to "win"' : "put it on a later field";
      throw new InputError(`field ${key} is ${role}, which cannot have "stop"; ${mend}`, {
        path: [...path, "stop"],
      });
    }
    const acts = !changesNothing(field) || sendsOn(field) || hold || stop;
    const rulesRolls = field.leaveOn !== undefined || field.onRoll !== undefined;
    if (number === last && (acts || rulesRolls)) {
      throw new InputError(
        `field ${key} is the last field, which can have no cards and no arrow, only a label`,
        { path },
      );
    }
    if (acts && (number === 0 || number === start)) {
      const role = number === start ? "the start" : "the first field";
      throw new InputError(
        `field ${key} is ${role}, which can have no cards and no arrow, only label, leaveOn and onRoll`,
        { path },
      );
    }
    this.fields[number] = acts || rulesRolls || field.label !== undefined ? field : BARE_FIELD;
  }

  private readEffect(definition: EffectDefinition, { owner, path }: Place) {
    const { last } = this.track;
    const { label, skip = 0, again = false, arrow = NO_ARROW, move, chance, choose } = definition;
    const at = (key: string) => ({ path: [...path, key] });
    if (path.length > LONGEST_PATH) {
      throw new LimitError(
        `the effects of ${quote(path[1])} are nested past the limit; give the inner cards a name in "decks"`,
        { path },
      );
    }
    const [first, second] = WAYS_ON.filter((key) => definition[key] !== undefined);
    if (second) {
      throw new InputError(
        `${owner} has both "${first}" and "${second}"; an effect sends a player on in one way only`,
        at(second),
      );
    }
    if (arrow > last) {
      throw new InputError(
        `the arrow on ${owner} points to ${arrow}, but ${rangeOfFields(last)}`,
        at("arrow"),
      );
    }
    if (skip > LIMITS.skip) {
      throw new LimitError(
        `"skip" of ${owner} is past the limit of ${formatCount(LIMITS.skip)} turns`,
        at("skip"),
      );
    }
    const gain = this.countCards(definition, "gain", { owner, path });
    const need = this.countCards(definition, "need", { owner, path });
    const effect = Object.assign(bareField(), { label, gain, need, skip, again, arrow, move });
    this.repeatsRoll ||= move === "repeat";
    if (definition.else !== undefined) {
      const inner = { owner: `"else" of ${owner}`, ...at("else") };
      if (need.length === 0) throw new InputError(`${owner} has "else" but no "need" that could fail`, inner);
      checkShape<EffectDefinition>("effect", definition.else, inner.owner, inner.path);
      effect.else = this.readEffect(definition.else, inner);
    }
    if (typeof chance === "string") effect.chance = this.namedDeck(chance, { owner, ...at("chance") });
    else if (chance)
      effect.chance = this.readDeck(chance, { owner: `"chance" of ${owner}`, ...at("chance") });
    if (choose) effect.choose = this.readChoice(choose, { owner: `"choose" of ${owner}`, ...at("choose") });
    return effect;
  }

  private namedDeck(name: string, { owner, path }: Place): Deck {
    const deck = this.decks.get(name);
    if (deck) return deck;
    const known = [...this.decks.keys()].slice(0, LISTED_DECKS).map(quote).join(", ");
    const hint = known ? `the decks are ${known}` : 'list its cards in "decks"';
    throw new InputError(`${owner} draws from the unknown deck ${quote(name)}; ${hint}`, { path });
  }

  private readDeck(list: unknown, { owner, path }: Place): Deck {
    if (!Array.isArray(list) || list.length === 0) {
      throw new InputError(
        `${owner} must be a list of one or more cards, such as [{"move": 3}, {"skip": 1}]`,
        { path },
      );
    }
    const weights: Weight[] = [];
    const cards = Array.from(list, (card: unknown, at) => {
      const inner = { owner: `card ${at + 1} of ${owner}`, path: [...path, at] };
      checkShape<ChanceCardDefinition>("card", card, inner.owner, inner.path);
      weights.push(card.weight ?? 1);
      return this.readEffect(card, inner);
    });
    return { isChoice: false, name: undefined, cards, weights, lottery: new Lottery(weights, { path }) };
  }

  private readChoice(list: readonly unknown[], { owner, path }: Place): Deck {
    if (list.length === 0) {
      throw new InputError(`${owner} is empty; list the options, such as [{"move": 3}, {"gain": "key"}]`, {
        path,
      });
    }
    const cards = Array.from(list, (option, at) => {
      const inner = { owner: `option ${at + 1} of ${owner}`, path: [...path, at] };
      checkShape<EffectDefinition>("effect", option, inner.owner, inner.path);
      return this.readEffect(option, inner);
    });
    const weights = cards.map(() => 1);
    return { isChoice: true, name: undefined, cards, weights, lottery: new Lottery(weights, { path }) };
  }

  private countCards(definition: EffectDefinition, key: Mention["key"], place: Place): readonly CardCount[] {
    const { skills, mentions } = this;
    const names = definition[key];
    if (names === undefined) return NO_CARDS;
    const cards: { skill: number; count: number }[] = [];
    for (const name of typeof names === "string" ? [names] : names) {
      const skill = skills.get(name) ?? skills.size;
      if (skill === LIMITS.skills) {
        throw new LimitError(
          `${quote(name)} on ${place.owner} is past the limit of ${LIMITS.skills} skills`,
          place,
        );
      }
      skills.set(name, skill);
      const held = cards.find((card) => card.skill === skill);
      if (held) held.count++;
      else {
        cards.push({ skill, count: 1 });
        if (!mentions.has(key + skill))
          mentions.set(key + skill, { ...place, skill, key, hasElse: definition.else !== undefined });
      }
    }
    const content = cards.map(({ skill, count }) => `${skill}:${count}`).join();
    if (!this.cardLists.has(content)) this.cardLists.set(content, cards);
    return this.cardLists.get(content) as CardCount[];
  }
}

/** The rolls in rising order, each once. */
export function readRolls(dice: Dice, rolls: readonly number[], owner: string, path: Path): Set<number> {
  for (const [at, roll] of rolls.entries()) dice.requireRoll(roll, `${owner}: `, { path: [...path, at] });
  return new Set([...rolls].sort((a, b) => a - b));
}

function rangeOfFields(last: number): string {
  return `fields run from 0 to ${last}; the size counts field 0 too`;
}
