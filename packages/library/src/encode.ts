import {
  type ArrowAnalysis,
  type ArrowBoard,
  type Cell,
  type Compass,
  checkRunOptions,
  DIAGONALS,
  DIRECTION_MASK,
  type GenerateOptions,
  generateMoves,
  InputError,
  NO_DATA,
  PIT,
  parseCompass,
  quote,
  type RaceBoard,
  type RunOptions,
  requireAnalysis,
  requireArrowBoard,
  requireOptions,
  requireRaceBoard,
  WEST,
  wholeOf,
} from "@korak/core-ts";
import {
  analysisCsv,
  analysisNpy,
  arrowBoardText,
  cellsJson,
  cellsText,
  raceBoardText,
} from "@korak/formats";

/** The board as clean text, lazily and in chunks. The alphabet is the board's own unless `compass` is given. */
export function encodeArrowBoard(
  board: ArrowBoard,
  options: { compass?: Compass | undefined } = {},
): Iterable<Uint8Array> {
  requireArrowBoard(board);
  requireOptions(options);
  const compass = parseCompass(options.compass ?? board.compass);
  const { moves } = board;
  const hasDiagonals = DIAGONALS[compass] !== undefined;
  for (let cell = 0; cell < moves.length && (board.traits.hasGaps || !hasDiagonals); cell++) {
    const move = moves[cell] | 0;
    const isGap = move === PIT || move === NO_DATA;
    if (!isGap && (hasDiagonals || (move & DIRECTION_MASK) <= WEST)) continue;
    const place = `(${board.cellAt(cell).join(", ")})`;
    throw new InputError(
      isGap
        ? `${place} ${move === PIT ? "is a pit" : "has no data"}, which letters cannot say; write the board as .tif, .asc or .npy`
        : `${place} is a diagonal, and only the alphabets en and arrows have those`,
    );
  }
  return arrowBoardText(board.width, [moves], compass);
}

/** The bytes of `encodeArrowBoard(generateArrowBoard(recipe))`, without ever holding the board. */
export function encodeGeneratedBoard(
  recipe: GenerateOptions & Pick<RunOptions, "onProgress"> & { compass?: Compass | undefined },
): Iterable<Uint8Array> {
  checkRunOptions(recipe);
  const compass = parseCompass(recipe.compass ?? "en");
  if (recipe.pattern === "rivers" && !DIAGONALS[compass]) {
    throw new InputError(
      'rivers have diagonals, and only the alphabets en and arrows have those; give { compass: "en" }',
    );
  }
  const blocks = generateMoves(recipe);
  function* counted() {
    let cells = 0;
    for (const block of blocks) {
      yield block;
      cells += block.length;
      recipe.onProgress?.(cells / (recipe.width * recipe.height));
    }
  }
  return arrowBoardText(recipe.width, counted(), compass);
}

/** Cells as a JSON list or as lines of `x,y` or of indices, lazily and in chunks. */
export function encodeCells(cells: Iterable<Cell | number>, format: "json" | "text"): Iterable<Uint8Array> {
  if (!(Symbol.iterator in Object(cells)))
    throw new InputError("the cells must be a list of pairs [x, y] or of indices");
  return format === "json" ? cellsJson(cells) : cellsText(cells);
}

/** Every cell's steps and cycle as a file, lazily and in chunks. */
export function encodeAnalysis(
  analysis: ArrowAnalysis,
  format: "csv" | "npy",
  options: Pick<RunOptions, "onProgress"> = {},
): Iterable<Uint8Array> {
  requireAnalysis(analysis);
  checkRunOptions(options);
  if (format !== "csv" && format !== "npy")
    throw new InputError(`${quote(format)} is not a format; use csv or npy`);
  const { onProgress } = options;
  return format === "csv"
    ? analysisCsv(wholeOf(analysis.board), analysis, onProgress)
    : analysisNpy(analysis, onProgress);
}

/** The board as a tidy file to edit, which reads back as the same board. The default is JSON. */
export function encodeRaceBoard(
  board: RaceBoard,
  options: { format?: "json" | "yaml" | undefined } = {},
): string {
  requireRaceBoard(board);
  return raceBoardText(board, formatOf(options) ?? "json");
}

/**
 * A board's text, changed only where it must be to read as `board`: comments, order and layout stay. Undefined
 * where that cannot be done, or where the text is not in the `format` that is asked for.
 */
export async function rewriteRaceBoard(
  text: string,
  board: RaceBoard,
  options: { format?: "json" | "yaml" | undefined } = {},
): Promise<string | undefined> {
  if (typeof text !== "string") throw new InputError(`the board's text must be a string, not ${quote(text)}`);
  requireRaceBoard(board);
  const format = formatOf(options);
  return (await import("@korak/formats/rewrite")).rewriteRaceBoard(text, board, format);
}

function formatOf(options: { format?: "json" | "yaml" | undefined }) {
  requireOptions(options);
  const { format } = options;
  if (format === undefined || format === "json" || format === "yaml") return format;
  throw new InputError(`${quote(format)} is not a format; use json or yaml`);
}
