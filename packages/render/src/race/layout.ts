import type { Box, Size } from "../drawing/svg.ts";

/** Rows are further apart than the fields of a row, so that the eye follows the track. */
export const NARROW_GAP: Size = { width: 6, height: 13 };
/** With lanes for arrows. */
export const WIDE_GAP: Size = { width: 24, height: 38 };
const WIDEST_GOAL = 6;

export interface Shape {
  columns: number;
  rows: number;
  /** Whether field 0 has a column of its own, left of the others. */
  isStartBeside: boolean;
}

/** The columns of a board whose fields make a square, or rows of ten, as people expect of 1 to 100. */
export function customaryColumns(size: number): number | undefined {
  const side = [size - 1, size].map(Math.sqrt).find((it) => Number.isInteger(it) && it >= 7);
  return side ?? (size % 10 === 1 && size > 80 && size < 150 ? 10 : undefined);
}

/** `columns` does not count the one that the start may have. */
export function shapeOf(size: number, columns: number): Shape {
  const isStartBeside = columns === customaryColumns(size) && size % columns === 1;
  const inRow = Math.min(columns, size);
  return { columns: inRow + +isStartBeside, rows: Math.ceil((size - +isStartBeside) / inRow), isStartBeside };
}

/** A track that winds up the page from the bottom left. Rows count from the top. */
export class TrackLayout {
  readonly size: number;
  readonly shape: Shape;
  readonly tile: Size;
  /** The space between columns, and above and below every row. */
  readonly gap: Size;
  readonly width: number;
  readonly height: number;

  constructor(size: number, shape: Shape, tile: Size, gap: Size) {
    this.size = size;
    this.shape = shape;
    this.tile = tile;
    this.gap = gap;
    this.width = shape.columns * (tile.width + gap.width) - gap.width;
    this.height = shape.rows * (tile.height + gap.height) + gap.height;
  }

  placeOf(field: number): { row: number; column: number; isLeftward: boolean } {
    const { columns, rows, isStartBeside } = this.shape;
    const beside = +isStartBeside;
    const climbed = Math.floor(Math.max(field - beside, 0) / (columns - beside));
    const along = field - beside - climbed * (columns - beside);
    const isLeftward = climbed % 2 === 1;
    return { row: rows - 1 - climbed, column: isLeftward ? columns - 1 - along : beside + along, isLeftward };
  }

  /** A field's place in the grid. */
  cellOf(field: number): Box {
    const { row, column } = this.placeOf(field);
    const { tile, gap } = this;
    return {
      x: column * (tile.width + gap.width),
      y: gap.height + row * (tile.height + gap.height),
      ...tile,
    };
  }

  /** The goal spreads over what is left of its row. */
  boxOf(field: number): Box {
    const cell = this.cellOf(field);
    if (field < this.size - 1) return cell;
    const spread = Array.from({ length: WIDEST_GOAL }, (_, more) => this.cellOf(field + more));
    const xs = spread.filter(({ y }) => y === cell.y).map(({ x }) => x);
    return { ...cell, x: Math.min(...xs), width: Math.max(...xs) - Math.min(...xs) + cell.width };
  }

  /** The middle of the gap above a row. */
  gapAbove(row: number): number {
    return row * (this.tile.height + this.gap.height) + this.gap.height / 2;
  }

  /** The middle of the gap to the left of a column. */
  gapLeftOf(column: number): number {
    return column * (this.tile.width + this.gap.width) - this.gap.width / 2;
  }
}
