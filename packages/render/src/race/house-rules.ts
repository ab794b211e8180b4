// The rules of the whole board: in brief above a picture, and in sentences on a page.
import { changesNothing, type Field, NO_ARROW, type RaceBoard, sendsOn } from "@korak/core-ts";
import { countOf, formatValue } from "../drawing/text.ts";
import { ICONS } from "./icons.ts";
import type { Paragraph } from "./key.ts";
import { listOf, listRolls, signed } from "./phrases.ts";

const OVERSHOOT = {
  stay: ["stays put", "You need the exact number: if you roll too much, stay put."],
  win: ["wins", "You do not need the exact number."],
  bounce: ["bounces back", "If you roll too much, count to the goal and go back by the rest."],
};
const OCCUPIED = {
  share: ["", "Any number of players may share a field."],
  block: [
    "a taken field blocks",
    "If your move ends on a field that is taken, go back to where you rolled. Your turn is over.",
  ],
  swap: [
    "players who meet swap",
    "If your move ends on another player, they go to the field that you came from.",
  ],
  bump: ["players who meet bump", "If your move ends on another player, they go back to Start."],
};
const MOST_BRIEF_FACES = 12;

export function describeBoard(board: RaceBoard): string {
  const { definition, odd } = board.dice;
  const faces = odd?.faces ?? [];
  const isListed = typeof definition !== "string" && "faces" in definition;
  const facts = [
    countOf(board.size, "field"),
    board.skills.length > 0 && countOf(board.skills.length, "skill"),
    typeof definition === "string"
      ? `dice ${definition}`
      : isListed && faces.length <= MOST_BRIEF_FACES
        ? `a die of ${faces.map(signed).join(" ")}`
        : `${isListed ? "a" : "a loaded"} die of ${countOf(faces.length, "face")}`,
    board.againOn.size > 0 && `roll again on ${listRolls(board.againOn)}`,
    !board.chainArrows && "one arrow or move a roll",
    OCCUPIED[board.occupied][0],
  ];
  return `${facts.filter(Boolean).join(", ")}. A roll past the goal ${OVERSHOOT[board.overshoot][0]}.`;
}

export function houseRulesOf(board: RaceBoard): Paragraph[] {
  const { againOn, occupied, dice, fields } = board;
  const sentences = (...all: (string | false)[]) => all.filter(Boolean).join(" ");
  const acts = (field: Field) => !changesNothing(field) || sendsOn(field);
  const mayChain = fields.some(
    (field) => sendsOn(field) && (field.arrow === NO_ARROW || acts(fields[field.arrow])),
  );
  const playing = sentences(
    `Everyone begins on Start. Take turns to ${tellDice(board)}, and move that many fields along the green arrows.`,
    dice.rolls[0] < 0 && "A minus takes you back, but never behind Start.",
    againOn.size > 0 && `After a roll of ${listRolls(againOn)}, roll again.`,
    mayChain &&
      (board.chainArrows
        ? "If you are sent to another field, do what it says too."
        : "If you are sent to another field, do what it says, but it cannot send you on."),
  );
  const meeting = sentences(
    OCCUPIED[occupied][1],
    occupied !== "share" && fields.some(({ hold }) => hold) && "Only a field where you wait may be shared.",
  );
  return [
    { icon: ICONS.die(), text: playing },
    {
      icon: ICONS.goal(),
      text: `The first to reach field ${board.last} wins. ${OVERSHOOT[board.overshoot][1]}`,
    },
    { icon: ICONS.players(), text: meeting },
  ];
}

function tellDice({ dice }: RaceBoard): string {
  const { definition, count, tickets, rolls } = dice;
  if (typeof definition === "string") {
    const kind = tickets === 6 ? "" : ` with ${countOf(tickets, "side")}`;
    return count === 1 ? `roll a die${kind}` : `roll ${count === 2 ? "two" : count} dice${kind}, add them up`;
  }
  if ("faces" in definition)
    return `roll a die or spin a spinner that shows ${listOf(definition.faces, signed)}`;
  const chances = dice.probabilities();
  return `spin a spinner that shows ${listOf(rolls, (roll, at) => `${roll} (${formatValue(chances[at] * 100)}%)`)}`;
}
