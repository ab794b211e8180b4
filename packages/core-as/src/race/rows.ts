import { fieldOfEnd, type Link, STAYS, type StepTable } from "@korak/core-ts";
import {
  AGAIN,
  CHANGE,
  DRAW,
  DRAW_CARDS,
  DRAW_LISTS,
  DRAW_TICKETS,
  LINK,
  PARKED,
  PLAIN_END,
  SKIP,
  UNMOVED,
  UNSETTLED,
  VECTOR,
  VISIT,
  VISIT_FAILED,
  VISIT_KINDS,
  VISIT_LANDED,
} from "../../assembly/race/layout.ts";
import type { Kernel } from "../kernel.ts";
import { type Address, after, type Layout, roundUp } from "../memory.ts";
import { type CountBytes, countsIn } from "./counts.ts";
import { Folder, type Outcome } from "./fold.ts";

export interface RowOptions {
  /** A visit is counted for a row, so then each row must stand for one step alone. */
  visits?: boolean;
  /** Whether a roll that ends on this field, and gathers no turns, needs nothing more. */
  isPlain?: (field: number) => boolean;
}

/** The field on which an outcome leaves the player with nothing else to do, or `UNSETTLED`. */
export function plainEnd({ link, skip, again }: Outcome, isPlain: RowOptions["isPlain"]): number {
  return link < STAYS && skip === 0 && !again && isPlain?.(fieldOfEnd(link)) ? fieldOfEnd(link) : UNSETTLED;
}

/** The step table as the kernels read it, which is drawn in assembly/race/layout.ts. Hands count only `skills`. */
export class RowTable {
  readonly settings: Parameters<Kernel["configureRows"]>[0];
  readonly handBytes: number;
  readonly countBytes: CountBytes;
  readonly draws: Address;
  private readonly table: StepTable;
  private readonly skills: readonly number[];
  private readonly entries: Address;
  /** By step, the number of its draw's first word. */
  private readonly drawWords = new Map<number, number>();

  constructor(layout: Layout, table: StepTable, skills: readonly number[], countBytes: CountBytes) {
    this.table = table;
    this.skills = skills;
    this.countBytes = countBytes;
    this.handBytes = roundUp(Math.max(skills.length, 1) * countBytes, VECTOR);
    let words = 0;
    table.draws.forEach((draw, step) => {
      if (!draw) return;
      this.drawWords.set(step, words);
      words += DRAW_LISTS / 4 + 2 * draw.weights.length;
    });
    this.draws = layout.reserve(4 * words);
    // After the table's own come the entries and the row that keep a parked lane parked.
    this.entries = layout.reserve(4 * (table.entries.length + table.span));
    const bytesPerRow = 2 * CHANGE + 3 * this.handBytes;
    const rowTable = layout.reserve((table.count + 2) * bytesPerRow);
    this.settings = {
      standTable: layout.reserve(4 * (table.size + 1)),
      rowTable,
      stayRow: after(rowTable, table.count * bytesPerRow),
      bytesPerRow,
      bytesPerHand: this.handBytes,
      bytesPerCount: countBytes,
      start: table.start,
      last: table.goal,
    };
  }

  write(buffer: ArrayBufferLike, options: RowOptions = {}): void {
    const words = new Uint32Array(buffer);
    this.writeEntries(words);
    this.writeDraws(words);
    this.writeRows(buffer, options);
  }

  private writeEntries(words: Uint32Array): void {
    const { entries, rowOf, size, span } = this.table;
    const { standTable, rowTable, stayRow, bytesPerRow } = this.settings;
    const [stands, first] = [standTable >>> 2, this.entries >>> 2];
    for (let field = 0; field < size; field++) words[stands + field] = this.entries + 4 * rowOf[field];
    for (let at = 0; at < entries.length; at++)
      words[first + at] = entries[at] === STAYS ? stayRow : rowTable + entries[at] * bytesPerRow;
    words[stands + size] = this.entries + 4 * entries.length;
    words.fill(stayRow + bytesPerRow, first + entries.length, first + entries.length + span);
    words[(stayRow + bytesPerRow + CHANGE + this.handBytes + PLAIN_END) >>> 2] = PARKED;
  }

  private writeDraws(words: Uint32Array): void {
    const { draws, firstLink, links } = this.table;
    for (const [step, word] of this.drawWords) {
      const { ticketsUpTo = [], tickets = 0 } = draws[step] ?? {};
      const at = this.draws + 4 * word;
      words[(at + DRAW_CARDS) >>> 2] = ticketsUpTo.length;
      words[(at + DRAW_TICKETS) >>> 2] = tickets;
      words.set(
        ticketsUpTo.concat(links.slice(firstLink[step], firstLink[step + 1])),
        (at + DRAW_LISTS) >>> 2,
      );
    }
  }

  private writeRows(buffer: ArrayBufferLike, { visits = false, isPlain }: RowOptions): void {
    const { table, handBytes, countBytes, settings, drawWords } = this;
    const view = new DataView(buffer);
    const counts = countsIn(buffer, countBytes);
    const folder = new Folder(table, this.skills);
    const outcomeBytes = CHANGE + handBytes;
    const kernelLink = (link: Link) =>
      link >= 0 && table.draws[link] ? DRAW + (drawWords.get(link) as number) : link;

    function writeHand(at: number, hand: Float64Array): void {
      if (!folder.hasCards) return;
      for (let place = 0; place < hand.length; place++)
        if (hand[place] !== 0) counts.set(at + place * countBytes, hand[place]);
    }

    function writeOutcome(at: number, outcome: Outcome, step: Link): void {
      view.setInt32(at + LINK, kernelLink(outcome.link), true);
      // A player who stands anywhere but on the start got there by a roll, which found the field plain.
      const isIdle = step === STAYS && isPlain?.(table.start);
      view.setInt32(at + PLAIN_END, isIdle ? UNMOVED : plainEnd(outcome, isPlain), true);
      view.setUint16(at + SKIP, outcome.skip, true);
      view.setUint16(at + AGAIN, Number(outcome.again), true);
      writeHand(at + CHANGE, outcome.change);
      if (!visits || step === STAYS) return;
      const kind = (table.lands[step] ? VISIT_LANDED : 0) + (outcome.hasFailed ? VISIT_FAILED : 0);
      view.setUint32(at + VISIT, VISIT_KINDS * table.fields[step] + kind, true);
    }

    for (let row = 0; row <= table.count; row++) {
      const at = settings.rowTable + row * settings.bytesPerRow;
      const step = row < table.count ? row : STAYS;
      folder.fold(step, visits);
      writeOutcome(at + outcomeBytes, folder.passing, step);
      if (!folder.isChecked) continue;
      writeOutcome(at, folder.failing, step);
      writeHand(at + 2 * outcomeBytes, folder.required);
    }
  }
}
