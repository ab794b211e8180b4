// The questions that any arrow board answers, a raster that is larger than memory too.
import {
  type ArrowBoard,
  type ArrowOptions,
  type Basins,
  basinsOn,
  type BasinOptions as CoreBasinOptions,
  checkQuestion,
  type Engine,
  type FaultOptions,
  type Faults,
  faultsOn,
  foldOn,
  InputError,
  OFF_BOARD,
  type Plane,
  type PlaneOptions,
  requireOptions,
  type Upstream,
  upstreamSum,
} from "@korak/core-ts";
import { type PlaneFormat, RASTER_OUTPUTS, type VectorFormat } from "@korak/formats";
import { wasmEngine } from "#platform";
import { type GaugeOptions, gaugeQuestion } from "./gauges.ts";
import { deliverFile, type FileOptions, formatOf, PLANE_FORMATS, splitByFormat } from "./output.ts";
import { checkNoData, type OpenQuantity, openQuantity } from "./quantity.ts";
import { basinsAsVectors } from "./vectors.ts";

export interface EngineOption {
  /** `wasmEngine` by default. */
  engine?: Engine | undefined;
}

export interface PlaneFileOptions<Format = PlaneFormat>
  extends ArrowOptions,
    EngineOption,
    FileOptions<Format> {
  /** Returns the value of every cell, as `plane`. */
  plane?: boolean | undefined;
}

/** With `"geojson"`, the file has shapes in place of the plane. */
export interface ShapeFileOptions extends PlaneFileOptions<PlaneFormat | VectorFormat> {
  onWarning?: ((message: string) => void) | undefined;
}

export interface BasinOptions extends ShapeFileOptions, Pick<CoreBasinOptions, "top">, GaugeOptions {}

export interface UpstreamOptions extends PlaneFileOptions {
  /** What to add up in place of cells: `"area"` in km², a number for each cell, or in Node a raster's file. */
  weights?: string | ArrayLike<number> | undefined;
  /** The value that marks a missing weight, or `"none"` if every value is one. */
  weightsNoData?: number | "none" | undefined;
  onWarning?: ((message: string) => void) | undefined;
}

/** @internal The engine of a call whose arguments are sound. */
export function engineFor(board: ArrowBoard, options: ArrowOptions & EngineOption): Engine {
  requireOptions(options);
  const { engine = wasmEngine } = options;
  checkQuestion(engine, board, options);
  return engine;
}

/** Where a board has loops, and where pieces leave it other than by a pit. */
export async function findFaults(
  board: ArrowBoard,
  options: FaultOptions & EngineOption = {},
): Promise<Faults> {
  return faultsOn(engineFor(board, options), board, options);
}

/** The basins: all cells that end at one outlet, or in one cycle. */
export async function findBasins(
  board: ArrowBoard,
  options: BasinOptions = {},
): Promise<Basins & { bytes?: Uint8Array }> {
  const engine = engineFor(board, options);
  const content = {
    type: board.cells < 2 ** 31 || options.at ? "int32" : "int64",
    noData: OFF_BOARD,
  } as const;
  const gauges = await gaugeQuestion(board, options);
  const { vectors, planes } = splitByFormat(options);
  const basins = await (vectors
    ? basinsAsVectors(engine, board, gauges, vectors)
    : withPlaneFile(board, planes, content, (plane) =>
        basinsOn(engine, board, { ...options, plane }, gauges),
      ));
  basins.points?.forEach((point, order) => {
    if (typeof options.at?.[order] === "number") point.index = point.cell[1] * board.width + point.cell[0];
  });
  return basins;
}

/** For each cell, the cells whose path includes it, or the sum of their weights. */
export async function countUpstream(
  board: ArrowBoard,
  options: UpstreamOptions = {},
): Promise<Upstream & { bytes?: Uint8Array }> {
  const engine = engineFor(board, options);
  const format = formatOf(options, PLANE_FORMATS);
  const { read, close, files } = await openWeights(board, options);
  // A sum of weights may be 0 where there is data, so a file with a tag gets another mark.
  const noData =
    read && options.weights !== "area" && format && RASTER_OUTPUTS[format].hasTag ? Number.NaN : 0;
  const type = read ? "float64" : board.cells < 2 ** 32 ? "uint32" : "uint64";
  return withPlaneFile(board, options, { type, noData, files }, (plane) =>
    foldOn(engine, board, { ...upstreamSum(read), noData }, { ...options, plane }),
  ).finally(close);
}

async function openWeights(board: ArrowBoard, options: UpstreamOptions): Promise<Partial<OpenQuantity>> {
  const { weights, weightsNoData: noData } = options;
  checkNoData("weights", noData);
  if (weights !== undefined && weights !== "area")
    return openQuantity(board, "weights", weights, noData, options);
  if (noData !== undefined)
    throw new InputError("{ weightsNoData } is for { weights } from a file or an array");
  return weights ? { read: await (await import("@korak/formats/flows")).areaWeights(board) } : {};
}

/** @internal Asks a question, with its plane going where the options say. */
export async function withPlaneFile<Answer, Values extends Plane | Uint8Array = Plane>(
  board: ArrowBoard,
  options: PlaneFileOptions,
  {
    files,
    ...content
  }: {
    type: "uint8" | "int32" | "int64" | "uint32" | "uint64" | "float32" | "float64";
    noData: number;
    files?: readonly string[] | undefined;
  },
  ask: (plane: PlaneOptions<Values>["plane"]) => Promise<Answer>,
): Promise<Answer & { bytes?: Uint8Array }> {
  const format = formatOf(options, PLANE_FORMATS);
  if (format === undefined) return ask(options.plane) as Promise<Answer & object>;
  if (options.plane === true)
    throw new InputError(
      "a plane is either returned or written; leave out { plane }, or { out } and { format }",
    );
  const { gridFile } = await import("@korak/formats/flows");
  let file = {};
  const answer = await ask(async (blocks) => {
    const pieces = gridFile(board, { ...options, format }, content, blocks);
    file = await deliverFile(board, format, pieces, options, files);
  });
  return { ...answer, ...file };
}
