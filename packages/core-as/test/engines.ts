import { referenceEngine } from "@korak/core-ts";
import { solveOn } from "@korak/solver";
import { expect } from "vitest";
import { wasmEngine } from "../src/node.ts";

export const ENGINES = [referenceEngine, wasmEngine];

export const solveRace = (board, options) => solveOn(wasmEngine, board, options);

/** Runs a job on the reference engine and on WASM with each number of threads, and returns their one answer. */
export async function agreed(job, threadCounts = [1, 2, 3]) {
  const expected = await job(referenceEngine, {});
  for (const threads of threadCounts) expect(await job(wasmEngine, { threads })).toEqual(expected);
  return expected;
}
