import { InputError, quote } from "../errors.ts";
import { RaceBoard } from "./board.ts";
import bicikljanje from "./boards/bicikljanje.json" with { type: "json" };
import chutesAndLadders from "./boards/chutes-and-ladders.json" with { type: "json" };

export const BUILT_IN_BOARDS = ["bicikljanje", "chutes-and-ladders"] as const;
export type BuiltInBoardName = (typeof BUILT_IN_BOARDS)[number];

export function isBuiltInBoard(name: string): name is BuiltInBoardName {
  return BUILT_IN_BOARDS.some((it) => it === name);
}

export function builtInBoard(name: BuiltInBoardName = "bicikljanje"): RaceBoard {
  if (!isBuiltInBoard(name)) {
    throw new InputError(`${quote(name)} is not a built-in board; use ${BUILT_IN_BOARDS.join(" or ")}`);
  }
  return new RaceBoard({ bicikljanje, "chutes-and-ladders": chutesAndLadders }[name]);
}
