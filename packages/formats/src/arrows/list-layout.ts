import { quote } from "@korak/core-ts";
import { closerOf, DEEPEST_NESTING, TOO_DEEP } from "../input/nesting.ts";
import { NO_CELL } from "./cell.ts";
import { LineLayout } from "./layout.ts";

const CLOSING_PARENTHESIS = 0x29;

/** Rows in JSON or Python: a list of lists, a list of strings, or one list after another. */
export class ListLayout extends LineLayout {
  private readonly closers = new Uint8Array(DEEPEST_NESTING);
  private depth = 0;
  /** How many brackets are open around every cell; 0 before the first. */
  private cellDepth = 0;
  private hasStringRows = false;
  private isClosed = false;

  override cell(form: number, at: number): void {
    if (this.cellDepth === 0 && this.depth <= 2) this.cellDepth = this.depth;
    if (this.depth !== this.cellDepth || this.depth === 0 || (this.hasStringRows && this.quoteMark === 0)) {
      throw this.cellError('is not directly in a row; write a list of rows, such as [["N1", "E2"]]', at);
    }
    super.cell(form, at);
  }

  override newline(at: number): void {
    this.requireClosedQuote(at);
    this.lastForm = NO_CELL;
  }

  override bracket(symbol: number, opens: boolean, at: number): void {
    const { grid } = this;
    this.requireClosedQuote(at);
    if (opens) {
      if (this.isClosed) throw grid.error("a second list follows the board; keep one board in a file", at);
      if (this.depth === DEEPEST_NESTING) throw grid.limitError(TOO_DEEP, at);
      this.closers[this.depth++] = closerOf(symbol);
    } else if (this.depth > 0 && symbol === this.closers[this.depth - 1]) {
      if (this.cellDepth === 0 || (this.depth >= this.cellDepth && !this.hasStringRows)) grid.endRow(at);
      this.isClosed = --this.depth === 0 && (this.cellDepth === 2 || this.hasStringRows);
    } else if (!this.isClosed || symbol !== CLOSING_PARENTHESIS) {
      throw grid.error(`${quote(String.fromCharCode(symbol))} closes no bracket of its kind`, at);
    }
    this.startRow();
  }

  override finish(at: number): void {
    const { grid } = this;
    if (this.depth > 0) throw grid.error("the list is not closed; is the file cut short?", at);
    if (!this.isClosed && grid.height === 1 && grid.width > 1) {
      throw grid.error(
        'a flat list could be a row or a column; write a list of rows, such as [["N1", "E2"]]',
        at,
      );
    }
  }

  protected override endQuote(cells: number, at: number): void {
    if (cells === 0) throw this.grid.error(`the cell at ${this.grid.place} is empty; fill every cell`, at);
    super.endQuote(cells, at);
    if (this.depth !== 1 || !(this.isRowWhole || this.hasStringRows)) return;
    this.hasStringRows = true;
    this.grid.endRow(at);
    this.startRow();
  }

  override separator(): void {
    // Commas between rows say nothing about empty cells.
    const isInRow = this.grid.count > this.grid.rowStart || (this.depth === 2 && this.quoteMark === 0);
    if (isInRow) super.separator();
  }
}
