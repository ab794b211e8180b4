/** A cell that stands for something of a size, such as a cycle or a basin. */
export interface Ranked {
  cell: number;
  size: number;
  /** 0 for what is no cycle. */
  cycleLength: number;
}

/** Keeps the largest of what it is offered, and of equally large ones the first in reading order. */
export class Ranking {
  readonly most: number;
  /** How many were offered. */
  count = 0;
  private entries: Ranked[] = [];
  private worst: Ranked | undefined;

  constructor(most = 0) {
    this.most = most;
  }

  offer(cell: number, size: number, cycleLength = 0): void {
    const { worst, most } = this;
    this.count++;
    if (most === 0 || (worst && (size < worst.size || (size === worst.size && cell > worst.cell)))) return;
    if (this.entries.push({ cell, size, cycleLength }) >= 2 * most) this.worst = this.best()[most - 1];
  }

  /** Reads only fields, so `other` may be a copy from another thread. */
  add({ entries, count }: Ranking): void {
    for (const { cell, size, cycleLength } of entries) this.offer(cell, size, cycleLength);
    this.count += count - entries.length;
  }

  best(): Ranked[] {
    this.entries = this.entries.sort((a, b) => b.size - a.size || a.cell - b.cell).slice(0, this.most);
    return [...this.entries];
  }
}
