import { DIRECTION_BITS, LIMITS, quote } from "@korak/core-ts";
import { isErrorCell } from "../input/syntax.ts";
import {
  CellLexer,
  CLOSE,
  explainBadCell,
  JOINED,
  LOOKAHEAD,
  NEWLINE,
  NO_CELL,
  OPEN,
  pairOf,
  QUOTE,
  RUNNING,
  SEPARATOR,
  SPACE,
  TAB,
} from "./cell.ts";
import { type ArrowReadOptions, Grid } from "./grid.ts";
import { LineLayout } from "./layout.ts";
import { ListLayout } from "./list-layout.ts";

const WINDOW = 1 << 16;
const [LF, CR, HASH, SLASH, BACKTICK] = [0x0a, 0x0d, 0x23, 0x2f, 0x60];
const LONGEST_GAP = 4;
/** What follows a `#` in a puzzle's grid. */
const WALL = /^#[#.]*[\^v<>←-↓↖-↙NSEWUDLR][#.^v<>←-↓↖-↙NSEWUDLR]*$/;
/** Without this bound, gzip that unpacks to endless white space would never be refused. */
const FILLER = { bytes: LIMITS.raceFileBytes, bytesPerCell: 64 };

export interface GridStart {
  line: number;
  column: number;
  isList: boolean;
}

/** Streams the text of a grid through a window and hands its tokens to a layout. */
export class GridScanner {
  readonly grid: Grid;
  private readonly bytes = new Uint8Array(WINDOW + 2 * LOOKAHEAD);
  private readonly view = new DataView(this.bytes.buffer);
  private readonly lexer = new CellLexer(this.bytes);
  private readonly layout: LineLayout;
  private filled = 0;
  private consumed = 0;
  private line: number;
  /** A position minus this is its column. It moves on with every extra byte of a wide character. */
  private columnOrigin: number;
  private isInComment = false;
  /** Where the last cell of the form `N3` ended, if no row or list has ended since. */
  private gapStart = -Infinity;
  private quoteBeforeGap = 0;

  constructor({ line, column, isList }: GridStart, options: ArrowReadOptions) {
    this.line = line;
    this.columnOrigin = -column;
    this.grid = new Grid(options, (at) => ({
      file: options.file,
      line: this.line,
      column: at - this.columnOrigin,
    }));
    this.layout = new (isList ? ListLayout : LineLayout)(this.grid, this.lexer);
  }

  write(chunk: Uint8Array): void {
    for (let from = 0; from < chunk.length; ) {
      const piece = chunk.subarray(from, from + WINDOW - this.filled);
      this.bytes.set(piece, this.filled);
      this.filled += piece.length;
      from += piece.length;
      if (this.filled === WINDOW) this.slide(this.scan(WINDOW - LOOKAHEAD));
    }
  }

  finish(): void {
    this.bytes.fill(LF, this.filled, this.filled + LOOKAHEAD);
    const end = Math.min(this.scan(this.filled), this.filled);
    this.layout.newline(end);
    this.layout.finish(end);
  }

  private slide(at: number): void {
    this.consumed += at;
    if (this.consumed > FILLER.bytes + FILLER.bytesPerCell * this.grid.count) {
      const limit = `${FILLER.bytes / 2 ** 20} MiB plus ${FILLER.bytesPerCell} bytes a cell`;
      throw this.grid.limitError(`the white space and comments are past the limit of ${limit}`, at);
    }
    this.bytes.copyWithin(0, at, this.filled);
    this.filled -= at;
    this.columnOrigin -= at;
    this.gapStart = -Infinity;
  }

  private scan(end: number): number {
    const { lexer } = this;
    let at = this.isInComment ? this.skipComment(0, end) : 0;
    while (at < end) {
      const kind = lexer.character(at);
      at = kind < SPACE ? this.cell(at, end) : this.punctuation(kind, at);
    }
    return at;
  }

  private punctuation(kind: number, at: number): number {
    const { layout, bytes } = this;
    const { symbol, end: next } = this.lexer;
    if (kind === NEWLINE) {
      layout.newline(at);
      const lineStart = symbol === CR && bytes[next] === LF && next < this.filled ? next + 1 : next;
      this.line++;
      this.columnOrigin = lineStart - 1;
      this.gapStart = -Infinity;
      return lineStart;
    }
    if (kind === SEPARATOR) layout.separator();
    else if (kind === TAB) layout.lastForm = NO_CELL;
    else if (kind === QUOTE) {
      // Python's triple quotes around a whole grid mean nothing.
      if (layout.quoteMark === 0 && bytes[next] === symbol && bytes[next + 1] === symbol) return next + 2;
      layout.quote(symbol, at);
    } else if (kind === OPEN || kind === CLOSE) {
      layout.bracket(symbol, kind === OPEN, at);
      this.gapStart = -Infinity;
    }
    if (next > at + 1) {
      this.columnOrigin += next - at - 1;
      this.gapStart = -Infinity;
    }
    return next;
  }

  private comment(at: number, end: number): number {
    const word = this.lexer.word(at);
    if (isErrorCell(this.lexer.text(at, at + LOOKAHEAD))) {
      throw this.grid.error(explainBadCell(word, this.grid.place), at);
    }
    const [rest] = this.lexer.text(at, at + LOOKAHEAD).split(/[\r\n]/);
    const isSpacedWall =
      this.grid.count > this.grid.rowStart && !/\S\S/.test(rest) && WALL.test(rest.replace(/\s/g, ""));
    if (!this.grid.hasDistances && (WALL.test(word) || isSpacedWall)) {
      const reason = `${quote(word)} looks like walls, but every cell needs a direction; if it is a comment, begin it with //`;
      throw this.grid.error(reason, at);
    }
    if (this.grid.count === this.grid.rowStart) this.layout.quoteMark = 0;
    return this.skipComment(at, end);
  }

  private skipComment(from: number, end: number): number {
    const { bytes } = this;
    let at = from;
    while (at < end && bytes[at] !== LF && bytes[at] !== CR) at++;
    this.isInComment = at >= end;
    return at;
  }

  private cell(at: number, end: number): number {
    const { lexer, layout, grid, bytes } = this;
    const form = lexer.cell(at);
    if (form === NO_CELL) {
      const isDoubled = (bytes[at] === SLASH || bytes[at] === BACKTICK) && bytes[at + 1] === bytes[at];
      if (isDoubled || bytes[at] === HASH) return this.comment(at, end);
      throw grid.error(explainBadCell(lexer.word(at), grid.place), at);
    }
    const next = lexer.end;
    const continuesRow = grid.count > grid.rowStart;
    layout.cell(form, at);
    if (form === JOINED && bytes[at] < 0x80 && bytes[next - 1] < 0x80) {
      const gap = at - this.gapStart;
      const repeats = continuesRow && gap <= LONGEST_GAP && layout.quoteMark === this.quoteBeforeGap;
      this.gapStart = repeats ? this.ordinaryCells(next, end, at - gap, gap) : next;
      this.quoteBeforeGap = layout.quoteMark;
      return this.gapStart;
    }
    this.gapStart = -Infinity;
    for (let inside = at; inside < next; inside++) if (bytes[inside] >> 6 === 0b10) this.columnOrigin++;
    return form === RUNNING ? this.runningLetters(next, end) : next;
  }

  /**
   * The hot loop. The layout has just accepted a gap, such as `", "`, between two cells like `N3`, and is
   * in the same state as before that gap. So it would accept every further such cell after the same gap.
   */
  private ordinaryCells(from: number, end: number, gapAt: number, gap: number): number {
    const { bytes, view, grid } = this;
    const { moves, directions } = grid;
    const { kinds } = this.lexer;
    const mask = -1 >>> (32 - 8 * gap);
    const pattern = view.getInt32(gapAt, true) & mask;
    let at = from;
    let count = grid.count;
    while (at < end && count < moves.length && (view.getInt32(at, true) & mask) === pattern) {
      const letter = bytes[at + gap];
      let direction = directions[letter];
      let next = at + gap + 1;
      let distance = bytes[next] - 0x30;
      if (direction < 0 || letter > 0x7f || distance >>> 0 > 9) {
        direction = directions[pairOf(letter, bytes[next])];
        distance = bytes[++next] - 0x30;
        if (direction < 0 || distance >>> 0 > 9) break;
      }
      let digit = bytes[++next] - 0x30;
      // Eight digits are always within the limit; longer numbers take the checked way.
      for (const last = next + 7; digit >>> 0 <= 9 && next < last; digit = bytes[++next] - 0x30) {
        distance = distance * 10 + digit;
      }
      if (kinds[digit + 0x30] < SPACE) break;
      moves[count++] = (distance << DIRECTION_BITS) | direction;
      at = next;
    }
    let hasQuotes = false;
    for (let inside = gapAt; inside < gapAt + gap; inside++) hasQuotes ||= kinds[bytes[inside]] === QUOTE;
    this.layout.repeated(count - grid.count, hasQuotes);
    grid.count = count;
    return at;
  }

  /** The hot loop for rows like `NEESWE`. It leaves the last letter, whose ending needs a check. */
  private runningLetters(from: number, end: number): number {
    const { bytes, grid } = this;
    const { moves, directions } = grid;
    let at = from;
    let count = grid.count;
    for (; at < end && count < moves.length && (bytes[at] | bytes[at + 1]) < 0x80; at++) {
      const direction = directions[bytes[at]];
      if (direction < 0 || directions[bytes[at + 1]] < 0) break;
      moves[count++] = (1 << DIRECTION_BITS) | direction;
    }
    grid.count = count;
    return at;
  }
}
