import { quote } from "@korak/core-ts";
import type { BoardText } from "./document.ts";

/** A line with one number, and how many jumps have come since. */
interface JumpGroup {
  count: number;
  jumps: number;
  offset: number;
}

/** Checks a list in which a count stands before each group of jumps, as in programming contests. */
export class CountedBlocks {
  private readonly source: BoardText;
  private block: JumpGroup | undefined;
  private blocks = 0;

  constructor(source: BoardText) {
    this.source = source;
  }

  get isInUse(): boolean {
    return this.blocks > 0;
  }

  begin(count: number, offset: number): void {
    // A contest's input may open with its number of boards.
    const isBoardCount = this.blocks === 1 && this.block?.count === 1 && this.block.jumps === 0;
    if (!isBoardCount) this.end();
    this.block = { count, jumps: 0, offset };
    this.blocks++;
  }

  countJump(): void {
    if (this.block) this.block.jumps++;
  }

  /** Hands over a last count that no jump has followed, which may count something else. */
  takeUnused(): number | undefined {
    const { block } = this;
    if (!block || block.jumps > 0 || block.count === 0 || this.blocks === 1) return undefined;
    this.block = undefined;
    return block.count;
  }

  end(): void {
    if (!this.block || this.block.jumps === this.block.count) return;
    const { count, jumps, offset } = this.block;
    const reason = `${quote(String(count))} is not a jump, nor the count of the jumps under it, which is ${jumps}`;
    throw this.source.refusal(reason, offset);
  }
}

/**
 * Whether a first line `2 3` is a jump or counts the ladders and the snakes. `goesUp` tells of each later jump.
 * The line counts them if just so many follow, the one kind and then the other. It is `ambiguous` if the kinds come
 * mixed, and a `doubtful` jump if only the sum fits.
 */
export function judgeFirstPair(
  first: number,
  second: number,
  goesUp: boolean[],
): "jump" | "counts" | "ambiguous" | "doubtful" {
  if (first + second !== goesUp.length) return "jump";
  const isNoJump = first === 0 || first === second;
  const isSorted = goesUp.every((isUp, index) => (isUp === goesUp[0]) === index < first);
  if (isNoJump || isSorted) return "counts";
  return [first, second].includes(goesUp.filter(Boolean).length) ? "ambiguous" : "doubtful";
}
