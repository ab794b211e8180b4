import {
  type ArrowBoard,
  type Cell,
  formatCount,
  InputError,
  LIMITS,
  type NamedCell,
  quote,
} from "@korak/core-ts";
import { NOT_UTF_8, UNDECODED } from "../input/decode.ts";
import { twoColumnNames } from "../input/pairs.ts";
import type { ByteSource, ReadOptions } from "../input/source.ts";
import { SourceText } from "../input/source-text.ts";
import { isComment, withoutComment } from "../input/syntax.ts";
import { linesOf, readText } from "../input/text.ts";
import { looksLikeData, MOST_TITLES } from "../input/titles.ts";
import { NUMBER, numberOf } from "./details.ts";
import { isGeoJson, readGeoJson } from "./geojson.ts";
import { cellsOf, chooseColumns } from "./locate.ts";
import {
  type Axes,
  asHeader,
  type ColumnPair,
  fittedTo,
  type Header,
  type Point,
  readTable,
} from "./table.ts";

export interface PointOptions extends ReadOptions {
  /** What bare pairs, or columns `x` and `y`, are. By default whichever alone puts every point on the board. */
  coordinates?: "cells" | "map" | "lonlat" | undefined;
}

const PAIR = new RegExp(`^(${NUMBER.source})(?:\\s*[,;|]\\s*|\\s+)(${NUMBER.source})$`, "i");
/** What is within brackets, or else the rest of a line. */
const PIECE = /[[(]([^[\]()]*)[\])]|[^[\]()\r\n]+/g;
const LONGEST_PAIR = 400;
/** `starts = ` before a list of pairs. A list of two numbers may as well be two columns' worth of one. */
const ASSIGNMENT = /^\s*[\p{L}_]\w*\s*=\s*(?=[[(]\s*(?:#.*\s*)*[[(])/u;

const POINTS = {
  noun: "point",
  expected: "write x,y on each line, or a table with a header such as name,lon,lat or row,col",
  columns: "x,y or row,col or lon,lat or easting,northing",
};
const STARTS: Kind = {
  noun: "start",
  expected: "write x and y as whole numbers of 0 or more, such as 2,0, one start a line",
  columns: "x,y or row,col",
};
type Kind = typeof POINTS;

/** Points as a table with a header, as bare pairs, or as GeoJSON. */
export async function readPoints(
  content: ByteSource,
  board: ArrowBoard,
  options: PointOptions,
): Promise<NamedCell[]> {
  const { coordinates } = options;
  if (coordinates !== undefined && !["cells", "map", "lonlat"].includes(coordinates))
    throw new InputError(`{ coordinates } must be cells, map or lonlat, not ${quote(coordinates)}`);
  const source = new SourceText(await readText(content, options), options);
  const { points, axes } = isGeoJson(source.text)
    ? await readGeoJson(source, board)
    : await readAll(source, POINTS, (header) => chooseColumns(source, board, header));
  const garbled = points.find(({ details }) => details?.name?.includes(UNDECODED));
  if (garbled) throw source.error(NOT_UTF_8, garbled.offset);
  const hasPlace = ({ x }: Point) => !Number.isNaN(x);
  const placed = points.filter(hasPlace);
  if (placed.length === 0) throw source.error("no point has coordinates", points[0].offset);
  const lost = points.find((point) => !hasPlace(point));
  if (lost) {
    const count = `${formatCount(points.length - placed.length)} of the ${formatCount(points.length)} points`;
    source.warn(`coordinates are missing for ${count}`, lost.offset);
  }
  const cells = await cellsOf(source, board, placed, axes);
  let taken = 0;
  return points.map((point) => ({
    cell: hasPlace(point) ? cells[taken++] : [Number.NaN, Number.NaN],
    ...point.details,
  }));
}

/** The players' first cells, in the same forms. */
export async function readStarts(content: ByteSource, options: ReadOptions): Promise<Cell[]> {
  const source = new SourceText(await readText(content, options), options);
  const { points } = await readAll(source, STARTS, ({ pairs, offset }) => {
    const cells = pairs.find(({ axes }) => axes === "cells" || axes === "either");
    if (cells) return cells;
    throw source.error(`these columns are map coordinates; ${STARTS.expected}`, offset);
  });
  const stray = points.find(
    ({ x, y }) => !(Number.isSafeInteger(x) && Number.isSafeInteger(y) && x >= 0 && y >= 0),
  );
  if (stray)
    throw source.error(`x ${stray.x}, y ${stray.y} is not a start: ${STARTS.expected}`, stray.offset);
  return points.map(({ x, y }) => [x, y]);
}

async function readAll(source: SourceText, kind: Kind, choose: (header: Header) => ColumnPair) {
  const points: Point[] = [];
  const add = (point: Point) => {
    if (points.push(point) <= LIMITS.places) return;
    throw source.limitError(
      `the ${kind.noun}s are past the limit of ${formatCount(LIMITS.places)}`,
      point.offset,
    );
  };
  let axes: Axes = "either";
  let order: ColumnPair | undefined;
  const titles: [text: string, offset: number][] = [];
  for (const line of linesOf(source.text)) {
    const text = line.text.trim();
    // NumPy writes a header as a comment.
    const header = asHeader(line);
    // Starts have no decimal commas, so under a header of two names they may be pairs in any form.
    if (kind === STARTS && header?.names.length === 2) {
      order = choose(header);
      continue;
    }
    if (header && !(kind === STARTS && isComment(text, 0))) {
      const fitted = fittedTo(header, source);
      const pair = choose(fitted);
      await readTable(source, fitted, pair, add);
      axes = pair.axes;
      break;
    }
    if (/^[,;|\s]*$|^"?sep=."?$/.test(text) || isComment(text, 0)) continue;
    const assignment = ASSIGNMENT.exec(source.text.slice(line.offset, line.offset + LONGEST_PAIR))?.[0] ?? "";
    const mayBeTitle = !order && !assignment && titles.length < MOST_TITLES;
    if (mayBeTitle && /^["']?\p{L}/u.test(text) && !looksLikeData(text)) {
      titles.push([text, line.offset]);
      continue;
    }
    const [last, offset] = titles.at(-1) ?? [""];
    // The order of such columns would be a guess.
    if (!order && twoColumnNames(last) && offset !== undefined)
      throw source.error(`the columns ${quote(last)} are unknown; name them ${kind.columns}`, offset);
    readPairs(source, line.offset + assignment.length, kind, add);
    if (order?.x === 1) for (const point of points) [point.x, point.y] = [point.y, point.x];
    break;
  }
  if (points.length === 0)
    throw new InputError(`there are no ${kind.noun}s; ${kind.expected}`, {
      location: { file: source.options.file },
    });
  for (const [text, offset] of titles) source.warn(`${quote(text)} was read as a title`, offset);
  return { points, axes };
}

/** `2,0` or `2 0` a line, `2,0 5,7`, `(2, 0)`, or a JSON or Python list of pairs. */
function readPairs(source: SourceText, from: number, kind: Kind, add: (point: Point) => void): void {
  const text = source.text
    .slice(from)
    .replace(/[^\r\n]+/g, (line) => withoutComment(line).padEnd(line.length));
  if (text.match(/[[(]/g)?.length !== text.match(/[\])]/g)?.length)
    throw source.error("a bracket is not closed; is the file cut short?", source.text.length);
  for (const { 0: whole, 1: inner, index } of text.matchAll(PIECE)) {
    const piece = (inner ?? whole).replace(/["'\u200b]/g, "").replace(/^[\s,;|]+|(?<![\s,;|])[\s,;|]+$/g, "");
    if (piece === "") continue;
    // With a tab or a semicolon between them, `6,5` and `47,2` would as likely be two decimals.
    const alone = piece.length <= LONGEST_PAIR && PAIR.exec(piece);
    for (const pair of alone ? [alone] : piece.split(/ +/).map((it) => PAIR.exec(it))) {
      if (!pair) throw source.error(`${quote(piece)} is not a ${kind.noun}: ${kind.expected}`, from + index);
      add({ x: numberOf(pair[1]), y: numberOf(pair[2]), offset: from + index });
    }
  }
}
