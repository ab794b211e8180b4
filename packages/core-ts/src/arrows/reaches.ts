// A reach runs from a source or a confluence down to the next confluence or the outlet. A cycle is one of its own.
import type { Engine } from "../engine.ts";
import { forEachWithin } from "./cell-list.ts";
import { upstreamSum } from "./folds.ts";
import type { ArrowOptions } from "./loops.ts";
import { type Lengths, lengthOfMove } from "./measures.ts";
import { HEAD, ON_CYCLE, type StreamNetwork } from "./network.ts";
import { besideStreams } from "./streams.ts";
import { indexIn } from "./window.ts";

export interface Reach {
  /** From 0, in the reading order of their first cells. */
  id: number;
  downstream: number | null;
  order: number;
  /** Of all its cells' moves, so up to `end`. */
  length: number;
  /** The upstream count of its last cell. */
  upstream: number;
  /** Its own cells, by their indices, in the order of the flow. */
  cells: number[];
  /** The cell that the last one moves to: on a cycle the first again, and null at an outlet. */
  end: number | null;
}

/** The reaches are made one at a time, and may be gone through more than once. */
export async function reachesOf(
  engine: Engine,
  network: StreamNetwork,
  lengths: Lengths,
  options: ArrowOptions,
): Promise<Iterable<Reach>> {
  const { board, cells, moves, next, orders, roles } = network;
  const counts = network.counts ?? (await besideStreams(options, (half) => countsOn(engine, network, half)));
  const ids = reachIds(network);
  return {
    *[Symbol.iterator]() {
      for (let head = 0; head < cells.length; head++) {
        if (!(roles[head] & HEAD)) continue;
        const id = ids[head];
        const own: number[] = [];
        let [at, last, length] = [head, head, 0];
        do {
          last = at;
          own.push(cells[at]);
          if (next[at] >= 0) length += lengthOfMove(board, lengths, cells[at], moves[at]);
          at = next[at];
        } while (at >= 0 && at !== head && ids[at] === id);
        const [downstream, end] = at < 0 ? [null, null] : [at === head ? null : ids[at], cells[at]];
        yield { id, downstream, order: orders[head], length, upstream: counts[last], cells: own, end };
      }
    },
  };
}

function reachIds({ next, roles }: StreamNetwork): Int32Array {
  const ids = new Int32Array(next.length);
  for (let head = 0, id = 0; head < next.length; head++) {
    if (!(roles[head] & HEAD)) continue;
    ids[head] = id;
    const role = roles[head] & ON_CYCLE;
    for (let at = next[head]; at >= 0 && roles[at] === role; at = next[at]) ids[at] = id;
    id++;
  }
  return ids;
}

async function countsOn(engine: Engine, { board, cells }: StreamNetwork, options: ArrowOptions) {
  const counts = new Float64Array(cells.length);
  const blocks = engine.arrows.fold(board, upstreamSum(), { delivery: "bands" }, options);
  for await (const { window, values } of blocks) {
    forEachWithin(board, cells, window, (x, y, place) => {
      counts[place] = values[indexIn(window, x, y)];
    });
  }
  return counts;
}
