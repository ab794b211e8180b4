import { fileURLToPath } from "node:url";
import {
  type ArrowBoard,
  checkRunOptions,
  InputError,
  printable,
  quote,
  type RaceBoard,
  type RunOptions,
} from "@korak/core-ts";
import {
  type RaceReadOptions,
  readAnyArrowBoard,
  readRaceBoard,
  requireNoNumberOptions,
} from "@korak/formats";
import {
  identityOf,
  inputName,
  kindOfPath,
  openInput,
  readSideFile,
  regularFileAt,
  requireWritable,
  writeFileAtomically,
} from "@korak/formats/node";
import { openRasterFile } from "./platform/node.ts";
import { type ArrowBoardOptions, withEngine, wrapped } from "./read.ts";

export interface LoadArrowOptions extends ArrowBoardOptions {}

export interface LoadRaceOptions extends Omit<RaceReadOptions, "file"> {}

type ReadingOptions = Parameters<typeof readAnyArrowBoard>[1];

function pathOf(file: string | URL): string {
  if (typeof file === "string" || Buffer.isBuffer(file)) return String(file);
  if (file instanceof URL && file.protocol === "file:") return fileURLToPath(file);
  throw new InputError(`the path must be text, not ${quote(file)}`);
}

/** Reads an arrow board in any form from a file, or from standard input for `-`. */
export async function loadArrowBoard(file: string, options: LoadArrowOptions = {}): Promise<ArrowBoard> {
  const path = pathOf(file);
  return wrapped(await boardIn(path, { ...withEngine(options), file: inputName(path) }), options);
}

async function boardIn(path: string, options: ReadingOptions): Promise<ArrowBoard> {
  if (path === "-") return readAnyArrowBoard(openInput(path, options), options);
  if (kindOfPath(path) === "other") {
    const clean = await cleanTextIn(path, options);
    if (clean) requireNoNumberOptions(options);
    return clean ?? readAnyArrowBoard(openInput(path, options), { ...options, readSideFile });
  }
  const { raster, close } = await openRasterFile(path, options);
  let board: ArrowBoard | undefined;
  try {
    board = await (await import("@korak/formats/flows")).boardOfRaster(raster, options);
    return board;
  } finally {
    if (typeof board?.source !== "function") close();
  }
}

async function cleanTextIn(path: string, options: ReadingOptions): Promise<ArrowBoard | null | undefined> {
  const file = regularFileAt(path);
  if (!file) return null;
  try {
    const board = await options.engine.parseCleanFile?.({ ...file, path }, options);
    // Any read refuses a file that has changed.
    file.read(0, new Uint8Array(0));
    return board;
  } finally {
    file.close();
  }
}

/** Reads a race board in any form from a file, or from standard input for `-`. */
export async function loadRaceBoard(file: string, options: LoadRaceOptions = {}): Promise<RaceBoard> {
  const path = pathOf(file);
  checkRunOptions(options);
  return readRaceBoard(openInput(path, options), { ...options, file: inputName(path) });
}

/** The bytes of a file, or of standard input for `-`, and its name for messages: what the readers take. */
export function openFile(file: string): { content: AsyncIterable<Uint8Array>; file: string } {
  const path = pathOf(file);
  return { content: openInput(path), file: inputName(path) };
}

/** Throws before any work is done if a file cannot be written, or is one of the `inputs` under any name. */
export function checkOutput(file: string, inputs: readonly string[] = [], option = "out"): void {
  const path = pathOf(file);
  const identity = identityOf(path);
  const input =
    identity &&
    [inputs]
      .flat()
      .map(pathOf)
      .find((it) => identityOf(it) === identity);
  if (input) {
    const reason = `{ ${option} } would replace the input (${printable(inputName(input))}); choose another name`;
    throw new InputError(reason, { location: { file: path } });
  }
  requireWritable(path);
}

/** Writes a file that appears whole or not at all. A link is followed, and a pipe is written straight through. */
export async function saveFile(
  file: string,
  content: string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
  options: Pick<RunOptions, "signal"> = {},
): Promise<void> {
  const path = pathOf(file);
  checkRunOptions(options);
  await writeFileAtomically(path, content, options);
}
