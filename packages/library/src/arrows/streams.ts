import {
  type ArrowBoard,
  checkPlane,
  deliverBlocks,
  type Lengths,
  networkOn,
  orderBlocks,
  type Reach,
  reachesOf,
  type Streams,
  summaryOfStreams,
  withinProgress,
} from "@korak/core-ts";
import { lengthsOn, type ThresholdOption, thresholdOn } from "./measures.ts";
import { engineFor, type PlaneFileOptions, withPlaneFile } from "./questions.ts";

export interface StreamOptions extends PlaneFileOptions, ThresholdOption {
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
  return withPlaneFile<Streams, Uint8Array>(board, options, { type: "uint8", noData: 0 }, async (plane) => {
    const network = await networkOn(engine, board, threshold, withinProgress(options, 0, plane ? 0.8 : 1));
    const blocks = orderBlocks(network, withinProgress(options, 0.8, 1));
    return { ...summaryOfStreams(network), ...(plane && (await deliverBlocks(board, blocks, { plane }))) };
  });
}

/** @internal The same network, reach by reach. */
export async function reachesOn(
  board: ArrowBoard,
  options: Omit<StreamOptions, "format">,
): Promise<{ summary: Streams; unit: Lengths["unit"]; reaches: Iterable<Reach> }> {
  const engine = engineFor(board, options);
  const [threshold, lengths] = [await thresholdOn(board, options), await lengthsOn(board)];
  const network = await networkOn(engine, board, threshold, withinProgress(options, 0, 0.7));
  const reaches = await reachesOf(engine, network, lengths, withinProgress(options, 0.7, 1));
  return { summary: summaryOfStreams(network), unit: lengths.unit, reaches };
}
