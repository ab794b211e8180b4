// What an effect tells a player to do, in words for the board and for its rules.
import {
  type CardCount,
  countOf,
  type Deck,
  type Dice,
  type Effect,
  type Field,
  formatCount,
  NO_ARROW,
  type RaceBoard,
} from "@korak/core-ts";
import { withinReason } from "../drawing/text.ts";

export const MOST_LISTED = 100;
const DIE_FACES = 6;

/** Only a list that nobody would read is cut short. */
function abridged<Item>(items: readonly Item[], word: (item: Item, at: number) => string): string[] {
  const words = items.slice(0, MOST_LISTED).map(word);
  return items.length > MOST_LISTED ? [...words, `${formatCount(items.length - MOST_LISTED)} more`] : words;
}

/** `1, 2 or 6` */
export function listOf<Item>(
  items: readonly Item[],
  word: (item: Item, at: number) => string,
  last = "or",
): string {
  return joined(abridged(items, word), last);
}

export function joined(words: string[], last: string): string {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}` : words.join("");
}

export const signed = (number: number) => String(number).replace("-", "−");
export const listRolls = (rolls: Iterable<number>) => listOf([...rolls], signed);

/** What the rules list of one die: every face if they are equally likely, and otherwise each roll once. */
export function listedFaces({ definition, rolls }: Dice): readonly number[] {
  if (typeof definition === "string") return [];
  return "faces" in definition && !definition.weights ? definition.faces : rolls;
}

export function nameSkill({ skills }: RaceBoard, { skill, count }: CardCount): string {
  return `${count > 1 ? `${formatCount(count)} × ` : ""}${withinReason(skills[skill])}`;
}

/** What follows a check that is passed, but for a draw from cards that have no name. */
export function outcomesOf(board: RaceBoard, { skip, again, arrow, move, chance }: Effect): string[] {
  return [
    skip > 0 && `miss ${skip === 1 ? "a turn" : countOf(skip, "turn")}`,
    arrow !== NO_ARROW && (arrow === board.start ? "back to Start" : `go to ${arrow}`),
    move === "repeat" && "move again",
    typeof move === "number" && (move < 0 ? `back ${-move}` : `forward ${move}`),
    chance?.name !== undefined && `draw a card: ${withinReason(chance.name)}`,
    again && "roll again",
  ].filter((it) => it !== false);
}

export function sentenceOf(phrase: string): string {
  return `${phrase[0].toUpperCase()}${phrase.slice(1)}.`;
}

/** Without `listsOptions`, the options of its own `choose` are left for the caller to list. */
export function tellEffect(board: RaceBoard, effect: Effect, listsOptions = true): string {
  const { label, gain, need, chance, choose } = effect;
  const cards = (list: readonly CardCount[]) => listOf(list, (it) => nameSkill(board, it), "and");
  const outcomes = outcomesOf(board, effect);
  if (chance && chance.name === undefined) {
    const { how, cards } = tellDeck(board, chance);
    outcomes.push(`${how} (${cards.join("; ")})`);
  }
  if (choose) outcomes.push(`choose one${listsOptions ? ` (${listOptions(board, choose).join("; ")})` : ""}`);
  const taking = gain.length > 0 ? [`take ${cards(gain)}`] : [];
  const paying = need.length > 0 ? [`pay ${cards(need)}`] : [];
  const otherwise =
    need.length > 0
      ? ` (if not: ${effect.else ? tellEffect(board, effect.else) : "back to Start, end of turn"})`
      : "";
  const steps = [...taking, ...paying, ...outcomes].join(", ") || "nothing happens";
  return `${label ? `“${withinReason(label)}”, ` : ""}${steps}${otherwise}`;
}

export function listOptions(board: RaceBoard, { cards }: Deck): string[] {
  return abridged(cards, (option, at) => `${at === 0 ? "either" : "or"} ${tellEffect(board, option)}`);
}

/** An ordinary die stands in for the cards where it gives the same chances. */
export function isDrawnByDie({ lottery }: Deck): boolean {
  return DIE_FACES % lottery.tickets === 0;
}

export function tellDeck(board: RaceBoard, deck: Deck) {
  const {
    cards,
    lottery: { weights, tickets },
  } = deck;
  const byDie = isDrawnByDie(deck);
  let face = 0;
  const tellCard = (card: Effect, at: number) => {
    if (!byDie) return `${formatCount(weights[at])} × ${tellEffect(board, card)}`;
    const first = face + 1;
    face += (weights[at] * DIE_FACES) / tickets;
    return `${first}${face > first ? `–${face}` : ""}: ${tellEffect(board, card)}`;
  };
  const ways = [
    (!byDie || deck.name !== undefined) && "draw one of these cards and shuffle it back",
    byDie && "roll one ordinary die",
  ];
  const how = ways.filter(Boolean).join(", or ");
  return { how, cards: abridged(cards, tellCard) };
}

/** All that a field does, in sentences. */
export function tellField(board: RaceBoard, field: Field, listsOptions = true): string {
  const { label, leaveOn, onRoll, hold, stop } = field;
  const landing = tellEffect(board, { ...field, label: undefined }, listsOptions);
  const onRolls = abridged(
    [...(onRoll ?? [])],
    ([roll, effect]) =>
      `If you roll ${signed(roll)} here, do not move. Instead: ${tellEffect(board, effect)}.`,
  );
  return [
    label && `“${withinReason(label)}”.`,
    stop && "Stop here.",
    landing !== "nothing happens" && sentenceOf(landing),
    hold && "Wait here until another player comes.",
    leaveOn && (leaveOn.size > 0 ? `You need ${listRolls(leaveOn)} to leave.` : "No roll lets you leave."),
    ...onRolls,
  ]
    .filter(Boolean)
    .join(" ");
}
