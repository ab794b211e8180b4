import { type Block, indexIn } from "@korak/core-ts";

/** A value for each cell, by its index. */
export type Field = (index: number) => number;

/** The columns and rows of cells that share a value. */
export type Grain = [columns: number, rows: number];

/** A plane scaled down, block by block. Each bucket keeps its largest or least value, or that of its first cell. */
export class Pool {
  readonly columns: number;
  readonly rows: number;
  readonly values: Float32Array | Float64Array;
  private readonly width: number;
  private readonly grain: Grain;
  private readonly keeps: "largest" | "least" | "first";

  constructor({ width, height }: { width: number; height: number }, grain: Grain, keeps: Pool["keeps"]) {
    this.width = width;
    this.grain = grain;
    this.keeps = keeps;
    this.columns = Math.ceil(width / grain[0]);
    this.rows = Math.ceil(height / grain[1]);
    // An extreme is an amount for a colour, but the first may be a name, which must be exact.
    this.values = new (keeps === "first" ? Float64Array : Float32Array)(this.columns * this.rows);
    if (keeps === "least") this.values.fill(Infinity);
  }

  readonly at: Field = (index) => {
    const y = Math.floor(index / this.width);
    const x = index - y * this.width;
    return this.values[Math.floor(y / this.grain[1]) * this.columns + Math.floor(x / this.grain[0])];
  };

  add({ window, values }: Block<ArrayLike<number>>): this {
    const [across, down] = this.grain;
    const right = window.left + window.columns;
    for (let y = window.top; y < window.top + window.rows; y++) {
      const [row, origin] = [Math.floor(y / down) * this.columns, indexIn(window, 0, y)];
      if (this.keeps !== "first") this.keepExtremes(values, origin, window.left, right, row);
      else if (y % down === 0) {
        for (let column = Math.ceil(window.left / across); column * across < right; column++) {
          this.values[row + column] = values[origin + column * across];
        }
      }
    }
    return this;
  }

  private keepExtremes(
    values: ArrayLike<number>,
    origin: number,
    left: number,
    right: number,
    row: number,
  ): void {
    const across = this.grain[0];
    for (let column = Math.floor(left / across), at = origin + left; at < origin + right; column++) {
      // The last row of a list may end early.
      const end = Math.min(origin + Math.min((column + 1) * across, right), values.length);
      if (at >= end) return;
      let kept = this.values[row + column];
      if (this.keeps === "least") for (; at < end; at++) kept = Math.min(kept, values[at]);
      else for (; at < end; at++) if (values[at] > kept) kept = values[at];
      this.values[row + column] = kept;
    }
  }
}
