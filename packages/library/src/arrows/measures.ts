// What a board's place on the map says of its lengths and areas. The code for that is loaded only where there is a place.
import {
  type ArrowBoard,
  type Lengths,
  lengthsInCells,
  parseThreshold,
  type Threshold,
} from "@korak/core-ts";

export interface ThresholdOption {
  /** A stream cell has at least so many cells upstream, or an area such as `"25km2"`. */
  threshold?: number | string | undefined;
}

const formats = () => import("@korak/formats/flows");

/** @internal */
export async function lengthsOn(board: ArrowBoard): Promise<Lengths> {
  return board.georeference?.crs ? (await formats()).lengthsOf(board) : lengthsInCells(board);
}

/** @internal `otherwise` is the advice for a board that has no place. */
export async function areasOn(board: ArrowBoard, otherwise: string) {
  return (await formats()).cellAreas(board, otherwise);
}

/** @internal */
export async function thresholdOn(board: ArrowBoard, { threshold }: ThresholdOption): Promise<Threshold> {
  const { least, isArea } = parseThreshold(threshold);
  return { least, areas: isArea ? await areasOn(board, "give { threshold } in cells") : undefined };
}
