// A small board's basins, as cycles and trees.
import { type ArrowBoard, OFF_BOARD } from "@korak/core-ts";
import type { Link } from "../drawing/links.ts";
import type { Point } from "../drawing/svg.ts";

export const NODE_RADIUS = 14;
/** Between the centres of two nodes that an arrow joins, and of two that none does. */
export const [STEP, SPACING] = [50, 33];
export const HEAD = 7;

export interface Tree {
  cell: number;
  /** The trees that lead here, the tallest first. */
  children: Tree[];
  /** The most moves that lead here. */
  height: number;
}

export interface Basin {
  /** The trees of the cycle's cells, in the order of the moves, or the outlet's tree. */
  roots: Tree[];
  leaves: boolean;
}

export interface BasinLayout {
  places: Map<number, Point>;
  /** Every cell's move. */
  links: Map<number, Link>;
  /** Lines through leaves that share one link, as path data. */
  strips: string[];
  /** What the links reach beyond the nodes. */
  extremes: Point[];
}

export function basinsOf(board: ArrowBoard): Basin[] {
  const cells = Array.from({ length: board.cells }, (_, cell) => cell).filter((cell) => board.contains(cell));
  const trees = new Map(cells.map((cell): [number, Tree] => [cell, { cell, children: [], height: 0 }]));
  const waiting = new Int32Array(board.cells);
  for (const cell of cells) if (board.successor(cell) !== OFF_BOARD) waiting[board.successor(cell)]++;

  // Trees are peeled from their leaves, lowest first, until only the cycles are left.
  const basins: Basin[] = [];
  const ready = cells.filter((cell) => waiting[cell] === 0);
  for (const cell of ready) {
    const [tree, parent] = [trees.get(cell) as Tree, trees.get(board.successor(cell))];
    trees.delete(cell);
    if (!parent) {
      basins.push({ roots: [tree], leaves: true });
      continue;
    }
    parent.children.unshift(tree);
    parent.height = tree.height + 1;
    if (--waiting[parent.cell] === 0) ready.push(parent.cell);
  }
  for (const first of trees.values()) {
    const roots: Tree[] = [];
    for (let at: Tree | undefined = first; at; at = trees.get(board.successor(at.cell))) {
      roots.push(at);
      trees.delete(at.cell);
    }
    basins.push({ roots, leaves: false });
  }
  return basins;
}
