import { existsSync } from "node:fs";
import {
  BUILT_IN_BOARDS,
  builtInBoard,
  type HouseRules,
  InputError,
  isBuiltInBoard,
  type RaceBoard,
} from "@korak/core-ts";
import { loadRaceBoard } from "@korak/library";
import { printWarning } from "../terminal/messages.ts";

export interface BoardFlags extends Pick<HouseRules, "overshoot" | "dice"> {
  size?: number;
}

export interface NamedBoard {
  board: RaceBoard;
  /** The board's own name, or else its file's. Not yet made printable. */
  title: string;
}

export async function openBoard(name: string, { size, overshoot, dice }: BoardFlags): Promise<NamedBoard> {
  const board = (await readBoard(name, size)).withRules({ overshoot, dice });
  return { board, title: board.name ?? (name === "-" ? "Race board" : name) };
}

async function readBoard(name: string, size: number | undefined): Promise<RaceBoard> {
  if (isBuiltInBoard(name)) {
    const board = builtInBoard(name);
    if (size === undefined || size === board.size) return board;
    throw new InputError(`${name} has ${board.size} fields; --size is for a file that cannot tell its own`);
  }
  if (name !== "-" && !existsSync(name)) {
    throw new InputError(
      `there is no such file, and the built-in boards are ${BUILT_IN_BOARDS.join(" and ")}`,
      { location: { file: name } },
    );
  }
  return loadRaceBoard(name, { size, onWarning: printWarning });
}
