import {
  type ArrowBoard,
  checkPlane,
  deliverBlocks,
  networkOn,
  orderBlocks,
  type Streams,
  summaryOfStreams,
  withinProgress,
} from "@korak/core-ts";
import { type ThresholdOption, thresholdOn } from "./measures.ts";
import { splitByFormat } from "./output.ts";
import { engineFor, type ShapeFileOptions, withPlaneFile } from "./questions.ts";
import { streamsAsVectors } from "./vectors.ts";

export interface StreamOptions extends ShapeFileOptions, ThresholdOption {
  threshold: number | string;
}

/** The stream network. Its plane has Strahler's order of each cell, and 0 off the streams. */
export async function findStreams(
  board: ArrowBoard,
  options: StreamOptions,
): Promise<Streams & { plane?: Uint8Array; bytes?: Uint8Array }> {
  const engine = engineFor(board, options);
  const threshold = await thresholdOn(board, options);
  checkPlane(board, options);
  const { vectors, planes } = splitByFormat(options);
  if (vectors) return streamsAsVectors(engine, board, threshold, vectors);
  return withPlaneFile<Streams, Uint8Array>(board, planes, { type: "uint8", noData: 0 }, async (plane) => {
    const network = await networkOn(engine, board, threshold, withinProgress(options, 0, plane ? 0.8 : 1));
    const blocks = orderBlocks(network, withinProgress(options, 0.8, 1));
    return { ...summaryOfStreams(network), ...(plane && (await deliverBlocks(board, blocks, { plane }))) };
  });
}
