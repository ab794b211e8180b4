import { rm } from "node:fs/promises";
import {
  ArrowBoard,
  type Cell,
  type Compass,
  InputError,
  parseCompass,
  type RaceBoard,
} from "@korak/core-ts";
import { arrowBoardText } from "@korak/formats";
import type { Problem, Task } from "./problem.ts";
import type { ScratchFolder } from "./scratch.ts";

/** One line of an implementation's input. */
export interface Request {
  task: Task;
  file?: string;
  lists?: true;
  starts?: Cell[];
  rolls?: number[];
  players?: number;
  games?: number;
  moves?: string[];
}

/** The alphabet of the arrow boards that implementations get. */
export function protocolCompass(name: string = "en"): Compass {
  const compass = parseCompass(name);
  if (compass === "en" || compass === "sl") return compass;
  throw new InputError(`outside implementations read the compass en or sl, not ${compass}`);
}

export function boardFile(board: ArrowBoard | RaceBoard, compass: Compass) {
  if (board instanceof ArrowBoard) {
    return { name: "board.txt", content: arrowBoardText(board.width, [board.moves], compass) };
  }
  const text = JSON.stringify({ name: "board", ...board.toJSON() });
  return { name: "board.json", content: [Buffer.from(`${text}\n`)] };
}

/** Calls `use` with the problem as a request. Its file exists only for that long. */
export async function withRequest<Result>(
  problem: Problem,
  { scratch, compass, signal }: { scratch: ScratchFolder; compass: Compass; signal: AbortSignal | undefined },
  use: (request: Request) => Promise<Result>,
): Promise<Result> {
  if (!("board" in problem)) return use(problem);
  const { task, board, ...details } = problem;
  const { name, content } = boardFile(board, compass);
  const file = await scratch.write(name, content, signal);
  return use({ task, file, ...details }).finally(() => rm(file, { force: true }));
}
