import { type Cards, type Choice, namedCards, type RaceBoard, type RaceGraph } from "@korak/core-ts";

export interface OptionWorth {
  /** Its label, "option 2" if it has none, or dice such as "d6". */
  name: string;
  /**
   * Alone: the mean turns still to play, this one included, or null if the option risks never finishing.
   * With two players: the mover's chance to win.
   */
  worth: number | null;
  /** Whether it is as good as the best, up to rounding, and no mere stall. */
  isBest: boolean;
  /** Alone, where no option makes sure of finishing: the best chance of it. */
  finishProbability?: number;
}

/** With two players, an option's worth depends on the other one. */
export interface OptionShare {
  name: string;
  /** Of the other's states in which the choice matters, the share in which this option is best. */
  share: number;
  /** Whether no option has a larger share. */
  isBest: boolean;
}

export interface Advice<Option = OptionWorth> {
  /** The name of the option to pick. */
  best: string;
  /** In the board's order. */
  options: Option[];
}

/** A state in which a player picks. */
export interface Situation {
  field: number;
  /** Those that some field needs. */
  cards: Cards;
  /** The dice before a roll, or the effect of a `choose` within one. */
  choice: "dice" | "effect";
  /** What the roll has brought so far, if anything. */
  turnsToMiss?: number;
  again?: true;
}

export type PolicyEntry<Option = OptionWorth> = Situation & Advice<Option>;

/** An option that is never worth picking. `field` is null for dice. */
export interface NeverBest {
  field: number | null;
  option: string;
}

export function situationOf(board: RaceBoard, graph: RaceGraph, state: number, { deck }: Choice): Situation {
  graph.load(state);
  const { field, turnsToMiss, again, skills, values } = graph;
  const held = skills.map((skill) => ({ skill, count: values[skill] })).filter(({ count }) => count > 0);
  const cards = namedCards(board, held);
  if (!deck) return { field, cards, choice: "dice" };
  return { field, cards, choice: "effect", ...(turnsToMiss > 0 && { turnsToMiss }), ...(again && { again }) };
}

/** Along the track, and on one field by the number of cards. */
export function inOrder<Entry extends Situation>(entries: Entry[]): Entry[] {
  const held = ({ cards }: Situation) => Object.values(cards).reduce((sum, count) => sum + count, 0);
  return entries.sort((a, b) => a.field - b.field || b.choice.localeCompare(a.choice) || held(a) - held(b));
}

/** The options that are best in no state where their choice matters. The dice are one choice on all fields. */
export function neverBest(policy: PolicyEntry<OptionWorth | OptionShare>[]): NeverBest[] {
  const choices = new Map<string, { field: number | null; unused: Set<string> }>();
  for (const { field, choice, options } of policy) {
    const isUsed = options.map((it) => ("share" in it ? it.share > 0 : it.isBest));
    if (options.every((it) => ("share" in it ? it.share === 1 : it.isBest))) continue;
    const names = options.map(({ name }) => name);
    const key = choice === "dice" ? "" : JSON.stringify([field, names]);
    const known = choices.get(key) ?? { field: choice === "dice" ? null : field, unused: new Set(names) };
    for (const [at, name] of names.entries()) if (isUsed[at]) known.unused.delete(name);
    choices.set(key, known);
  }
  return [...choices.values()].flatMap(({ field, unused }) =>
    [...unused].map((option) => ({ field, option })),
  );
}
