import { readSync } from "node:fs";
import { LIMITS, type Work } from "@korak/core-ts";
import { SCAN_BYTES } from "../../assembly/arrows/layout.ts";
import type { Task } from "../job.ts";
import { type Address, after } from "../memory.ts";

/** A chunk owns the cells that start in it. This is room for the last of them to run on. */
const LONGEST_CELL = 32;
export const SHORTEST_CELL = "N1 ".length;
const [LINE_FEED, SPACE, LETTER_A] = [10, 32, 65];

/** The shared words at `control`. The chunks take turns to learn their first cell's number. */
export const Control = { nextChunk: 0, countedChunks: 1, cells: 2, verdict: 3, words: 4 } as const;
export const Verdict = { clean: 0, notClean: 1, tooManyCells: 2, notShort: 3 } as const;

/** A chunk with the byte before it, its last cell, a closing line feed and the kernel's padding. */
export function windowBytes(chunkBytes: number): number {
  return 1 + chunkBytes + LONGEST_CELL + 1 + SCAN_BYTES;
}

export interface ParsePlan {
  file: number;
  fileBytes: number;
  chunkBytes: number;
  /** Whether to expect one digit in every cell, and write a byte for each move. */
  isShort: boolean;
  control: Address;
  letters: Address;
  windows: Address[];
  moves: Address;
}

export interface ParsedRows {
  seenDirections: number;
  seenDistances: number;
  rowCount: number;
  rowDivisor: number;
}

export const parseChunks: Task<ParsePlan, ParsedRows> = {
  name: "parseChunks",
  *run({ kernel, memory, index }, plan): Work<ParsedRows> {
    const control = new Int32Array(memory.buffer, plan.control, Control.words);
    const address = plan.windows[index];
    const window = new Uint8Array(memory.buffer, address, windowBytes(plan.chunkBytes));
    const parse = plan.isShort ? kernel.parseShortCells : kernel.parseCells;
    const chunks = Math.ceil(plan.fileBytes / plan.chunkBytes);
    const isClean = () => Atomics.load(control, Control.verdict) === Verdict.clean;
    const refuse = (verdict: number) =>
      Atomics.compareExchange(control, Control.verdict, Verdict.clean, verdict);

    for (let chunk: number; isClean(); ) {
      chunk = Atomics.add(control, Control.nextChunk, 1);
      if (chunk >= chunks) break;
      const found = readWholeCells(plan, chunk, window);
      const range = found && { from: after(address, found.from), to: after(address, found.to) };
      const cells = range ? kernel.countCells(range) : -1;
      // The chunk before was taken earlier and is as quick to count, so this wait is short.
      for (let counted: number; isClean(); ) {
        counted = Atomics.load(control, Control.countedChunks);
        if (counted === chunk) break;
        if (Atomics.wait(control, Control.countedChunks, counted, 5) === "timed-out") yield chunk / chunks;
      }
      if (!range || cells < 0) refuse(Verdict.notClean);
      else if (plan.isShort && range.to - range.from !== SHORTEST_CELL * cells) refuse(Verdict.notShort);
      const firstCell = Atomics.add(control, Control.cells, cells);
      if (firstCell + cells > LIMITS.cells) refuse(Verdict.tooManyCells);
      Atomics.store(control, Control.countedChunks, chunk + 1);
      Atomics.notify(control, Control.countedChunks);
      if (!range || !isClean()) break;
      if (!parse({ ...range, letters: plan.letters, moves: plan.moves, firstCell })) {
        refuse(Verdict.notClean);
      }
      yield chunk / chunks;
    }
    return {
      seenDirections: kernel.seenDirections(),
      seenDistances: kernel.seenDistances(),
      rowCount: kernel.rowCount(),
      rowDivisor: kernel.rowDivisor(),
    };
  },
};

/** Reads a chunk into `window`, and returns where its cells lie there, or null if they cannot be clean. */
function readWholeCells({ file, fileBytes, chunkBytes }: ParsePlan, chunk: number, window: Uint8Array) {
  // The byte before the chunk tells whether a cell starts right at its beginning.
  const offset = Math.max(chunk * chunkBytes - 1, 0);
  const lastOwned = Math.min((chunk + 1) * chunkBytes, fileBytes) - 1 - offset;
  let length = Math.min(lastOwned + LONGEST_CELL, fileBytes - offset);
  if (readSync(file, window, 0, length, offset) < length) return null;
  if (offset + length === fileBytes && window[length - 1] !== LINE_FEED) window[length++] = LINE_FEED;

  const afterSeparator = (start: number) => {
    for (let at = start; at < length; at++)
      if (window[at] === SPACE || window[at] === LINE_FEED) return at + 1;
    return -1;
  };
  const from = chunk === 0 ? 0 : afterSeparator(0);
  const to = afterSeparator(lastOwned);
  // A space that ends the file would leave the last row open.
  if (from < 0 || to < 0 || (offset + to === fileBytes && window[to - 1] === SPACE)) return null;
  window.fill(LETTER_A, to, to + SCAN_BYTES);
  return { from, to };
}
