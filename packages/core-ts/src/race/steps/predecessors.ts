import { fieldOfEnd, type Link, STAYS, type StepTable } from "./table.ts";

const NONE = -1;

/** The links of a table, backward. A source is a step, or `~index` for an entry. */
export class Predecessors {
  private readonly table: StepTable;
  /** Lists of links, by their target: the steps, and then the ends on each field. */
  private readonly first: Int32Array;
  private readonly next: Int32Array;
  private readonly sources: Int32Array;
  private count = 0;

  /** `isOpen` tells whether a step's link, by its index there, counts. */
  constructor(table: StepTable, isOpen: (step: number, index: number) => boolean = () => true) {
    const { firstLink, links, entries } = table;
    this.table = table;
    this.first = new Int32Array(table.count + table.size).fill(NONE);
    this.next = new Int32Array(links.length + entries.length);
    this.sources = new Int32Array(this.next.length);
    for (let step = 0; step < table.count; step++) {
      for (let at = firstLink[step]; at < firstLink[step + 1]; at++)
        if (isOpen(step, at - firstLink[step])) this.add(step, links[at]);
    }
    for (let at = 0; at < entries.length; at++) if (entries[at] !== STAYS) this.add(~at, entries[at]);
  }

  /** For an end, this visits the sources of every end on its field. */
  forEach(target: Link, visit: (source: number) => void): void {
    for (let at = this.first[this.listOf(target)]; at !== NONE; at = this.next[at]) visit(this.sources[at]);
  }

  private add(source: number, target: Link): void {
    const list = this.listOf(target);
    this.sources[this.count] = source;
    this.next[this.count] = this.first[list];
    this.first[list] = this.count++;
  }

  private listOf(target: Link): number {
    return target < 0 ? this.table.count + fieldOfEnd(target) : target;
  }
}
