// What every picture of an arrow board is drawn from. The planes are either held whole, or pass by once in blocks,
// and then only a scaled-down copy and a few windows are kept.
import {
  type ArrowAnalysis,
  type ArrowBoard,
  type ArrowOptions,
  type ArrowSummary,
  BASINS,
  type Block,
  copyShared,
  type Engine,
  type Fold,
  indexIn,
  isWithin,
  networkOn,
  OFF_BOARD,
  type Plane,
  type PlaneOptions,
  type Ranked,
  Ranking,
  roomForMoves,
  runFold,
  STEPS,
  summaryOf,
  summaryOfStreams,
  type Threshold,
  upstreamSum,
  type Window,
  wholeOf,
} from "@korak/core-ts";
import { usualThreshold } from "./maps.ts";
import { type Field, type Grain, Pool } from "./pool.ts";
import { NAMED_BASINS } from "./river-colouring.ts";
import { placeAt, type Sheet, sheetOf } from "./sheet.ts";

/** One plane, as pictures read it. */
export interface Layer {
  at: Field;
  /** The plane scaled down. Without this, a pixel shows the first of its cells. */
  pooled?(grain: Grain): Pool;
  /** The cell with the most upstream, or the largest basins. */
  largest: Ranked[];
}

export interface Planes {
  summary: ArrowSummary;
  /** 0 on a cycle, and `NO_STEPS` for no data. */
  steps?: Layer;
  /** Only an analysis has them. */
  cycles?: Int32Array;
  upstream?: Layer;
  basins?: Layer | undefined;
  /** Strahler's orders, for a viewport. */
  orders?: (Layer & { maxOrder: number; threshold: Threshold }) | undefined;
  /** The names of the loops that are marked: all, or none if they are too many. */
  loops: number[];
}

/** What the maps of rivers need beside an analysis. */
export type FlowPlanes = Awaited<ReturnType<typeof flowPlanesOf>>;

/** Above all steps, so that a pool of the least drops it. A power of two stays exact there. */
export const NO_STEPS = 2 ** 30;
const LISTED_LOOPS = 1000;

export type LayerName = "upstream" | "basins" | "steps";
const FOLDS: Record<LayerName, Fold> = {
  upstream: upstreamSum(),
  basins: BASINS,
  steps: { ...STEPS, noData: NO_STEPS },
};

export function planesOf({ summary, steps, cycle }: ArrowAnalysis): Planes {
  const at: Field = (index) => steps[index] || (cycle[index] === OFF_BOARD ? NO_STEPS : 0);
  return { summary, steps: { at, largest: [] }, cycles: cycle, loops: [] };
}

export async function summaryAndLoops(
  engine: Engine,
  board: ArrowBoard,
  options: ArrowOptions,
): Promise<Planes> {
  const stats = await engine.arrows.pathStats(board, LISTED_LOOPS, options);
  const summary = summaryOf(board, stats);
  return {
    summary,
    loops: summary.cycles <= LISTED_LOOPS ? stats.first.loops.best().map(({ cell }) => cell) : [],
  };
}

async function foldLayer(engine: Engine, board: ArrowBoard, name: LayerName, options: PlaneOptions) {
  const ranking = new Ranking(name === "basins" ? NAMED_BASINS : 1);
  const rankings = { upstream: { largest: ranking }, basins: { basins: ranking }, steps: {} };
  const { plane } = await runFold(engine, board, FOLDS[name], options, rankings[name]);
  return { plane: plane as Plane, largest: ranking.best() };
}

/** Each scale is pooled once, when it is first shown. */
function poolsOf(sheet: Sheet, values: ArrayLike<number>): (grain: Grain) => Pool {
  const pools: Pool[] = [];
  return (grain) =>
    (pools[Math.log2(grain[0])] ??= new Pool(sheet, grain, "largest").add({
      window: wholeOf(sheet),
      values,
    }));
}

/** The whole plane of orders, at the threshold that suits the board. */
export async function orderLayerOf(
  engine: Engine,
  board: ArrowBoard,
): Promise<NonNullable<Planes["orders"]>> {
  const threshold = { least: usualThreshold(board.cells) };
  const network = await networkOn(engine, board, threshold, {});
  const plane = new Uint8Array(board.cells);
  for (const [at, cell] of network.cells.entries()) plane[cell] = network.orders[at];
  const { maxOrder } = summaryOfStreams(network);
  return {
    at: (index) => plane[index],
    pooled: poolsOf(sheetOf(board), plane),
    largest: [],
    maxOrder,
    threshold,
  };
}

/** Whole planes, for a viewport. Without `basins`, that map shows only cycles. */
export async function flowPlanesOf(engine: Engine, board: ArrowBoard) {
  const sheet = sheetOf(board);
  const hold = async (name: LayerName) => {
    const { plane, largest } = await foldLayer(engine, board, name, { plane: true });
    return { plane, largest, at: (index: number) => plane[index] };
  };
  const counts = await hold("upstream");
  return {
    upstream: { ...counts, pooled: poolsOf(sheet, counts.plane) },
    basins: sheet.isNetwork ? await hold("basins") : undefined,
    loops: sheet.isNetwork ? (await summaryAndLoops(engine, board, {})).loops : [],
  };
}

/** A plane of any size: it goes into the pool, and its values are kept only within the windows. */
export async function streamLayer(
  engine: Engine,
  sheet: Sheet,
  { name, pool, windows }: { name: LayerName; pool: Pool; windows: Window[] },
  options: ArrowOptions,
): Promise<Layer> {
  const kept = windows.map((window) => ({ window, values: new Float64Array(window.columns * window.rows) }));
  const plane = async (blocks: AsyncIterable<Block<Plane>>) => {
    for await (const block of blocks) {
      for (const part of sheet.isList ? rowsOfList(sheet, block) : [block]) {
        pool.add(part);
        for (const window of kept) copyShared(part, window);
      }
    }
  };
  const { largest } = await foldLayer(engine, sheet.board, name, { ...options, plane });
  return { at: fieldOf(sheet, kept), pooled: () => pool, largest };
}

/** The same sheet, with the moves within the windows at hand. */
export async function withMoves(sheet: Sheet, windows: Window[], signal?: AbortSignal): Promise<Sheet> {
  const { board } = sheet;
  if (typeof board.source !== "function") return sheet;
  const kept = windows.map((window) => ({
    window,
    values: roomForMoves(board, window.columns * window.rows),
  }));
  for (const { window, values } of kept) await board.readMoves(window, values, signal);
  return { ...sheet, moveAt: fieldOf(sheet, kept) };
}

function fieldOf(sheet: Sheet, blocks: Block<ArrayLike<number>>[]): Field {
  return (index) => {
    const [x, y] = placeAt(sheet, index);
    const block = blocks.find(({ window }) => isWithin(window, x, y));
    return block ? block.values[indexIn(block.window, x, y)] : Number.NaN;
  };
}

/** A stretch of a list, cut into the rows in which it is shown. */
function* rowsOfList(sheet: Sheet, { window, values }: Block<Plane>): Iterable<Block<Plane>> {
  for (let at = 0; at < window.columns; ) {
    const [left, top] = placeAt(sheet, window.left + at);
    const columns = Math.min(sheet.width - left, window.columns - at);
    yield { window: { left, top, columns, rows: 1 }, values: values.subarray(at, at + columns) };
    at += columns;
  }
}
