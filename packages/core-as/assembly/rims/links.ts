// Passes values between a tile and its nodes in the block's graph, which begin with `firstNode`. The scratch is drawn
// in layout.ts.

import { NO_DATA } from "../common";
import { kindOfEnd, placeOfEnd } from "./ends";
import { combine, inner, nothingOf } from "./graph";
import {
  AT_CYCLE, AT_EXIT, AT_STOP, COSTS, END_HEIGHT, END_NODE, END_SIZE, END_TARGET, END_VALUE, HALF_BITS, HALF_MASK, HEIGHTS, LOWEST,
  MOVES, NO_PATH, PATH_COSTS, RIM, SIZES, TO_CYCLE, TO_OUTLET, TO_STOP, TRACE, UNUSED, VALUES,
} from "./layout";
import { endCount } from "./peel";
import { columns, left, scratch, top } from "./tile";
import { tiles } from "./tiling";
import { hasCosts, moveCost } from "./values";

/** Writes the nodes of a traced tile. An exit's total is what it `gathers` within the tile. */
export function writeTileRim(firstNode: i32, gathers: i32): void {
  const base = scratch;
  const graph = inner();
  const nothing = nothingOf(gathers);
  for (let slot = 0, node = firstNode; slot < tiles().slots; slot++, node++) {
    const place = load<i32>(base + (<usize>slot << 2), RIM);
    if (place == UNUSED || <i32>load<i8>(base + place, MOVES) == NO_DATA) {
      graph.setLink(node, NO_PATH);
      continue;
    }
    const trace = load<u32>(base + (<usize>place << 2), TRACE);
    const end = <usize>(trace >>> HALF_BITS);
    const steps = <i32>(trace & HALF_MASK);
    const kind = kindOfEnd(end);
    const ending = kind == AT_CYCLE ? TO_CYCLE : kind == AT_STOP ? TO_STOP : TO_OUTLET;
    graph.setLink(node, kind == AT_EXIT ? load<i32>(base + (end << 2), END_NODE) : ending);
    graph.setTotal(node, nothing);
    graph.setLength(node, steps);
    graph.setSize(node, 0);
    if (graph.costs) {
      const cost = hasCosts ? load<f64>(base + (<usize>place << 3), PATH_COSTS) : moveCost * <f64>steps;
      graph.setCost(node, cost + load<f64>(base + (end << 3), END_VALUE));
    }
    if (graph.names) {
      const lowest = <i32>load<u16>(base + (<usize>place << 1), LOWEST);
      graph.setName(node, tiles().placeOf(left + lowest % columns, top + lowest / columns));
    }
  }
  for (let end: usize = 0; end < endCount; end++) {
    if (kindOfEnd(end) != AT_EXIT) continue;
    const node = load<i32>(base + (end << 2), END_NODE);
    const place = placeOfEnd(end);
    const size = load<i32>(base + (end << 2), END_SIZE);
    const height = load<u16>(base + (end << 1), END_HEIGHT);
    graph.setLink(node, load<i32>(base + (end << 2), END_TARGET));
    graph.setTotal(node, gathers == SIZES ? <f64>size : gathers == HEIGHTS ? <f64>height : load<f64>(base + (place << 3), VALUES));
    graph.setLength(node, 1);
    graph.setSize(node, size);
    graph.setCost(node, hasCosts ? load<f64>(base + (place << 3), COSTS) : moveCost);
  }
}

/** Combines what flows in from other tiles into the weights in VALUES. */
export function takeTileInflows(firstNode: i32, gathers: i32): void {
  const graph = inner();
  for (let slot = 0, node = firstNode; slot < tiles().slots; slot++, node++) {
    if (graph.link(node) == NO_PATH) continue;
    const at = scratch + (load<usize>(scratch + (<usize>slot << 2), RIM) << 3);
    store<f64>(at, combine(gathers, load<f64>(at, VALUES), graph.total(node)), VALUES);
  }
}

/** The total of an exit is more than its inflow: it is the exit's value. No cell of the tile is below it. */
export function takeTileValues(): void {
  for (let end: usize = 0; end < endCount; end++) {
    if (kindOfEnd(end) != AT_EXIT) continue;
    store<f64>(scratch + (placeOfEnd(end) << 3), inner().total(load<i32>(scratch + (end << 2), END_NODE)), VALUES);
  }
}
