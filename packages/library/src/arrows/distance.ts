// How far a cell is from where its path goes: along the path, and in height.
import {
  type ArrowBoard,
  type Distances,
  distancesOn,
  heightsOn,
  InputError,
  quote,
  type Upstream,
} from "@korak/core-ts";
import { lengthsOn, type ThresholdOption, thresholdOn } from "./measures.ts";
import { checkNoData, openQuantity } from "./quantity.ts";
import { engineFor, type PlaneFileOptions, withPlaneFile } from "./questions.ts";

const ENDS = ["outlet", "stream", "source"] as const;

export interface DistanceOptions extends PlaneFileOptions, ThresholdOption {
  /** Down to the outlet (the default) or the first stream cell, or along the longest path that leads here. */
  to?: (typeof ENDS)[number] | undefined;
}

export interface HeightOptions extends PlaneFileOptions, ThresholdOption {
  threshold: number | string;
  /** A number for each cell, or in Node a raster's file. */
  elevation: string | ArrayLike<number>;
  /** The value that marks a missing elevation, or `"none"` if every value is one. */
  elevationNoData?: number | "none" | undefined;
  onWarning?: ((message: string) => void) | undefined;
}

const CONTENT = { type: "float64", noData: Number.NaN } as const;

/** The length of each cell's path, in metres or else in cells. It is NaN for a cell that never gets there. */
export async function measureDistances(
  board: ArrowBoard,
  options: DistanceOptions = {},
): Promise<Distances & { bytes?: Uint8Array }> {
  const engine = engineFor(board, options);
  const { to = "outlet" } = options;
  if (!ENDS.includes(to)) throw new InputError(`{ to } must be ${ENDS.join(" or ")}, not ${quote(to)}`);
  if (to !== "stream" && options.threshold !== undefined)
    throw new InputError('{ threshold } tells the streams of { to: "stream" }; give that too');
  const end = to === "stream" ? await thresholdOn(board, options) : to;
  const lengths = await lengthsOn(board);
  return withPlaneFile(board, options, CONTENT, (plane) =>
    distancesOn(engine, board, end, lengths, { ...options, plane }),
  );
}

/** Each cell's height above the first stream cell on its path (HAND), or NaN. */
export async function measureHeights(
  board: ArrowBoard,
  options: HeightOptions,
): Promise<Upstream & { bytes?: Uint8Array }> {
  const engine = engineFor(board, options);
  const { elevation, elevationNoData: noData } = options;
  if (elevation === undefined) throw new InputError("give { elevation }: a raster on the board's grid");
  checkNoData("elevation", noData);
  const threshold = await thresholdOn(board, options);
  const { read, close, files } = await openQuantity(board, "elevation", elevation, noData, options);
  return withPlaneFile(board, options, { ...CONTENT, files }, (plane) =>
    heightsOn(engine, board, read, threshold, { ...options, plane }),
  ).finally(close);
}
