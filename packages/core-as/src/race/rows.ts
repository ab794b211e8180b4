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
} from "../../assembly/race/layout.ts";
import { after, type Layout, roundUp } from "../memory.ts";
import { type Outcome, StepFuser } from "./fuse.ts";
import type { VisitPlan } from "./kernel-plan.ts";

export type CountBytes = 1 | 2 | 8;
export type RowTable = ReturnType<typeof planRows>;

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

/** Writes the card counts in a kernel's memory, by their address. */
export function countWriter(buffer: ArrayBufferLike, bytes: CountBytes): (at: number, count: number) => void {
  const view = new DataView(buffer);
  if (bytes === 8) return (at, count) => view.setBigInt64(at, BigInt(count), true);
  return bytes === 2 ? (at, count) => view.setInt16(at, count, true) : (at, count) => view.setInt8(at, count);
}

/** The step table as the kernels read it, which is drawn in assembly/race/layout.ts. Hands count only `skills`. */
export function planRows(
  layout: Layout,
  table: StepTable,
  skills: readonly number[],
  countBytes: CountBytes,
) {
  const { entries, size, span, firstLink } = table;
  const handBytes = roundUp(Math.max(skills.length, 1) * countBytes, VECTOR);
  const outcomeBytes = CHANGE + handBytes;
  const bytesPerRow = 2 * outcomeBytes + handBytes;
  /** By step, the number of its draw's first word. */
  const drawWords = new Map<number, number>();
  let wordsOfDraws = 0;
  for (let step = 0; step < table.count; step++) {
    const draw = table.draws[step];
    if (!draw) continue;
    drawWords.set(step, wordsOfDraws);
    wordsOfDraws += DRAW_LISTS / 4 + 2 * draw.weights.length;
  }
  const draws = layout.reserve(4 * wordsOfDraws);
  // After the table's own come the entries and the row that keep a parked lane parked.
  const firstEntry = layout.reserve(4 * (entries.length + span));
  const rowTable = layout.reserve((table.count + 2) * bytesPerRow);
  const stayRow = after(rowTable, table.count * bytesPerRow);
  const entryTable = layout.reserve(4 * (size + 1));

  function writeEntries(words: Uint32Array): void {
    const [fields, first, parkedRow] = [entryTable >>> 2, firstEntry >>> 2, stayRow + bytesPerRow];
    for (let field = 0; field < size; field++) words[fields + field] = firstEntry + 4 * table.rowOf[field];
    for (let at = 0; at < entries.length; at++)
      words[first + at] = entries[at] === STAYS ? stayRow : rowTable + entries[at] * bytesPerRow;
    words[fields + size] = firstEntry + 4 * entries.length;
    words.fill(parkedRow, first + entries.length, first + entries.length + span);
    words[(parkedRow + outcomeBytes + PLAIN_END) >>> 2] = PARKED;
  }

  function writeDraws(words: Uint32Array): void {
    for (const [step, word] of drawWords) {
      const { ticketsUpTo = [], tickets = 0 } = table.draws[step] ?? {};
      const links = table.links.slice(firstLink[step], firstLink[step + 1]);
      const at = draws + 4 * word;
      words[(at + DRAW_CARDS) >>> 2] = ticketsUpTo.length;
      words[(at + DRAW_TICKETS) >>> 2] = tickets;
      words.set(ticketsUpTo.concat(links), (at + DRAW_LISTS) >>> 2);
    }
  }

  function write(buffer: ArrayBufferLike, { visits = false, isPlain }: RowOptions = {}): void {
    const view = new DataView(buffer);
    const writeCount = countWriter(buffer, countBytes);
    const fuser = new StepFuser(table, skills);
    const kernelLink = (link: Link) =>
      link >= 0 && table.draws[link] ? DRAW + (drawWords.get(link) as number) : link;

    function writeHand(at: number, hand: Float64Array): void {
      if (!fuser.hasCards) return;
      for (let place = 0; place < hand.length; place++)
        if (hand[place] !== 0) writeCount(at + place * countBytes, hand[place]);
    }

    function writeOutcome(at: number, outcome: Outcome, step: Link): void {
      view.setInt32(at + LINK, kernelLink(outcome.link), true);
      // Staying put needs no more work on a plain field, and any field but the start was found plain on arrival.
      const isIdle = step === STAYS && isPlain?.(table.start);
      view.setInt32(at + PLAIN_END, isIdle ? UNMOVED : plainEnd(outcome, isPlain), true);
      view.setUint16(at + SKIP, outcome.skip, true);
      view.setUint16(at + AGAIN, Number(outcome.again), true);
      writeHand(at + CHANGE, outcome.change);
      if (visits && step !== STAYS) view.setUint32(at + VISIT, visitOf(step, !outcome.hasFailed), true);
    }

    writeEntries(new Uint32Array(buffer));
    writeDraws(new Uint32Array(buffer));
    for (let row = 0; row <= table.count; row++) {
      const at = rowTable + row * bytesPerRow;
      const step = row < table.count ? row : STAYS;
      fuser.fuse(step, visits);
      writeOutcome(at + outcomeBytes, fuser.passing, step);
      if (!fuser.isChecked) continue;
      writeOutcome(at, fuser.failing, step);
      writeHand(at + 2 * outcomeBytes, fuser.required);
    }
  }

  const sizes = { bytesPerRow, bytesPerHand: handBytes, bytesPerCount: countBytes };
  const settings = { entryTable, rowTable, stayRow, ...sizes, start: table.start, last: table.goal };
  const visits: VisitPlan = {
    counts: visitOf(table.count, false),
    add(counts, counter) {
      for (let step = 0; step < table.count; step++)
        for (const passed of [false, true]) counter.addStep(step, passed, counts[visitOf(step, passed)]);
    },
  };
  return { settings, handBytes, draws, write, visits };
}

/** Count 0 is for the rolls that visit nothing. */
function visitOf(step: Link, passed: boolean): number {
  return 1 + 2 * step + Number(passed);
}
