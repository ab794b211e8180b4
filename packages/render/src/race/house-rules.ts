// The rules of the whole board in brief, above a picture.
import type { RaceBoard } from "@korak/core-ts";
import { countOf } from "@korak/core-ts";
import { listRolls, signed } from "./phrases.ts";

const OVERSHOOT = { stay: "stays put", win: "wins", bounce: "bounces back" };
const OCCUPIED = {
  share: "",
  block: "a taken field blocks",
  swap: "players who meet swap",
  bump: "players who meet bump",
};
const MOST_BRIEF_FACES = 12;

export function describeBoard(board: RaceBoard): string {
  const { definition, custom } = board.dice;
  const faces = custom?.faces ?? [];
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
    OCCUPIED[board.occupied],
  ];
  return `${facts.filter(Boolean).join(", ")}. A roll past the goal ${OVERSHOOT[board.overshoot]}.`;
}
