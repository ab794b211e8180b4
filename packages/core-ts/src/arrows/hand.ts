// The height above the nearest drainage (HAND): a cell's elevation, less that of the first stream cell on its path.
import type { Engine } from "../engine.ts";
import { withinProgress } from "../work.ts";
import type { ArrowBoard } from "./board.ts";
import { sampleAt, stopsAt } from "./cell-list.ts";
import { firstStop, type Plane, type WeightReader } from "./folds.ts";
import { checkPlane, deliverBlocks, type FoldResult, largestOf, type PlaneOptions } from "./plane.ts";
import { Ranking } from "./ranking.ts";
import { besideStreams, findStreamCells, type Threshold } from "./streams.ts";
import type { Window } from "./window.ts";

/** `elevation` gives NaN where it has no data. */
export function heightsOn(
  engine: Engine,
  board: ArrowBoard,
  elevation: WeightReader,
  threshold: Threshold,
  whole: PlaneOptions,
): Promise<FoldResult> {
  checkPlane(board, whole);
  let room = new Float64Array(0);
  const read = async (window: Window) => {
    const count = window.columns * window.rows;
    if (room.length < count) room = new Float64Array(count);
    await elevation(window, room.subarray(0, count));
    return room.subarray(0, count);
  };
  return besideStreams(whole, async (options) => {
    const { cells, loops } = await findStreamCells(engine, board, threshold, withinProgress(options, 0, 0.3));
    const levels = new Float64Array(cells.length);
    await sampleAt(board, cells, read, levels, withinProgress(options, 0.3, 0.4));
    const fold = firstStop(stopsAt(board, cells, (place) => place));
    const highest = new Ranking(1);
    async function* heights() {
      const blocks = engine.arrows.fold(board, fold, { delivery: "bands" }, withinProgress(options, 0.4, 1));
      for await (const { window, values: streams } of blocks) {
        const values = await read(window);
        const at = subtractLevels(values, streams, levels);
        const [x, y] = [window.left + (at % window.columns), window.top + Math.floor(at / window.columns)];
        if (at >= 0) highest.offer(y * board.width + x, values[at]);
        yield { window, values };
      }
    }
    const kept = await deliverBlocks<Plane>(board, heights(), options);
    return { ...largestOf(board, highest), loops, ...kept };
  });
}

/** Returns the place of the first of the largest results, or −1 if all are NaN. */
function subtractLevels(values: Float64Array, streams: Plane, levels: Float64Array): number {
  let found = -1;
  let most = -Infinity;
  for (let at = 0; at < values.length; at++) {
    const stream = streams[at];
    const height = stream < 0 ? Number.NaN : values[at] - levels[stream];
    const isKnown = Number.isFinite(height);
    values[at] = isKnown ? height : Number.NaN;
    if (isKnown && height > most) {
      found = at;
      most = height;
    }
  }
  return found;
}
