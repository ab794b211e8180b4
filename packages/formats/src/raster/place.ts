import { type Georeference, type MapTransform, signedCellArea } from "@korak/core-ts";
import { warn } from "../input/text.ts";
import type { RasterFile } from "./file.ts";

/** The georeference, unless its numbers place nothing. */
export function placed({ options }: RasterFile, georeference: Georeference): Georeference | undefined {
  // Adding 0 turns -0 into 0.
  const transform = georeference.transform.map((number) => number + 0) as MapTransform;
  if (transform.every(Number.isFinite) && signedCellArea(transform) !== 0)
    return { ...georeference, transform };
  warn(options, "the raster's place on the map is left out, since it gives the cells no size or position");
  return undefined;
}
