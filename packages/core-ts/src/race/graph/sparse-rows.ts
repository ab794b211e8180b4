/** A sparse matrix that is written row by row. Row `r` has the entries from `starts[r]` up to `starts[r + 1]`. */
export class SparseRows {
  rows = 0;
  entries = 0;
  starts: Int32Array;
  columns: Int32Array;
  values: Float64Array;

  constructor(expectedRows = 1, expectedEntries = 1) {
    this.starts = new Int32Array(expectedRows + 1);
    this.columns = new Int32Array(expectedEntries + 1);
    this.values = new Float64Array(expectedEntries + 1);
  }

  add(column: number, value: number): void {
    if (this.entries === this.columns.length) {
      this.columns = copyInto(new Int32Array(2 * this.entries), this.columns);
      this.values = copyInto(new Float64Array(2 * this.entries), this.values);
    }
    this.columns[this.entries] = column;
    this.values[this.entries++] = value;
  }

  endRow(): void {
    if (++this.rows === this.starts.length)
      this.starts = copyInto(new Int32Array(2 * this.rows), this.starts);
    this.starts[this.rows] = this.entries;
  }

  rowTimes(row: number, vector: Float64Array): number {
    const { starts, columns, values } = this;
    let sum = 0;
    for (let at = starts[row], end = starts[row + 1]; at < end; at++) sum += values[at] * vector[columns[at]];
    return sum;
  }

  /** Adds the row, times the vector's own entry for it, to the vector. */
  spreadRow(row: number, vector: Float64Array): void {
    const { starts, columns, values } = this;
    const factor = vector[row];
    for (let at = starts[row], end = starts[row + 1]; at < end; at++)
      vector[columns[at]] += factor * values[at];
  }

  transposed(width = this.rows): SparseRows {
    const { rows, entries, starts, columns, values } = this;
    const result = Object.assign(new SparseRows(width, entries), { rows: width, entries });
    for (let at = 0; at < entries; at++) result.starts[columns[at] + 1]++;
    for (let row = 0; row < width; row++) result.starts[row + 1] += result.starts[row];
    const free = result.starts.slice();
    for (let row = 0; row < rows; row++) {
      for (let at = starts[row]; at < starts[row + 1]; at++) {
        result.columns[free[columns[at]]] = row;
        result.values[free[columns[at]]++] = values[at];
      }
    }
    return result;
  }

  rowLength(row: number): number {
    return this.starts[row + 1] - this.starts[row];
  }
}

export function copyInto<Numbers extends Int32Array | Uint32Array | Float64Array>(
  target: Numbers,
  source: Numbers,
): Numbers {
  target.set(source);
  return target;
}

export function sumOf(numbers: Float64Array | readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < numbers.length; at++) sum += numbers[at];
  return sum;
}

export function dot(first: Float64Array, second: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < first.length; at++) sum += first[at] * second[at];
  return sum;
}
