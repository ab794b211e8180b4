// Tells a raster's encoding. The values narrow the choice. Of the readings that are left, one is taken only
// if it looks like a drainage network, and clearly more so than every other.
import { type ArrowOptions, countOf, type Engine, InputError, NO_DATA } from "@korak/core-ts";
import type { Raster } from "../raster/raster.ts";
import {
  BAD_VALUE,
  ENCODINGS,
  type Encoding,
  meaningOf,
  type NoDataMarks,
  SUM_OF_CODES,
  southFirst,
  turnsOf,
} from "./encodings.ts";
import { type Flaws, SampleBoard } from "./flaws.ts";
import type { NumberOptions } from "./options.ts";
import { type Sample, sampleOf } from "./sample.ts";

/** A small sample decides most rasters; where it is a close call, the next is tried. */
const SAMPLE_CELLS = [2 ** 18, 2 ** 23];
/** More different values than this, in most cells, are heights or the like. */
const MOST_DIRECTION_VALUES = 24;
/** An encoding that misses no more than this share of the cells may be the true one, with a few stray values. */
const STRAY_SHARE = 0.01;
/** The most that a network has, as shares of its cells. Coarsened networks cross often, and unfilled ones have pits. */
const MOST_FLAWS: Flaws = { loops: 0.005, crossings: 0.1, pits: 0.1 };
/** On a small raster, so many flaws of a kind prove nothing, up to this share of its cells. */
const [FEW_FLAWS, FEW_FLAWS_SHARE] = [20, 0.02];
/** On a hundred cells, a wrong reading can have a few flaws less than the true one by chance. */
const CLEAR_LEAD = 6;
const KINDS = ["loops", "crossings", "pits"] as const;
const MOST_LISTED = 6;

type Options = ArrowOptions & Pick<NumberOptions, "firstRow"> & { engine: Engine; file?: string | undefined };

interface Reading extends Flaws {
  encoding: Encoding;
  /** The same for readings that give one and the same board. */
  meanings: string;
  /** 1 if it leaves values unexplained, and 2 if it has no name. It counts against a lower rank only if clearly better. */
  rank: number;
  isNetwork: boolean;
}

/** With a `known` encoding, only whether its rows begin in the north is left to tell. */
export async function detectEncoding(
  raster: Raster,
  marks: NoDataMarks,
  options: Options,
  known?: Encoding,
): Promise<Encoding> {
  let rivals: Reading[] = [];
  for (const cells of SAMPLE_CELLS) {
    const sample = await sampleOf(raster, cells, options.signal);
    refuseHeights(sample, known ? [known] : ENCODINGS, marks, options.file);
    const readings = await readingsOf(sample, marks, options, known);
    rivals = readings.filter((it) => !readings.some((other) => prevails(other, it)));
    const [first] = rivals;
    const isAlone = rivals.every(({ meanings }) => meanings === first.meanings);
    if (first && isAlone && (known || (first.isNetwork && first.encoding.from))) return first.encoding;
    if (sample.isWhole) break;
  }
  throw new InputError(refusal(rivals, known), { location: { file: options.file } });
}

function refusal(rivals: Reading[], known: Encoding | undefined): string {
  const lines = rivals.slice(0, MOST_LISTED).map(({ encoding, loops, crossings, pits }) => {
    const { name, from = "no program's own", codes, firstRow } = encoding;
    const flaws = [countOf(loops, "loop"), countOf(crossings, "crossing"), countOf(pits, "inland pit")];
    const outcome =
      loops + crossings + pits === 0 ? "a sound network" : flaws.filter((it) => it[0] !== "0").join(" and ");
    const flags = `{ encoding: "${name}" }${firstRow || known ? ` { firstRow: "${firstRow ?? "north"}" }` : ""}`;
    return `\n  ${flags} (${from}): ${codes[0][0]} points right and ${codes[0][6]} to the row above, which gives ${outcome}`;
  });
  const reason = known
    ? "the rows run from south to north, and the values do not tell whether the codes allow for that"
    : rivals.length === 0
      ? "the values are the codes of no known encoding; give { encoding } as the eight codes for E,SE,S,SW,W,NW,N,NE"
      : rivals.some(({ isNetwork }) => isNetwork)
        ? "the values do not tell their encoding clearly"
        : "the values look like a drainage network in no encoding";
  return lines.length > 0 ? `${reason}; give the one that is right:${lines.join("")}` : reason;
}

/** Throws if most cells are no direction in any of the encodings. */
export function refuseHeights(
  { counts }: Sample,
  encodings: Encoding[],
  marks: NoDataMarks,
  file: string | undefined,
): void {
  const values = [...counts.keys()].filter((value) => meaningOf(value, encodings[0], marks) !== NO_DATA);
  const cells = values.reduce((sum, value) => sum + (counts.get(value) ?? 0), 0);
  const unexplained = Math.min(
    ...encodings.map((encoding) => cellsMeaning(counts, encoding, marks, [BAD_VALUE, SUM_OF_CODES])),
  );
  if (values.length <= MOST_DIRECTION_VALUES || unexplained < cells / 2) return;
  const [least, most] = [Math.min(...values), Math.max(...values)].map((value) =>
    Number(value.toPrecision(7)),
  );
  throw new InputError(
    `this looks like elevation or another quantity, with values such as ${least} and ${most}, and not like flow directions; ` +
      "derive those first, as with GRASS's r.watershed or WhiteboxTools' D8Pointer. " +
      'If the values are indices of cells, give { encoding: "successors" }',
    { location: { file } },
  );
}

function cellsMeaning(
  counts: Sample["counts"],
  encoding: Encoding,
  marks: NoDataMarks,
  meanings: number[],
): number {
  let cells = 0;
  for (const [value, count] of counts)
    if (meanings.includes(meaningOf(value, encoding, marks))) cells += count;
  return cells;
}

/** Each encoding that the values allow, with its rows from either side and its codes turned every way. */
function candidatesFor(
  { counts }: Sample,
  marks: NoDataMarks,
  { firstRow }: Options,
  known: Encoding | undefined,
) {
  const sides = (encoding: Encoding) =>
    [encoding, southFirst(encoding)].filter((it) => !firstRow || firstRow === (it.firstRow ?? "north"));
  if (known) return { likely: sides(known), unlikely: [] };
  const cells = [...counts.values()].reduce((sum, count) => sum + count, 0);
  // Sums explain any small number, so they only settle a tie.
  const misfits = ENCODINGS.map(
    (encoding) =>
      cellsMeaning(counts, encoding, marks, [BAD_VALUE, SUM_OF_CODES]) +
      Number(cellsMeaning(counts, encoding, marks, [BAD_VALUE]) > 0) / 2,
  );
  const least = Math.min(...misfits);
  const within = (slack: number) =>
    ENCODINGS.filter((_, at) => misfits[at] <= least + slack && misfits[at] <= cells / 2);
  const [fitting, near] = [within(0), within(STRAY_SHARE * cells)];
  return {
    likely: fitting.flatMap(sides),
    unlikely: [...near.filter((it) => !fitting.includes(it)).flatMap(sides), ...fitting.flatMap(turnsOf)],
  };
}

async function readingsOf(
  sample: Sample,
  marks: NoDataMarks,
  options: Options,
  known: Encoding | undefined,
): Promise<Reading[]> {
  const { likely, unlikely } = candidatesFor(sample, marks, options, known);
  const board = new SampleBoard(sample);
  const readings: Reading[] = [];
  for (const encoding of [...likely, ...unlikely]) {
    const moves = board.values.map((value) => meaningOf(value, encoding, marks));
    const meanings = moves.join();
    if (readings.some((it) => it.meanings === meanings)) continue;
    const { cells, ...flaws } = board.localFlaws(moves);
    const few = Math.min(FEW_FLAWS, Math.ceil(FEW_FLAWS_SHARE * cells));
    const isWithin = (kind: keyof Flaws) => reading[kind] <= Math.max(MOST_FLAWS[kind] * cells, few);
    const reading = {
      ...flaws,
      encoding,
      meanings,
      rank: likely.includes(encoding) ? 0 : encoding.from ? 1 : 2,
      isNetwork: true,
    };
    // Loops are the costly part, and could only count against a reading that has already lost.
    if (readings.some((other) => prevails(other, reading))) continue;
    reading.loops = await board.loops(moves, options);
    readings.push({ ...reading, isNetwork: KINDS.every(isWithin) });
  }
  const total = (reading: Reading) => KINDS.reduce((sum, kind) => sum + reading[kind], 0);
  return readings.sort((a, b) => total(a) - total(b));
}

function prevails(one: Reading, other: Reading): boolean {
  return isClearlyBetter(one, other) || (other.rank > one.rank && !isClearlyBetter(other, one));
}

/** Flaws of one kind never excuse those of another, unless they are ten times as many. So true loops are not explained away. */
function isClearlyBetter(one: Reading, other: Reading): boolean {
  if (one.isNetwork && !other.isNetwork && other.loops > 10 * one.loops + FEW_FLAWS) return true;
  const excess = (a: Reading, b: Reading) =>
    KINDS.reduce((sum, kind) => sum + Math.max(a[kind] - b[kind], 0), 0);
  return excess(other, one) >= Math.max(10 * excess(one, other), one.loops + one.crossings) + CLEAR_LEAD;
}
