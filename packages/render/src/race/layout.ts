import type { Box } from "../drawing/svg.ts";

/** A track that winds down the page, left to right and back. */
export class TrackLayout {
  readonly columns: number;
  readonly tile: { width: number; height: number };
  /** The space between tiles, and around the outer ones. */
  readonly gap: number;
  readonly width: number;
  readonly height: number;

  constructor(fields: number, columns: number, tile: TrackLayout["tile"], gap: number) {
    this.columns = columns;
    this.tile = tile;
    this.gap = gap;
    this.width = columns * (tile.width + gap) - gap;
    this.height = Math.ceil(fields / columns) * (tile.height + gap) + gap;
  }

  placeOf(field: number): { row: number; column: number } {
    const row = Math.floor(field / this.columns);
    const along = field % this.columns;
    return { row, column: row % 2 === 0 ? along : this.columns - 1 - along };
  }

  boxOf(field: number): Box {
    const { row, column } = this.placeOf(field);
    const { tile, gap } = this;
    return { x: column * (tile.width + gap), y: gap + row * (tile.height + gap), ...tile };
  }

  /** The middle of the gap above a row. */
  gapAbove(row: number): number {
    return row * (this.tile.height + this.gap) + this.gap / 2;
  }

  /** The middle of the gap to the left of a column. */
  gapLeftOf(column: number): number {
    return column * (this.tile.width + this.gap) - this.gap / 2;
  }
}
