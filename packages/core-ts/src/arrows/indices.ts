// Wherever the library takes a cell, it also takes the cell's index.
import { InputError, quote } from "../errors.ts";
import type { ArrowBoard, Cell } from "./board.ts";

export type CellOrIndex = Readonly<Cell> | number;

/** The pair for an index, which must lie within the board. Anything else is left for the caller to check. */
export function asCell<Other>(board: ArrowBoard, given: Other | number): Other | Cell {
  return typeof given === "number" ? board.cellAt(board.requireIndex(given)) : given;
}

/** The items of an array or a typed array, or undefined for anything else. `what` names it in an error. */
export function itemsOf<Item>(board: ArrowBoard, what: string, list: ArrayLike<Item>): Item[] | undefined {
  if (ArrayBuffer.isView(list)) return Array.from(list);
  if (!Array.isArray(list)) return undefined;
  // On a grid, two numbers are more likely a cell that lacks its brackets.
  if (board.height === 1 || list.length !== 2 || !list.every((item) => typeof item === "number")) return list;
  const pair = list.map(quote).join(", ");
  throw new InputError(
    `${what} may be one cell or two indices; write [[${pair}]] for the cell, or Float64Array.of(${pair}) for the indices`,
  );
}
