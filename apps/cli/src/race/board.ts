import { existsSync } from "node:fs";
import {
  BUILT_IN_BOARDS,
  builtInBoard,
  type HouseRules,
  InputError,
  isBuiltInBoard,
  loadRaceBoard,
  printable,
  type RaceBoard,
  raceBoardWarnings,
} from "@korak/library";
import { printWarning } from "../terminal/messages.ts";

export interface BoardFlags
  extends Pick<HouseRules, "overshoot" | "dice" | "start" | "againOn" | "occupied" | "handLimit"> {
  size?: number;
  goal?: number;
}

/** What an answer says of its board. */
export interface Subject {
  /** The board's own name, or else its file's. Not yet made printable. */
  title: string;
  /** Older part files do not tell it. */
  track: { start: number; goal: number } | undefined;
  hasChoices: boolean;
}

export interface NamedBoard extends Subject {
  board: RaceBoard;
}

export async function openBoard(name: string, flags: BoardFlags): Promise<NamedBoard> {
  const { overshoot, dice, againOn, occupied, handLimit } = flags;
  const board = (await readBoard(name, flags)).withRules({ overshoot, dice, againOn, occupied, handLimit });
  return named(board, name === "-" ? "Race board" : name);
}

export function named(board: RaceBoard, otherwise: string): NamedBoard {
  const { name, start, last, hasChoices } = board;
  return { board, title: name ?? otherwise, track: { start, goal: last }, hasChoices };
}

/** The first lines of an answer. A board that was read with another start or goal than meant shows here. */
export function heading({ title, track }: Subject, gist: string): string {
  const ends = track ? `\nThe start is field ${track.start}, and the goal is field ${track.goal}.` : "";
  return `${printable(title)}${gist}${ends}`;
}

/** For the commands that leave every choice to chance. */
export function headingAtRandom(subject: Subject, gist: string): string {
  const picks = "\nPlayers pick evenly at random, as a small child would; race best works out the best play.";
  return heading(subject, gist) + (subject.hasChoices ? picks : "");
}

/** The same for their JSON. */
export function picksOf({ hasChoices }: Subject): { picks?: "random" } {
  return hasChoices ? { picks: "random" } : {};
}

async function readBoard(name: string, { size, goal, start }: BoardFlags): Promise<RaceBoard> {
  if (isBuiltInBoard(name)) {
    const board = builtInBoard(name).withRules({ start });
    if ((size ?? board.size) !== board.size || (goal ?? board.last) !== board.last) {
      throw new InputError(
        `${name} has ${board.size} fields and its goal on ${board.last}; --size and --goal are for a file that cannot tell its own`,
      );
    }
    for (const warning of raceBoardWarnings(board)) printWarning(`${name}: ${warning}`);
    return board;
  }
  if (name !== "-" && !existsSync(name)) {
    throw new InputError(`there is no such file, and the built-in boards are ${BUILT_IN_BOARDS.join(", ")}`, {
      location: { file: name },
    });
  }
  return loadRaceBoard(name, { size, goal, start, onWarning: printWarning });
}
