import { ALPHABETS, type ArrowBoard, directionOf, InputError, quote } from "@korak/core-ts";
import type { ReadOptions } from "../input/source.ts";
import { warn } from "../input/text.ts";
import { directionIn } from "./alphabet.ts";
import {
  type Heading,
  isNumber,
  type Preamble,
  REAL_WORD,
  resemblesCell,
  resemblesDiagonal,
} from "./preamble.ts";

/** What stands between the numbers of `3 6`, `3x6` or `3 × 6`. */
const TIMES = / ?[x×*] ?| /i;
/** `-----`, `|---|:--|`, or a Markdown fence with its language. */
const RULER = /^(?:[-=_*+:`~|]{3,}|```\w+)$/;
/** `N1 E1;S1 W1`, where the semicolon or a bar may be meant to end a row. */
const ROWS_IN_ONE_LINE = /\S[ ,\t]+[^\s\d;|,].*[;|][^;|]/;
/** `N1` within other characters, as in `N1E1`. */
const HIDDEN_CELL = /\p{L}\d/u;

/** Checks the size lines against the board, and makes sure that no title is really a damaged row. */
export function checkHeadings(
  { headings, firstRow }: Preamble,
  board: ArrowBoard,
  hasDiagonals: boolean,
  options: ReadOptions & { compass?: string | undefined },
): void {
  for (const heading of headings) {
    const numbers = heading.words
      .join(" ")
      .replace(/^size\W*/i, "")
      .split(TIMES);
    if (numbers.every(isNumber)) checkSize(heading, numbers.map(Number), board, options);
    else checkTitle(heading, board, hasDiagonals, options);
  }
  const refusal = (reason: string) => new InputError(reason, { location: { file: options.file } });
  if (board.height === 1 && ROWS_IN_ONE_LINE.test(firstRow.replace(/\s*([;|])\s*/g, "$1")))
    throw refusal(
      "; or | may end a row here, or only a cell; put each row on a line of its own, with one kind of separator",
    );
  const rNames = Array.from({ length: Math.min(board.width, 9) }, (_, x) => `V${x + 1}`).join();
  if (
    board.height > 1 &&
    board.width > 2 &&
    !options.compass &&
    firstRow.replaceAll('"', "").replace(/[;\t]/g, ",").startsWith(rNames)
  )
    throw refusal(
      'V1, V2, V3 may be the header that R writes; remove it if so, or give { compass: "sl" } if it is a row',
    );
}

function checkSize(
  { text, place }: Heading,
  numbers: number[],
  board: ArrowBoard,
  options: ReadOptions,
): void {
  const { width, height } = board;
  const [first, second] = numbers;
  if (numbers.length === 1 && first === 1 && width === 1) {
    warn(options, '"1" was read as the width, not as a cell without its direction', place());
  }
  const isSide = first === width || first === height;
  if (isSide && (numbers.length === 1 || (numbers.length === 2 && first * second === width * height))) return;
  // `0 1 2` or `1 2 3`; but `1 2` is a size.
  const countsUp = numbers.length === width && numbers.every((number, x) => number === first + x);
  if (countsUp && (first === 0 || (first === 1 && width > 2))) return;
  throw new InputError(
    `the size line ${quote(text)} does not agree with the grid, whose width is ${width} and height ${height}`,
    { location: place() },
  );
}

function checkTitle(heading: Heading, board: ArrowBoard, hasDiagonals: boolean, options: ReadOptions): void {
  const { text, words, place } = heading;
  // `- - -` could be a row of empty cells.
  const isRuler = RULER.test(text.replaceAll(" ", "")) && !words.includes("-");
  const isABC = words.length > 1 && words.slice(0, 26).every((it, x) => it === String.fromCharCode(65 + x));
  if (isRuler || isABC) return;
  const likeness = Math.max(
    likenessToCells(heading, board, hasDiagonals),
    likenessToLetters(heading, board, hasDiagonals),
    words.some(resemblesDiagonal) ? SLIGHT : NONE,
  );
  if (likeness === STRONG) {
    throw new InputError(
      `${quote(text)} looks like a row with a mistake: a cell is one of ${ALPHABETS[board.compass]} and a whole distance; if it is a title, put # before it`,
      { location: place() },
    );
  }
  if (likeness === SLIGHT) warn(options, `${quote(text)} was read as a title, not as a row`, place());
}

/** How much a title is like a row. A slight likeness gets a warning, and a strong one an error. */
const [NONE, SLIGHT, STRONG] = [0, 1, 2];

/** The likeness to a row such as `N1 E2`. The examples are for a board two cells wide. */
function likenessToCells({ text, words }: Heading, { width }: ArrowBoard, hasDiagonals: boolean): number {
  const cells = words.filter((word) => resemblesCell(word) || (hasDiagonals && resemblesDiagonal(word)));
  const fitsWidth = words.length === width;
  if (!REAL_WORD.test(text)) {
    // `? ?`, `N1E1`
    if (fitsWidth || cells.length > 0 || HIDDEN_CELL.test(text)) return STRONG;
  } else if (fitsWidth && (cells.length >= words.length / 2 || cells.some((cell) => cell.length > 1))) {
    // `N1 foo`
    return STRONG;
  }
  // `Arrow board v2`, `foo bar`, `north1 south2`
  const isMostlyShort = words.filter((word) => word.length <= 4).length > words.length / 2;
  const allHaveDigits = words.every((word) => /\d/.test(word));
  return cells.length > 0 || (fitsWidth && (isMostlyShort || allHaveDigits)) ? SLIGHT : NONE;
}

/** The likeness to a row such as `NEEW`. Above rows of that width, `NEXW` is strong and `Maze` slight. */
function likenessToLetters(
  { words }: Heading,
  { width, compass }: ArrowBoard,
  hasDiagonals: boolean,
): number {
  if (words.length > 1) return NONE;
  const letters = [...words[0]];
  const lookUp = hasDiagonals ? directionIn : directionOf;
  const directions = letters.filter((letter) => lookUp(letter, compass) >= 0).length;
  const isMostlyDirections = directions > letters.length / 2 || (directions > 0 && letters.length <= 2);
  if (isMostlyDirections && Math.abs(letters.length - width) <= 1) return STRONG;
  return isMostlyDirections || letters.length === width ? SLIGHT : NONE;
}
