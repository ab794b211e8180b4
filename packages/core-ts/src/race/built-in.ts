import { InputError, quote } from "../errors.ts";
import { RaceBoard } from "./board.ts";
import bicikljanje from "./boards/bicikljanje.json" with { type: "json" };
import chutesAndLadders from "./boards/chutes-and-ladders.json" with { type: "json" };
import ferry from "./boards/ferry.json" with { type: "json" };
import forestWalk from "./boards/forest-walk.json" with { type: "json" };
import goose from "./boards/goose.json" with { type: "json" };
import type { RaceBoardDefinition } from "./definition.ts";

export const BUILT_IN_BOARDS = [
  "bicikljanje",
  "chutes-and-ladders",
  "goose",
  "forest-walk",
  "ferry",
] as const;
export type BuiltInBoardName = (typeof BUILT_IN_BOARDS)[number];

export function isBuiltInBoard(name: string): name is BuiltInBoardName {
  return BUILT_IN_BOARDS.some((it) => it === name);
}

export function builtInBoard(name: BuiltInBoardName = "bicikljanje"): RaceBoard {
  if (!isBuiltInBoard(name)) {
    throw new InputError(`${quote(name)} is not a built-in board; use one of ${BUILT_IN_BOARDS.join(", ")}`);
  }
  const boards = {
    bicikljanje,
    "chutes-and-ladders": chutesAndLadders,
    goose,
    "forest-walk": forestWalk,
    ferry,
  };
  return new RaceBoard(boards[name] as RaceBoardDefinition);
}
