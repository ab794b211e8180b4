import {
  type ArrowBoard,
  describePlace,
  type Georeference,
  InputError,
  mapPointOf,
  NO_DATA,
  roomForMoves,
  type WeightReader,
  wholeOf,
} from "@korak/core-ts";
import type { ReadOptions } from "../input/source.ts";
import { warn } from "../input/text.ts";
import { crsName, haveOneSystem } from "../places/crs.ts";
import type { Quantity } from "../raster/meaning.ts";
import type { Raster } from "../raster/raster.ts";
import { rasterOfArray } from "./array.ts";

/** The values of a quantity on the same grid, or of a list with one for each cell. A missing weight is 0, and a missing elevation NaN. */
export async function quantityReader(
  board: ArrowBoard,
  quantity: Raster,
  options: ReadOptions & { quantity: Quantity },
): Promise<WeightReader> {
  const plural = options.quantity === "weights" ? "weights" : "elevations";
  const refusal = (reason: string) => new InputError(reason, { location: { file: options.file } });
  const isFlat = quantity.isList && quantity.width * quantity.height === board.cells;
  const raster = isFlat ? rasterOfArray(await quantity.read(wholeOf(quantity)), board.width) : quantity;
  if (raster.width !== board.width || raster.height !== board.height) {
    throw refusal(
      `the ${plural} are ${raster.width}×${raster.height}, but the board is ${board.width}×${board.height}`,
    );
  }
  const [own, other] = [board.georeference, raster.georeference];
  const advice = "bring them onto its grid with gdalwarp";
  if (own && other && !(await haveOneSystem(own, other))) {
    throw refusal(
      `the ${plural} have another coordinate system (${crsName(other.crs)}) than the board (${crsName(own.crs)}); ${advice}`,
    );
  }
  if (own && other && !isSameGrid(board, own, other))
    throw refusal(`the ${plural} lie elsewhere on the map than the board; ${advice}`);

  let hasWarned = false;
  return async (window, into) => {
    const values = await raster.read(window, { signal: options.signal, into });
    if (options.quantity === "elevation") return;
    const placeOf = (at: number) =>
      describePlace(board, [
        window.left + (at % window.columns),
        window.top + Math.floor(at / window.columns),
      ]);
    let moves: ArrowBoard["moves"] | undefined;
    for (let at = 0; at < values.length; at++) {
      if (Number.isFinite(values[at])) continue;
      if (!Number.isNaN(values[at])) throw refusal(`the weight at ${placeOf(at)} is ${values[at]}`);
      values[at] = 0;
      if (hasWarned) continue;
      if (!moves) {
        moves = roomForMoves(board, values.length);
        await board.readMoves(window, moves, options.signal);
      }
      if ((moves[at] | 0) === NO_DATA) continue;
      warn(options, `some cells of the board have no weight, as at ${placeOf(at)}, and count as 0`);
      hasWarned = true;
    }
  };
}

/** To a hundredth of a cell, at every corner. */
function isSameGrid({ width, height }: ArrowBoard, first: Georeference, second: Georeference): boolean {
  const tolerance = Math.hypot(first.transform[1], first.transform[4]) / 100;
  const isInDegrees = first.crs?.isInDegrees || second.crs?.isInDegrees;
  return [0, 1, 2].every((corner) => {
    const [a, b] = [first, second].map((place) =>
      mapPointOf(place, [(corner & 1) * width, (corner >> 1) * height]),
    );
    const turns = isInDegrees ? Math.round((a[0] - b[0]) / 360) : 0;
    return Math.hypot(a[0] - b[0] - 360 * turns, a[1] - b[1]) <= tolerance;
  });
}
