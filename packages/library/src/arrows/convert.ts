import {
  ArrowBoard,
  type ArrowOptions,
  type Block,
  type CellOrIndex,
  clipTo,
  copyShared,
  DIRECTION_BITS,
  describePlace,
  type Engine,
  findSuccessors,
  type Gauge,
  type GaugeQuestion,
  InputError,
  inMemory,
  type Moves,
  type NamedCell,
  NO_DATA,
  PIT,
  type Repair,
  repairedMoves,
  requireBoardSize,
  roomForMoves,
  runInSlices,
  type Window,
  wholeOf,
  withinProgress,
} from "@korak/core-ts";
import { type PlaneFormat, RASTER_OUTPUTS } from "@korak/formats";
import { encodeArrowBoard } from "../encode.ts";
import { type GaugeOptions, gaugeQuestion } from "./gauges.ts";
import { deliverFile, type FileOptions, formatOf, PLANE_FORMATS, streamOf } from "./output.ts";
import { type EngineOption, engineFor } from "./questions.ts";
import { outlineGauges } from "./vectors.ts";

export interface ConvertOptions
  extends ArrowOptions,
    EngineOption,
    FileOptions<PlaneFormat | "txt">,
    Omit<GaugeOptions, "at"> {
  /** The encoding to write. By default `"ldd"` in a .map, and else the board's own; for letters `"esri"` if it will do, or else `"successors"`. */
  to?: string | undefined;
  /** Keeps only the catchment of this point, cropped, with no data around it. `snap` moves it first. */
  clip?: CellOrIndex | NamedCell | undefined;
  /** Makes a pit of the first cell of every loop, and with `"all"` of every outlet too. */
  repair?: Repair | undefined;
  onWarning?: ((message: string) => void) | undefined;
}

export interface Conversion {
  /** The cells that became pits. */
  repaired: number;
  /** Null for letters. */
  encoding: string | null;
  /** With `clip`: its figures, and the part of the board that was written. */
  point?: Gauge;
  window?: Window;
  bytes?: Uint8Array;
}

const NO_SUCCESSOR = -9999;

/** Writes a board in another format or encoding, and repairs it on the way if asked. */
export async function convertArrowBoard(board: ArrowBoard, options: ConvertOptions): Promise<Conversion> {
  const engine = engineFor(board, options);
  const format = formatOf(options, [...PLANE_FORMATS, "txt"]);
  if (format === undefined) throw new InputError("give { out }, or a { format } for the bytes");
  const { clip, snap, threshold, ...others } = options;
  if (clip !== undefined) {
    const { board: part, ...found } = await clipped(engine, board, clip, withinProgress(options, 0, 0.7));
    return { ...(await convertArrowBoard(part, withinProgress(others, 0.7, 1))), ...found };
  }
  if (snap !== undefined || threshold !== undefined)
    throw new InputError("{ snap } and { threshold } are for the point of { clip }; give that too");
  const { codeFile, encodingNamed, gridFile, isSuccessors, SUCCESSORS } = await import(
    "@korak/formats/flows"
  );
  let repaired = 0;
  const blocks = repairedMoves(engine, board, options, () => repaired++);
  const warnOfWrap = () =>
    board.wrap &&
    !(board.wrap === "x" && board.georeference?.crs) &&
    options.onWarning?.("the file does not keep the joined edges; read it with { wrap } again");

  if (format === "txt") {
    if (options.to !== undefined)
      throw new InputError("a .txt file has letters, and { to } is for numbers; write .csv or .asc");
    const text = encodeArrowBoard(await gathered(board, blocks, options));
    warnOfWrap();
    const file = await deliverFile(board, format, streamOf(text), options);
    return { repaired, encoding: null, ...file };
  }
  const kind = { ...options, format };
  const to =
    options.to ??
    RASTER_OUTPUTS[format].encoding ??
    board.encoding ??
    (pointsToNeighbours(board) ? "esri" : SUCCESSORS);
  if (!isSuccessors(to)) {
    const encoding = encodingNamed(to, "to");
    warnOfWrap();
    const file = await deliverFile(board, format, codeFile(board, kind, encoding, blocks), options);
    return { repaired, encoding: encoding.name, ...file };
  }
  const whole = await gathered(board, blocks, options);
  const list = { width: board.cells, height: 1, georeference: undefined };
  const successors = await runInSlices(findSuccessors(whole), options);
  const hasNoData = whole.moves.some((move) => (move | 0) === NO_DATA);
  // Without a tag, only NaN tells no data from a cell that leaves.
  const noData = !hasNoData ? undefined : RASTER_OUTPUTS[format].hasTag ? NO_SUCCESSOR : Number.NaN;
  const type = Number.isNaN(noData) ? "float64" : "int32";
  const values = type === "float64" ? new Float64Array(successors) : successors;
  if (noData !== undefined)
    for (let cell = 0; cell < values.length; cell++)
      if ((whole.moves[cell] | 0) === NO_DATA) values[cell] = noData;
  const content = {
    type,
    noData,
    isList: true,
    coding: { encoding: SUCCESSORS, firstRow: "north" },
  } as const;
  const pieces = gridFile(list, kind, content, streamOf([{ window: wholeOf(list), values }]));
  return {
    repaired,
    encoding: SUCCESSORS,
    ...(await deliverFile({ ...list, traits: board.traits }, format, pieces, options)),
  };
}

async function clipped(
  engine: Engine,
  board: ArrowBoard,
  clip: CellOrIndex | NamedCell,
  options: ConvertOptions,
) {
  const cell = (clip as NamedCell | null)?.cell ?? clip;
  if (typeof clip !== "number" && (!Array.isArray(cell) || cell.length !== 2))
    throw new InputError("{ clip } must be a cell, such as [2, 0], an index, or a point from readPoints()");
  const question = (await gaugeQuestion(board, { ...options, at: [clip] })) as GaugeQuestion;
  const { points, borders } = await outlineGauges(engine, board, question, options);
  const [point] = points;
  if (point.upstream !== null) return { ...(await clipTo(board, borders[0])), point };
  const lack =
    options.snap !== undefined
      ? "has no river within { snap }"
      : board.spans(...point.given)
        ? "has no data"
        : "is off the board";
  throw new InputError(
    `{ clip } is at ${describePlace(board, point.given)}, which ${lack}, so there is no catchment to keep`,
  );
}

function pointsToNeighbours({ source, traits }: ArrowBoard): boolean {
  if (typeof source === "function") return traits.reach === 1;
  return source.every(
    (move: number) => move >>> DIRECTION_BITS === 1 || (move | 0) === NO_DATA || (move | 0) === PIT,
  );
}

async function gathered(
  board: ArrowBoard,
  blocks: AsyncIterable<Block<Moves>>,
  options: ConvertOptions,
): Promise<ArrowBoard> {
  if (options.repair === undefined) return inMemory(board, options);
  requireBoardSize(board.width, board.height);
  const whole = new ArrowBoard(board.width, board.height, roomForMoves(board, board.cells), {
    ...board.traits,
    hasGaps: true,
  });
  for await (const block of blocks) copyShared(block, { window: wholeOf(board), values: whole.moves });
  return whole;
}
