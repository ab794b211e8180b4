import { type Cell, formatCount, InputError, LIMITS, quote } from "@korak/core-ts";
import {
  isDamagedPair,
  isTwoNumbers,
  isWords,
  nextStatement,
  PairReader,
  twoColumnNames,
} from "../input/pairs.ts";
import type { ByteSource, ReadOptions } from "../input/source.ts";
import { SourceText } from "../input/source-text.ts";
import { assignmentIn, JUDGED_CHARACTERS, lineEnd, lineFrom, withoutComment } from "../input/syntax.ts";
import { linesOf, readText } from "../input/text.ts";
import { Titles } from "../input/titles.ts";

const X = "(?:start_?)?(?:x|c|col|column)s?";
const Y = "(?:start_?)?(?:y|r|row|line)s?";
const X_FIRST = new RegExp(`^\\W*${X}\\W+${Y}\\W*$`, "i");
const Y_FIRST = new RegExp(`^\\W*${Y}\\W+${X}\\W*$`, "i");
/** Two numbers under such a name are no start: `xs = [0, 2]`, `size = (3, 3)` */
const NOT_A_CELL = new RegExp(`^(?:${X}|${Y})$|size|shape`, "i");
const [X_NAME, Y_NAME] = [X, Y].map((name) => new RegExp(`^${name}$`, "i"));
const EXPECTED = "write x and y as whole numbers of 0 or more, such as 2,0, one start a line";

/** The players' starts: `x,y` or `x y` a line, `(x, y)`, or a JSON or Python list of pairs. */
export async function readStarts(content: ByteSource, options: ReadOptions = {}): Promise<Cell[]> {
  const text = await readText(content, options);
  const source = new SourceText(text, options);
  const titles = new Titles(source);
  const starts: Cell[] = [];
  let isYFirst = false;
  const add = (cell: Cell, offset: number) => {
    if (starts.push(cell) <= LIMITS.players) return;
    throw source.limitError(
      `the starts are past the limit of ${formatCount(LIMITS.players)} players`,
      offset,
    );
  };
  const pairs = new PairReader(source, {
    onPair: (first, second, offset) => add(isYFirst ? [second, first] : [first, second], offset),
    notAPair: (shown, offset) => source.error(`${quote(shown)} is not a start: ${EXPECTED}`, offset),
  });
  const readTable = ({ delimiter, x, y, width }: Columns, from: number) => {
    for (const { text: row, offset } of linesOf(text.slice(from))) {
      const cells = cellsOf(withoutComment(row), delimiter);
      if (cells.every((cell) => /^[-:]*$/.test(cell))) continue;
      const isWhole = [cells[x], cells[y]].every((cell) => /^\d{1,15}(?:\.00?)?$/.test(cell));
      if (!isWhole || cells.slice(width).some(Boolean)) throw pairs.refuse(from + offset);
      add([Number(cells[x]), Number(cells[y])], from + offset);
    }
    return text.length;
  };
  const readWords = (at: number): number => {
    const line = lineFrom(text, at);
    const { name, valueAt, bracketAt } = assignmentIn(line);
    if (/^[[({]/.test(line.slice(bracketAt))) {
      if (NOT_A_CELL.test(name) && isTwoNumbers(text, at + valueAt)) throw pairs.refuse(at);
      return pairs.read(at + bracketAt);
    }
    const columns = starts.length === 0 && wideHeader(text, at);
    if (columns) return readTable(columns, lineEnd(text, at));
    if (X_FIRST.test(line) || Y_FIRST.test(line)) isYFirst = Y_FIRST.test(line);
    else if (starts.length > 0 || isDamagedPair(line) || !titles.accept(line, at)) throw pairs.refuse(at);
    else if (twoColumnNames(line))
      throw source.error(`the columns ${quote(line)} are unknown; name them x,y or row,col`, at);
    return lineEnd(text, at);
  };
  for (let at = nextStatement(text, 0); at < text.length; at = nextStatement(text, at)) {
    at = isWords(text, at) ? readWords(at) : pairs.read(at);
  }
  if (starts.length === 0) {
    throw new InputError("there are no starts; write one a line, such as 2,0", {
      location: { file: options.file },
    });
  }
  titles.warnOfDoubtful();
  return starts;
}

/** Where x and y stand in a table that has other columns too, such as `name,x,y`. */
interface Columns {
  delimiter: string;
  x: number;
  y: number;
  width: number;
}

function wideHeader(text: string, at: number): Columns | undefined {
  // From the start of the line, since empty columns count too.
  const before = text
    .slice(Math.max(0, at - JUDGED_CHARACTERS), at)
    .split(/[\r\n]/)
    .at(-1);
  const line = before + lineFrom(text, at);
  const delimiter = /[,;|\t]/.exec(line)?.[0] ?? ",";
  const names = cellsOf(line, delimiter);
  const [x, y] = [X_NAME, Y_NAME].map((pattern) => names.findIndex((name) => pattern.test(name)));
  return x >= 0 && y >= 0 && names.filter(Boolean).length > 2
    ? { delimiter, x, y, width: names.length }
    : undefined;
}

function cellsOf(row: string, delimiter: string): string[] {
  const unquoted = row.replace(/"([^"]*)"/g, (_, cell: string) => cell.replaceAll(delimiter, " "));
  return unquoted.split(delimiter).map((cell) => cell.trim());
}
