import { readSync } from "node:fs";
import {
  ALPHABETS,
  ArrowBoard,
  type Compass,
  formatCount,
  greatestCommonDivisor,
  LIMITS,
  LimitError,
  type OpenFile,
  type RunOptions,
} from "@korak/core-ts";
import { NOT_A_LETTER } from "../../assembly/arrows/layout.ts";
import { Job, type Platform, threadsFor } from "../job.ts";
import { asResult, Layout } from "../memory.ts";
import { Control, type ParsePlan, parseChunks, SHORTEST_CELL, Verdict, windowBytes } from "./parse-task.ts";

export interface CleanTextOptions extends RunOptions {
  compass?: Compass | undefined;
  /** The bytes that a thread reads at a time. */
  chunkBytes?: number;
}

const CHUNK_BYTES = 2 ** 18;
const BYTES_WORTH_A_THREAD = 2 ** 22;

export async function readCleanText(
  platform: Platform,
  { descriptor: file, size: fileBytes, path }: OpenFile,
  options: CleanTextOptions,
): Promise<ArrowBoard | null> {
  if (fileBytes === 0) return null;
  const { chunkBytes = CHUNK_BYTES } = options;
  const threads = threadsFor(platform, options, fileBytes / BYTES_WORTH_A_THREAD);
  const layout = new Layout();
  const plan: ParsePlan = {
    file,
    fileBytes,
    chunkBytes,
    isShort: beginsWithShortCells(file),
    control: layout.reserve(4 * Control.words),
    letters: layout.reserve(256),
    windows: layout.reserveEach(threads, windowBytes(chunkBytes)),
    moves: layout.reserve(4 * Math.min(Math.ceil(fileBytes / SHORTEST_CELL), LIMITS.cells)),
  };
  const job = await Job.create(platform, layout.end, threads);
  // A wrong guess fails at the first letter that tells the two alphabets apart.
  for (const compass of options.compass ? [options.compass] : (["en", "sl"] as const)) {
    const board = await parseAs(compass, job, plan, options, path);
    if (board) return board;
  }
  return null;
}

function beginsWithShortCells(file: number): boolean {
  const head = new Uint8Array(64 * SHORTEST_CELL);
  return head
    .subarray(0, readSync(file, head, 0, head.length, 0))
    .every((byte, at) => at % SHORTEST_CELL < 2 || byte <= 32);
}

async function parseAs(
  compass: Compass,
  job: Job,
  plan: ParsePlan,
  options: CleanTextOptions,
  path: string,
): Promise<ArrowBoard | null> {
  if (compass !== "en" && compass !== "sl") return null;
  const { buffer } = job.memory;
  const control = new Int32Array(buffer, plan.control, Control.words).fill(0);
  const letters = new Uint8Array(buffer, plan.letters, 256).fill(NOT_A_LETTER);
  const alphabet = ALPHABETS[compass];
  for (let direction = 0; direction < alphabet.length; direction++)
    letters[alphabet.charCodeAt(direction)] = direction;

  const shares = await job.share(parseChunks, plan, options);
  if (control[Control.verdict] === Verdict.notShort)
    return parseAs(compass, job, { ...plan, isShort: false }, options, path);
  if (control[Control.verdict] === Verdict.tooManyCells) {
    throw new LimitError(`the board is past the limit of ${formatCount(LIMITS.cells)} cells`, {
      location: { file: path },
    });
  }
  const cells = control[Control.cells];
  const height = shares.reduce((rows, share) => rows + share.rowCount, 0);
  const width = Number(shares.map((share) => BigInt(share.rowDivisor)).reduce(greatestCommonDivisor));
  const seen = shares.reduce((directions, share) => directions | share.seenDirections, 0);
  const reach = shares.reduce((distances, share) => distances | share.seenDistances, 0);
  const isAmbiguous = !options.compass && seen === 1 << alphabet.indexOf("S");
  if (control[Control.verdict] !== Verdict.clean || width * height !== cells || isAmbiguous) return null;
  const moves = new (plan.isShort ? Int8Array : Uint32Array)(buffer, plan.moves, cells);
  return new ArrowBoard(width, height, asResult(moves), {
    compass,
    reach,
  });
}
