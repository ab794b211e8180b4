// Points under a header that names their columns.
import { quote } from "@korak/core-ts";
import type { SourceText } from "../input/source-text.ts";
import { isComment, JUDGED_CHARACTERS } from "../input/syntax.ts";
import {
  forEachTableRow,
  headersIn,
  plain,
  requireUnique,
  SPACES,
  type TableHeader,
} from "../input/table.ts";
import { type Line, linesOf } from "../input/text.ts";
import { type Details, DOUBTFUL_COMMA, decimalOf, detailsReader, MISSING } from "./details.ts";

/** What a pair of numbers is, as far as the file tells. */
export type Axes = "cells" | "degrees" | "projected" | "either";

export interface Point {
  x: number;
  y: number;
  details?: Details;
  offset: number;
}

export interface ColumnPair {
  axes: Axes;
  x: number;
  y: number;
}

export interface Header extends TableHeader {
  pairs: ColumnPair[];
}

/** Also as agencies name them: `dec_lat_va`, `gauge_lat`, `LAT_GAGE`. The USGS's `lat_va` is in degrees, minutes and seconds. */
const inDegrees = (names: string) =>
  new RegExp(
    `^(dec|decimal|gauge|gage|station|site|outlet)?(${names})(dd|deg|gauge|gage|measure|pp)?$|^dec(${names})va$`,
  );
const AXES: [Axes, x: RegExp, y: RegExp][] = [
  ["cells", /^(start)?(c|col|column)s?$/, /^(start)?(r|row|line)s?$/],
  ["degrees", inDegrees("lon|long|lng|longitude"), inDegrees("lat|latitude")],
  ["projected", /^(gauge|station)?(east|easting)m?$/, /^(gauge|station)?(north|northing)m?$/],
  ["either", /^(point|coord|start)?x(s|coord|coordinate)?$/, /^(point|coord|start)?y(s|coord|coordinate)?$/],
];

/** A header may be lined up with its rows by eye, with more tabs and spaces than they have, as in CAMELS' gauge_information.txt. */
export function fittedTo(header: Header, { text }: SourceText): Header {
  if (header.delimiter !== "\t") return header;
  const [, row] = linesOf(
    text.slice(header.offset, header.offset + 2 * header.text.length + JUDGED_CHARACTERS),
  );
  const columns = row?.text.split("\t").length;
  const tight = asHeader({ ...header, text: header.text.trim().replace(/\s{2,}/g, "\t") });
  return tight && columns === tight.names.length && columns < header.names.length ? tight : header;
}

export function asHeader(line: Line): Header | undefined {
  for (const header of headersIn(line)) {
    const { delimiter, names } = header;
    const pairs = AXES.flatMap(([axes, ...patterns]) => {
      const [x, y] = patterns.map((pattern) => names.findIndex((name) => pattern.test(plain(name))));
      return x >= 0 && y >= 0 ? [{ axes, x, y }] : [];
    });
    // A sentence, such as `gauges as x and y`, is no header.
    const isSentence = delimiter === SPACES && pairs.some(({ x, y }) => Math.abs(x - y) > 1);
    if (pairs.length > 0 && !isSentence) return { ...header, pairs };
  }
  return undefined;
}

export async function readTable(
  source: SourceText,
  header: Header,
  pair: ColumnPair,
  add: (point: Point) => void,
): Promise<void> {
  const { names } = header;
  requireUnique(source, header, [pair.x, pair.y]);
  const { nameColumn, read } = detailsReader(source, names, header.offset);
  await forEachTableRow(source, header, (cells, offset) => {
    // A name may begin with # too.
    if (
      isComment(cells[0], 0) &&
      !(/^#\S/.test(cells[0]) && nameColumn === 0 && cells.length === names.length)
    )
      return;
    if (cells.slice(names.length).some(Boolean)) {
      throw source.error(
        "this row has more cells than the header; write decimals with a point, and put a name with commas or spaces in quotes",
        offset,
      );
    }
    // Agencies list some stations without a place.
    const hasNoPlace =
      pair.axes === "degrees" &&
      cells.length > Math.max(pair.x, pair.y) &&
      [pair.x, pair.y].every((column) => MISSING.test(cells[column]));
    const [x, y] = [pair.x, pair.y].map((column) => {
      if (hasNoPlace) return Number.NaN;
      const text = cells[column] ?? "";
      if (DOUBTFUL_COMMA.test(text) && pair.axes !== "degrees") {
        throw source.error(
          `the comma in ${quote(text)} may mark thousands or decimals; write the number without it, or with a point`,
          offset,
        );
      }
      const decimal = decimalOf(text);
      if (decimal !== undefined) return decimal;
      throw source.error(
        `${quote(names[column])} must be a plain number, such as 12 or 7.59, not ${quote(text)}`,
        offset,
      );
    });
    add({
      x,
      y,
      details: read((column) => cells[column], offset, `${cells[pair.x]}${cells[pair.y]}`.includes(",")),
      offset,
    });
  });
}
