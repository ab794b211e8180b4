import { rm } from "node:fs/promises";
import { ArrowBoard, type Cell, type Compass, InputError, parseCompass } from "@korak/core-ts";
import { arrowBoardText } from "@korak/formats";
import { convertArrowBoard } from "@korak/library";
import { isRasterTask, type Problem, type Task } from "./problem.ts";
import type { ScratchFolder } from "./scratch.ts";

/** One line of an implementation's input. */
export interface Request {
  task: Task;
  file?: string;
  /** For a raster: the same one as a GeoTIFF. */
  tif?: string;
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

async function rasterFile(board: ArrowBoard, format: "asc" | "tif") {
  const { bytes } = await convertArrowBoard(board, { format, to: "esri" });
  return { name: `board.${format}`, content: [bytes as Uint8Array] };
}

export async function boardFile({ task, board }: Extract<Problem, { board: unknown }>, compass: Compass) {
  if (board instanceof ArrowBoard) {
    if (isRasterTask(task)) return rasterFile(board, "asc");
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
  const write = ({ name, content }: Awaited<ReturnType<typeof boardFile>>) =>
    scratch.write(name, content, signal);
  const paths: Pick<Request, "file" | "tif"> = { file: await write(await boardFile(problem, compass)) };
  if (isRasterTask(task)) paths.tif = await write(await rasterFile(board as ArrowBoard, "tif"));
  const remove = () => Promise.all(Object.values(paths).map((path) => rm(path, { force: true })));
  return use({ task, ...paths, ...details }).finally(remove);
}
