import type { Box } from "../drawing/svg.ts";

type Size = Pick<Box, "width" | "height">;

/** A track that winds down the page, left to right and back. */
export class TrackLayout {
  readonly columns: number;
  readonly tile: Size;
  /** The space between columns, and above and below every row. */
  readonly gap: Size;
  readonly width: number;
  readonly height: number;

  constructor(fields: number, columns: number, tile: Size, gap: Size) {
    this.columns = columns;
    this.tile = tile;
    this.gap = gap;
    this.width = columns * (tile.width + gap.width) - gap.width;
    this.height = Math.ceil(fields / columns) * (tile.height + gap.height) + gap.height;
  }

  placeOf(field: number): { row: number; column: number } {
    const row = Math.floor(field / this.columns);
    const along = field % this.columns;
    return { row, column: row % 2 === 0 ? along : this.columns - 1 - along };
  }

  boxOf(field: number): Box {
    const { row, column } = this.placeOf(field);
    const { tile, gap } = this;
    return {
      x: column * (tile.width + gap.width),
      y: gap.height + row * (tile.height + gap.height),
      ...tile,
    };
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
