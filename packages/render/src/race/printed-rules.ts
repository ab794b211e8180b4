// The rules of core-ts/race/rules.ts in sentences, each only where the board can meet it. key.ts explains the marks.
import {
  changesNothing,
  countOf,
  type Dice,
  type Field,
  NO_ARROW,
  type RaceBoard,
  sendsOn,
} from "@korak/core-ts";
import { formatValue } from "../drawing/text.ts";
import { ICONS } from "./icons.ts";
import type { Paragraph } from "./key.ts";
import { isDrawnByDie, listedFaces, listOf, listRolls, signed } from "./phrases.ts";
import { reachedEffects } from "./reached-effects.ts";

const OVERSHOOT = {
  stay: "You need the exact number: if you roll too much, stay put, and nothing happens.",
  win: "You do not need the exact number.",
  bounce: "If you roll too much, count to the goal and go back by the rest.",
};
const OCCUPIED = {
  share: "Any number of players may share a field.",
  block:
    "If your move ends on a field that is taken, even on Start, go back to where you rolled. Your turn is over.",
  swap: "If your move ends on other players, even on Start, they go to the field where you rolled.",
  bump: "If your move ends on other players, they go back to Start.",
};

export function printedRulesOf(board: RaceBoard): Paragraph[] {
  const has = traitsOf(board);
  const paragraphs: [icon: string, sentences: (string | false)[]][] = [
    [ICONS.die(), moving(board, has)],
    [ICONS.again(), rollingAgain(board, has)],
    [ICONS.skip(), missingTurns(has)],
    [ICONS.goal(), finishing(board, has)],
    [ICONS.players(), meeting(board, has)],
  ];
  return paragraphs
    .map(([icon, sentences]) => ({ icon, text: sentences.filter(Boolean).join(" ") }))
    .filter(({ text }) => text !== "");
}

type Traits = ReturnType<typeof traitsOf>;

function traitsOf(board: RaceBoard) {
  const { fields, dice, overshoot, start, last } = board;
  const { effects, decks } = reachedEffects(board);
  const acts = (field: Field) => !changesNothing(field) || sendsOn(field) || field.hold;
  const moves = effects.flatMap(({ move }) => move ?? []);
  const longestMove = moves.reduce<number>((most, it) => Math.max(most, it === "repeat" ? 0 : it), 0);
  const actingFields = fields.some(acts);
  return {
    actingFields,
    chains: effects.some(({ arrow, move }) =>
      arrow === NO_ARROW ? move !== undefined && actingFields : acts(fields[arrow]),
    ),
    movesForward: longestMove > 0 || moves.includes("repeat"),
    waysBack:
      dice.rolls[0] < 0 ||
      moves.some((it) => (it === "repeat" ? overshoot === "bounce" : it < 0)) ||
      (overshoot === "bounce" && Math.max(longestMove, dice.rolls[dice.rolls.length - 1]) > last - start + 1),
    arrowsBehindStart: effects.some(({ arrow }) => arrow !== NO_ARROW && arrow < start),
    cards: effects.some(({ gain }) => gain.length > 0),
    restarts: effects.some((it) => it.need.length > 0 && !it.else),
    skips: effects.some(({ skip }) => skip > 0),
    skipsThatSendOn: effects.some((it) => it.skip > 0 && sendsOn(it)),
    agains: effects.some(({ again }) => again),
    againsThatSendOn: effects.some((it) => it.again && sendsOn(it)),
    holds: fields.some(({ hold }) => hold),
    stops: fields.some(({ stop }) => stop),
    decksByDie: decks.some(isDrawnByDie),
    rollsThatStay:
      overshoot === "stay" || dice.rolls.includes(0) || fields.some((it) => it.leaveOn ?? it.onRoll),
  };
}

function moving(board: RaceBoard, has: Traits) {
  const { rolls } = board.dice;
  return [
    `Everyone begins on Start. Take turns to ${tellDice(board.dice)}, and move that many fields along the green arrows.`,
    board.dice.options.length > 1 && "Choose your dice anew before each roll.",
    rolls.includes(0) && "On a 0 you stay, and nothing happens.",
    rolls[0] < 0 && "A minus takes you back.",
    has.waysBack && "You never move back behind Start.",
    has.waysBack && has.arrowsBehindStart && "If you are behind it already, moving back puts you on Start.",
    has.actingFields && `Fields that you pass do nothing${has.stops ? ", but mind each STOP" : ""}.`,
    has.chains &&
      (board.chainArrows
        ? "If you are sent to another field, by whatever rule, do what it says too."
        : "If you are sent to another field, by whatever rule, do what it says, but it cannot send you on."),
  ];
}

function rollingAgain({ againOn }: RaceBoard, has: Traits) {
  const byRoll = againOn.size > 0;
  if (!byRoll && !has.agains) return [];
  const endings = [
    has.skips && "if you have a turn to miss",
    has.holds && "if you must wait",
    has.restarts && "if you went back to Start for lack of cards",
  ].filter((it) => it !== false);
  return [
    byRoll &&
      `After a roll of ${listRolls(againOn)}, roll again${has.rollsThatStay ? ", even if you did not move" : ""}.`,
    byRoll && has.decksByDie && "A roll that picks a card does not count for that.",
    ((byRoll && has.agains) || has.againsThatSendOn) && "Two reasons to roll again still give just one roll.",
    endings.length > 0 && `You never roll again ${listOf(endings, String)}.`,
  ];
}

function missingTurns(has: Traits) {
  return [
    has.skipsThatSendOn && "Turns to miss go with you when you are sent on, and add up.",
    has.skips && has.holds && "A turn in which you wait counts as a missed one.",
  ];
}

function finishing({ last, overshoot }: RaceBoard, has: Traits) {
  return [
    `The first to reach field ${last} wins.`,
    OVERSHOOT[overshoot],
    has.movesForward && "The same goes for being sent forward.",
  ];
}

function meeting({ occupied }: RaceBoard, has: Traits) {
  if (occupied === "share") return [OCCUPIED.share];
  const who = occupied === "block" ? "You" : "They";
  return [
    OCCUPIED[occupied],
    has.skips && `${who} no longer have turns to miss.`,
    has.cards && (occupied === "block" ? "Cards that you took or paid stay so." : "They keep their cards."),
    has.actingFields && occupied !== "bump" && "That field does not act again.",
    "Only the field where you end up counts, unless your roll began there.",
    has.holds && "A field where you wait may be shared.",
  ];
}

function tellDice(dice: Dice, isOption = false): string {
  const { definition, options, count, tickets } = dice;
  if (typeof definition === "string") {
    const kind = tickets === 6 && !isOption ? "" : ` with ${countOf(tickets, "side")}`;
    return count === 1 ? `roll a die${kind}` : `roll ${count === 2 ? "two" : count} dice${kind}, add them up`;
  }
  if ("choose" in definition) return options.map((it) => tellDice(it, true)).join(", or ");
  const faces = listedFaces(dice);
  if (!definition.weights) return `roll a die or spin a spinner that shows ${listOf(faces, signed)}`;
  const chances = dice.probabilities();
  return `spin a spinner that shows ${listOf(faces, (roll, at) => `${signed(roll)} (${formatValue(chances[at] * 100)}%)`)}`;
}
