// The rules of the whole board in brief, above a picture.
import type { Dice, RaceBoard } from "@korak/core-ts";
import { abridged, countOf } from "@korak/core-ts";
import { listRolls, signed } from "./phrases.ts";

const OVERSHOOT = { stay: "stays put", win: "wins", bounce: "bounces back" };
const OCCUPIED = {
  share: "",
  block: "a taken field blocks",
  swap: "players who meet swap",
  bump: "players who meet bump",
};
const MOST_BRIEF_FACES = 12;
const MOST_BRIEF_OPTIONS = 6;

function describeDice({ definition, custom, options }: Dice): string {
  if (typeof definition === "string") return `dice ${definition}`;
  if ("choose" in definition)
    return `a choice of ${abridged(
      options.map(({ name }) => name),
      MOST_BRIEF_OPTIONS,
    ).join(" or ")}`;
  const faces = custom?.faces ?? [];
  return !definition.weights && faces.length <= MOST_BRIEF_FACES
    ? `a die of ${faces.map(signed).join(" ")}`
    : `${definition.weights ? "a loaded" : "a"} die of ${countOf(faces.length, "face")}`;
}

export function describeBoard(board: RaceBoard): string {
  const facts = [
    countOf(board.size, "field"),
    board.skills.length > 0 && countOf(board.skills.length, "skill"),
    describeDice(board.dice),
    board.handLimit < Infinity && `at most ${board.handLimit} of each card`,
    board.againOn.size > 0 && `roll again on ${listRolls(board.againOn)}`,
    !board.chainArrows && "one arrow or move a roll",
    OCCUPIED[board.occupied],
  ];
  return `${facts.filter(Boolean).join(", ")}. A roll past the goal ${OVERSHOOT[board.overshoot]}.`;
}
