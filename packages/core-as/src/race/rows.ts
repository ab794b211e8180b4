import { type CardCount, heaviestChain, NO_ARROW, OVERSHOOT_RULES, type RaceBoard } from "@korak/core-ts";
import { type Layout, roundUp } from "../memory.ts";

/** The row's layout is drawn in assembly/race/rows.ts. */
const CHANGE = 16;
const FOLLOW = 1 << 31;
/** The row after the goal's keeps a parked lane of assembly/race/desk.ts parked. */
const PARKED = 1 << 24;
/** Folding whole chains would take quadratic time. */
const MOST_FOLDED_ARROWS = 4;

export type CountBytes = 1 | 2 | 8;
export const LARGEST_COUNT = { 1: 2 ** 7 - 1, 2: 2 ** 15 - 1, 8: Number.MAX_SAFE_INTEGER };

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
    const { board, handBytes, countBytes } = this;
    const view = new DataView(buffer);
    const laneOf = board.skills.map((_, skill) => this.skills.indexOf(skill) * countBytes);
    const add = (hand: number, cards: readonly CardCount[], sign: number) => {
      for (let at = 0; at < cards.length; at++) {
        const lane = laneOf[cards[at].skill];
        if (lane >= 0)
          setCount(
            view,
            hand + lane,
            countBytes,
            getCount(view, hand + lane, countBytes) + sign * cards[at].count,
          );
      }
    };
    const outcomeBytes = CHANGE + handBytes;
    const mostArrows = foldArrows && board.chainArrows ? MOST_FOLDED_ARROWS : 0;

    for (let landing = 0; landing < board.last; landing++) {
      const row = this.address + landing * this.rowBytes;
      const failed = row + CHANGE;
      const passed = failed + outcomeBytes;
      const held = passed + handBytes;
      let checked = false;
      let isImpassable = false;
      let outcome = landing;
      for (let arrows = 0; outcome >= 0; arrows++) {
        const { gain, need, arrow } = board.fields[outcome];
        add(passed, gain, 1);
        if (!checked) add(failed, gain, 1);
        add(passed, need, -1);
        for (let at = 0; at < need.length; at++) {
          const lane = laneOf[need[at].skill];
          if (lane < 0) isImpassable = true;
          else
            setCount(view, held + lane, countBytes, Math.max(-getCount(view, passed + lane, countBytes), 0));
          checked = true;
        }
        if (arrow === NO_ARROW) break;
        const folds =
          arrows < mostArrows && arrow !== board.last && !(checked && board.fields[arrow].need.length > 0);
        outcome = folds ? arrow : FOLLOW | arrow;
      }
      if (isImpassable) setCount(view, held, countBytes, LARGEST_COUNT[countBytes]);
      view.setInt32(row, board.start, true);
      view.setInt32(row + outcomeBytes, outcome, true);
    }
    view.setInt32(this.address + board.last * this.rowBytes + outcomeBytes, FOLLOW | board.last, true);
    view.setInt32(this.address + board.size * this.rowBytes + outcomeBytes, PARKED, true);
  }
}

function getCount(view: DataView, address: number, bytes: CountBytes): number {
  if (bytes === 8) return Number(view.getBigInt64(address, true));
  return bytes === 2 ? view.getInt16(address, true) : view.getInt8(address);
}

export function setCount(view: DataView, address: number, bytes: CountBytes, count: number): void {
  if (bytes === 8) view.setBigInt64(address, BigInt(count), true);
  else if (bytes === 2) view.setInt16(address, count, true);
  else view.setInt8(address, count);
}

/** An upper bound on how far one roll moves any one count, up or down. */
export function mostCardsPerRoll(board: RaceBoard): number {
  const largest = (cards: readonly CardCount[]) => {
    let most = 0;
    for (let at = 0; at < cards.length; at++) most = Math.max(most, cards[at].count);
    return most;
  };
  return heaviestChain(board, (field) =>
    Math.max(largest(board.fields[field].gain), largest(board.fields[field].need)),
  );
}
