import {
  type CardCount,
  heaviestChain,
  longestChain,
  NO_ARROW,
  OVERSHOOT_RULES,
  type RaceBoard,
} from "@korak/core-ts";
import { type Layout, roundUp } from "../memory.ts";
import { type CountBytes, countsIn, LARGEST_COUNT } from "./counts.ts";

/** The row's layout is drawn in assembly/race/rows.ts. */
const CHANGE = 16;
const FOLLOW = 1 << 31;
/** The row after the goal's keeps a parked lane of assembly/race/desk.ts parked. */
const PARKED = 1 << 24;
/** Folding whole chains would take quadratic time. */
const MOST_FOLDED_ARROWS = 4;
const SMALL_CHANGE = 16;

/**
 * The table of what landing on each field does, for hands with one count for each of `skills`.
 * A check for any other skill always fails, provided that counts stay below the largest.
 */
export class RowTable {
  readonly address: number;
  readonly handBytes: number;
  readonly countBytes: CountBytes;
  private readonly board: RaceBoard;
  private readonly skills: readonly number[];
  private readonly rowBytes: number;

  constructor(layout: Layout, board: RaceBoard, skills: readonly number[], countBytes: CountBytes) {
    this.board = board;
    this.skills = skills;
    this.countBytes = countBytes;
    this.handBytes = roundUp(Math.max(skills.length, 1) * countBytes, 16);
    this.rowBytes = 2 * CHANGE + 3 * this.handBytes;
    this.address = layout.reserve((board.size + 1) * this.rowBytes);
  }

  /** For the kernel's `configureRows`. */
  get settings(): number[] {
    const { start, last, overshoot, chainArrows } = this.board;
    return [
      this.address,
      this.handBytes,
      this.countBytes,
      start,
      last,
      OVERSHOOT_RULES.indexOf(overshoot),
      Number(chainArrows),
    ];
  }

  /** With `foldArrows`, a row also does what the next fields of its chain do, up to a second check. */
  write(buffer: ArrayBufferLike, foldArrows: boolean): void {
    const { board, handBytes, countBytes, rowBytes } = this;
    const outcomeBytes = CHANGE + handBytes;
    const words = new Int32Array(buffer);
    const counts = countsIn(buffer, countBytes);
    const laneOf = Int32Array.from(board.skills, (_, skill) => this.skills.indexOf(skill) * countBytes);
    const mostArrows = foldArrows && board.chainArrows ? MOST_FOLDED_ARROWS : 0;

    /** Returns where the player is after passing. */
    function writeHands(landing: number, failed: number, passed: number, held: number): number {
      let isChecked = false;
      let isImpassable = false;
      for (let field = landing, arrows = 0; ; arrows++) {
        const { gain, need, arrow } = board.fields[field];
        for (let at = 0; at < gain.length; at++) {
          const lane = laneOf[gain[at].skill];
          if (lane < 0) continue;
          const change = counts.get(passed + lane) + gain[at].count;
          counts.set(passed + lane, change);
          if (!isChecked) counts.set(failed + lane, change);
        }
        for (let at = 0; at < need.length; at++) {
          const lane = laneOf[need[at].skill];
          isChecked = true;
          isImpassable ||= lane < 0;
          if (lane < 0) continue;
          const change = counts.get(passed + lane) - need[at].count;
          counts.set(passed + lane, change);
          counts.set(held + lane, Math.max(-change, 0));
        }
        if (isImpassable) counts.set(held, LARGEST_COUNT[countBytes]);
        if (arrow === NO_ARROW || isImpassable) return field;
        const isSecondCheck = isChecked && board.fields[arrow].need.length > 0;
        if (arrows === mostArrows || arrow === board.last || isSecondCheck) return FOLLOW | arrow;
        field = arrow;
      }
    }

    for (let field = 0; field <= board.size; field++) {
      const failing = this.address + field * rowBytes;
      const passing = failing + outcomeBytes;
      words[failing >>> 2] = board.start;
      if (field < board.last)
        words[passing >>> 2] = writeHands(field, failing + CHANGE, passing + CHANGE, passing + outcomeBytes);
      else words[passing >>> 2] = field === board.last ? FOLLOW | field : PARKED;
    }
  }
}

/** An upper bound on how far one roll moves any one count, up or down. */
export function mostCardsPerRoll(board: RaceBoard): number {
  const { fields } = board;
  const largestOn = (field: number) =>
    Math.max(largestCount(fields[field].gain), largestCount(fields[field].need));
  let largest = 0;
  for (let field = 0; field < fields.length; field++) largest = Math.max(largest, largestOn(field));
  // Following every chain is only worth its time where the rough bound would cost narrow counts.
  const rough = largest * longestChain(board);
  return rough <= SMALL_CHANGE ? rough : heaviestChain(board, largestOn);
}

function largestCount(cards: readonly CardCount[]): number {
  let largest = 0;
  for (let at = 0; at < cards.length; at++) largest = Math.max(largest, cards[at].count);
  return largest;
}
