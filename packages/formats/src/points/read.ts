import { type ArrowBoard, type Cell, formatCount, InputError, LIMITS, quote } from "@korak/core-ts";
import { twoColumnNames } from "../input/pairs.ts";
import type { ByteSource, ReadOptions } from "../input/source.ts";
import { SourceText } from "../input/source-text.ts";
import { isComment, withoutComment } from "../input/syntax.ts";
import { linesOf, readText } from "../input/text.ts";
import { looksLikeData, MOST_TITLES } from "../input/titles.ts";
import { cellsOf, chooseColumns } from "./locate.ts";
import { type Axes, asHeader, NUMBER, numberOf, type Point, readTable } from "./table.ts";

export interface PointOptions extends ReadOptions {
  /** What bare pairs, or columns `x` and `y`, are. By default whichever alone puts every point on the board. */
  coordinates?: "cells" | "map" | "lonlat" | undefined;
}

export interface NamedCell {
  cell: Cell;
  name?: string;
}

const PAIR = new RegExp(`^(${NUMBER.source})(?:\\s*[,;|]\\s*|\\s+)(${NUMBER.source})$`, "i");
/** What is within brackets, or else the rest of a line. */
const PIECE = /[[(]([^[\]()]*)[\])]|[^[\]()\r\n]+/g;
const LONGEST_PAIR = 400;
const EXPECTED = "write x,y on each line, or a table with a header such as name,lon,lat or row,col";

/** Points as a table with a header, or as bare pairs. */
export async function readPoints(
  content: ByteSource,
  board: ArrowBoard,
  options: PointOptions,
): Promise<NamedCell[]> {
  const { coordinates, file } = options;
  if (coordinates !== undefined && !["cells", "map", "lonlat"].includes(coordinates))
    throw new InputError(`{ coordinates } must be cells, map or lonlat, not ${quote(coordinates)}`);
  const source = new SourceText(await readText(content, options), options);
  const points: Point[] = [];
  const axes = await readAll(source, board, (point) => {
    if (points.push(point) <= LIMITS.places) return;
    throw source.limitError(`the points are past the limit of ${formatCount(LIMITS.places)}`, point.offset);
  });
  if (points.length === 0) throw new InputError(`there are no points; ${EXPECTED}`, { location: { file } });
  return (await cellsOf(source, board, points, axes)).map((cell, at) => {
    const { name } = points[at];
    return name === undefined ? { cell } : { cell, name };
  });
}

async function readAll(
  source: SourceText<PointOptions>,
  board: ArrowBoard,
  add: (point: Point) => void,
): Promise<Axes> {
  const titles: [text: string, offset: number][] = [];
  const warnOfTitles = () => {
    for (const [text, offset] of titles) source.warn(`${quote(text)} was read as a title`, offset);
  };
  for (const line of linesOf(source.text)) {
    const text = line.text.trim();
    // NumPy writes a header as a comment.
    const header = asHeader(line);
    if (header) {
      const pair = chooseColumns(source, board, header);
      await readTable(source, header, pair, add);
      warnOfTitles();
      return pair.axes;
    }
    if (/^[,;|\s]*$|^"?sep=."?$/.test(text) || isComment(text, 0)) continue;
    if (/^["']?\p{L}/u.test(text) && !looksLikeData(text) && titles.length < MOST_TITLES) {
      titles.push([text, line.offset]);
      continue;
    }
    const [last, offset] = titles.at(-1) ?? [""];
    // The order of such columns would be a guess.
    if (twoColumnNames(last) && offset !== undefined)
      throw source.error(
        `the columns ${quote(last)} are unknown; name them x,y or row,col or lon,lat or easting,northing`,
        offset,
      );
    readPairs(source, line.offset, add);
    warnOfTitles();
    break;
  }
  return "either";
}

/** `2,0` or `2 0` a line, `2,0 5,7`, `(2, 0)`, or a JSON or Python list of pairs. */
function readPairs(source: SourceText, from: number, add: (point: Point) => void): void {
  const text = source.text
    .slice(from)
    .replace(/[^\r\n]+/g, (line) => withoutComment(line).padEnd(line.length));
  if (text.replace(/[^[(]/g, "").length !== text.replace(/[^\])]/g, "").length)
    throw source.error("a bracket is not closed; is the file cut short?", source.text.length);
  for (const { 0: whole, 1: inner, index } of text.matchAll(PIECE)) {
    const piece = (inner ?? whole).replace(/["'\u200b]/g, "").replace(/^[\s,;|]+|(?<![\s,;|])[\s,;|]+$/g, "");
    if (piece === "") continue;
    // With a tab or a semicolon between them, `6,5` and `47,2` would as likely be two decimals.
    const pairs = piece.length <= LONGEST_PAIR && PAIR.test(piece) ? [piece] : piece.split(/ +/);
    for (const pair of pairs) {
      const [, x, y] = PAIR.exec(pair) ?? [];
      if (!x) throw source.error(`${quote(piece)} is not a point: ${EXPECTED}`, from + index);
      add({ x: numberOf(x), y: numberOf(y), offset: from + index });
    }
  }
}
