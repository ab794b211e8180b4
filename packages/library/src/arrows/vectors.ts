// Catchments as polygons, and reaches as lines.
import {
  type ArrowBoard,
  type ArrowOptions,
  type BasinOptions,
  type Basins,
  type Border,
  Borders,
  basinsOn,
  besideStreams,
  type Engine,
  type Gauge,
  type GaugeQuestion,
  InputError,
  networkOn,
  polygonsOf,
  reachesOf,
  type Streams,
  summaryOfStreams,
  type Threshold,
  withinProgress,
} from "@korak/core-ts";
import type { VectorFormat } from "@korak/formats";
import type { Shape } from "@korak/formats/vectors";
import { gaugeQuestion } from "./gauges.ts";
import { lengthsOn } from "./measures.ts";
import { deliverFile } from "./output.ts";

interface VectorOptions extends ArrowOptions {
  format: VectorFormat;
  out?: string | undefined;
  plane?: boolean | undefined;
  onWarning?: ((message: string) => void) | undefined;
}

/** Refuses what it can before the work begins. */
async function shapeSaver(board: ArrowBoard, options: VectorOptions) {
  if (options.plane)
    throw new InputError("a vector file has no plane; leave out { plane }, or { out } and { format }");
  const write = await (await import("@korak/formats/vectors")).vectorWriter(board, options);
  return (shapes: Iterable<Shape>) => deliverFile(board, options.format, write(shapes), options);
}

/** @internal The points, and the border of each one's whole catchment. It is empty for a point that has none. */
export async function outlineGauges(
  engine: Engine,
  board: ArrowBoard,
  question: GaugeQuestion,
  options: BasinOptions,
): Promise<Basins & { points: Gauge[]; borders: Border[] }> {
  // Like a list of streams, the borders get one half of the memory.
  const { nested, points, ...basins } = await besideStreams(options, async (half) => {
    const found = new Borders(board, half.memory);
    const { points = [], ...figures } = await basinsOn(
      engine,
      board,
      { ...half, plane: found.read },
      question,
    );
    return { ...figures, points, nested: found.nested(points.map(({ downstream }) => downstream)) };
  });
  // Of several points on one cell, only the first has a label.
  const firstOn = new Map<string, Border>();
  const borders = points.map(({ cell, upstream }, point) => {
    if (upstream === null) return nested[point];
    if (!firstOn.has(cell.join())) firstOn.set(cell.join(), nested[point]);
    return firstOn.get(cell.join()) as Border;
  });
  return { ...basins, points, borders };
}

/** @internal `findBasins` with a vector file: the catchments of the points, or else the largest basins. */
export async function basinsAsVectors(
  engine: Engine,
  board: ArrowBoard,
  gauges: GaugeQuestion | undefined,
  options: VectorOptions & Pick<BasinOptions, "top">,
): Promise<Basins & { bytes?: Uint8Array }> {
  const save = await shapeSaver(board, options);
  const share = gauges ? 0 : 0.3;
  const largest = gauges ? [] : (await basinsOn(engine, board, withinProgress(options, 0, share))).largest;
  const question =
    gauges ?? ((await gaugeQuestion(board, { at: largest.map(({ cell }) => cell) })) as GaugeQuestion);
  const { points, unit, borders, ...basins } = await outlineGauges(
    engine,
    board,
    question,
    withinProgress(options, share, 0.9),
  );
  function* shapes(): Iterable<Shape> {
    for (const [point, { given: _, cell, ...figures }] of points.entries()) {
      const { upstream, area, touchesEdge } = figures;
      const [column, row] = upstream === null ? [null, null] : cell;
      const properties = gauges
        ? { point, ...figures, column, row }
        : {
            rank: point + 1,
            size: upstream,
            area,
            cycleLength: largest[point].cycleLength,
            touchesEdge,
            column,
            row,
          };
      yield { properties, polygons: polygonsOf(borders[point], board.width) };
      options.onProgress?.(0.9 + (0.1 * (point + 1)) / points.length);
    }
  }
  return { ...basins, ...(gauges && unit && { points, unit }), ...(await save(shapes())) };
}

/** @internal `findStreams` with a vector file. Each line runs on to the first cell of the next reach, so that they meet. */
export async function streamsAsVectors(
  engine: Engine,
  board: ArrowBoard,
  threshold: Threshold,
  options: VectorOptions,
): Promise<Streams & { bytes?: Uint8Array }> {
  const [save, lengths] = [await shapeSaver(board, options), await lengthsOn(board)];
  const network = await networkOn(engine, board, threshold, withinProgress(options, 0, 0.7));
  const reaches = await reachesOf(engine, network, lengths, withinProgress(options, 0.7, 1));
  function* shapes(): Iterable<Shape> {
    for (const { cells, end, ...properties } of reaches)
      yield { properties, path: (end === null ? cells : [...cells, end]).map((cell) => board.cellAt(cell)) };
  }
  return { ...summaryOfStreams(network), ...(await save(shapes())) };
}
