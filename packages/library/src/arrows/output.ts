import { type ArrowBoard, InputError, quote } from "@korak/core-ts";
import { type PlaneFormat, RASTER_OUTPUTS, VECTOR_OUTPUTS, type VectorFormat } from "@korak/formats";
import type { Piece } from "@korak/formats/flows";
import { saveRaster } from "#platform";

export interface FileOptions<Format> {
  /** In Node, a file to write. Its ending tells the format. */
  out?: string | undefined;
  /** Without `out`, the result has such a file as `bytes`. */
  format?: Format | undefined;
  /** For GeoTIFF; `"deflate"` by default. */
  compress?: "deflate" | "none" | undefined;
}

/** @internal */
export const PLANE_FORMATS = /* @__PURE__ */ Object.keys(RASTER_OUTPUTS) as PlaneFormat[];

const OUTPUTS: Record<string, { endings: string[] } | undefined> = { ...RASTER_OUTPUTS, ...VECTOR_OUTPUTS };
const endingsOf = (formats: readonly string[]) =>
  formats.flatMap((format) => OUTPUTS[format]?.endings ?? `.${format}`);

/** @internal The options of a question that has shapes as well as a plane, as those for one or the other. */
export function splitByFormat<Options extends FileOptions<PlaneFormat | VectorFormat>>(options: Options) {
  const vectorFormats = Object.keys(VECTOR_OUTPUTS) as VectorFormat[];
  const asked = formatOf(options, [...PLANE_FORMATS, ...vectorFormats]);
  const format = vectorFormats.find((it) => it === asked);
  return format
    ? { vectors: { ...options, format } }
    : { planes: { ...options, format: asked as PlaneFormat | undefined } };
}

/** @internal The format that the options ask for, if they ask for a file. */
export function formatOf<Format extends string>(
  { out, format, compress }: FileOptions<Format>,
  formats: readonly Format[],
): Format | undefined {
  if (compress !== undefined && compress !== "deflate" && compress !== "none") {
    throw new InputError(`{ compress } must be deflate or none, not ${quote(compress)}`);
  }
  if (out !== undefined && typeof out !== "string")
    throw new InputError(`{ out } must be a file's name, not ${quote(out)}`);
  if (out === undefined && format === undefined) return undefined;
  const isAsked = (it: Format) =>
    format === undefined
      ? endingsOf([it]).some((ending) => out?.toLowerCase().endsWith(ending))
      : it === format;
  const found = formats.find(isAsked);
  if (found) return found;
  throw new InputError(
    format === undefined
      ? `{ out } needs a file name that ends in ${formats.map((it) => `.${it}`).join(" or ")}, not ${quote(out)}`
      : `{ format } must be ${formats.join(" or ")}, not ${quote(format)}`,
  );
}

/** @internal Writes the file, or else gives its bytes. */
export async function deliverFile(
  board: Pick<ArrowBoard, "georeference" | "traits">,
  format: PlaneFormat | VectorFormat | "txt",
  pieces: AsyncIterable<Piece>,
  { out, signal }: { out?: string | undefined; signal?: AbortSignal | undefined },
  otherInputs: readonly string[] = [],
): Promise<{ bytes?: Uint8Array }> {
  if (out === undefined) return { bytes: await (await import("@korak/formats/flows")).assemble(pieces) };
  const inputs = [...(board.traits.files ?? []), ...otherInputs];
  await saveRaster(out, pieces, { format, georeference: board.georeference, inputs, signal });
  return {};
}

/** @internal */
export async function* streamOf<Item>(items: Iterable<Item>): AsyncIterable<Item> {
  yield* items;
}
