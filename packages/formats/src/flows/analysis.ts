// Every cell's steps and cycle, block by block.
import type { ArrowBoard, Block, Plane } from "@korak/core-ts";
import { analysisCsv } from "../arrows/write.ts";
import { writeNpyPlanes } from "../raster/npy.ts";
import type { Piece } from "../raster/pieces.ts";
import { wholeBands } from "./bands.ts";

type Blocks = AsyncIterable<Block<Plane>>;

/** It takes one plane after the other. */
export function streamedAnalysisNpy(
  { width, height, cells }: ArrowBoard,
  steps: Blocks,
  cycles: Blocks,
): AsyncIterable<Piece> {
  return writeNpyPlanes({ width, height, type: cells < 2 ** 31 ? "int32" : "int64" }, [steps, cycles]);
}

/** It takes both planes at once. */
export async function* streamedAnalysisCsv(
  { width }: ArrowBoard,
  steps: Blocks,
  cycles: Blocks,
): AsyncIterable<Piece> {
  const cycleBands = wholeBands(width, cycles);
  try {
    for await (const { window, values } of wholeBands(width, steps))
      yield* analysisCsv(window, { steps: values, cycle: (await cycleBands.next()).value.values });
  } finally {
    await cycleBands.return(undefined);
  }
}
