// Tells a raster's encoding. The values narrow the choice. Of the readings that are left, the true one has
// the fewest loops and crossing diagonals, since water makes neither.
import {
  ArrowBoard,
  type ArrowOptions,
  type Engine,
  formatCount,
  InputError,
  NO_DATA,
  NORTHEAST,
  NORTHWEST,
  packMove,
  SOUTHEAST,
  SOUTHWEST,
  summaryOf,
} from "@korak/core-ts";
import type { Raster } from "../raster/raster.ts";
import { Decoder } from "./decoder.ts";
import {
  BAD_VALUE,
  ENCODINGS,
  type Encoding,
  meaningOf,
  type NoDataMarks,
  SUM_OF_CODES,
} from "./encodings.ts";
import { type Sample, sampleOf } from "./sample.ts";

/** A small sample decides most rasters; where it is a close call, the next is tried. */
const SAMPLE_CELLS = [2 ** 18, 2 ** 22, 2 ** 26];
/** More different values than this, in most cells, are heights or the like. */
const MOST_DIRECTION_VALUES = 24;
/** With loops in more of its cells than this share, a reading may owe its place to a few stray values. */
const SUSPECT_SHARE = 1e-3;
const STRAY_SHARE = 0.01;

type Options = ArrowOptions & { engine: Engine; file?: string | undefined };

interface Reading {
  encoding: Encoding;
  /** The same for readings that give one and the same board. */
  meanings: string;
  loops: number;
  crossings: number;
}

export async function detectEncoding(
  raster: Raster,
  marks: NoDataMarks,
  options: Options,
): Promise<Encoding> {
  let rivals: Reading[] = [];
  for (const cells of SAMPLE_CELLS) {
    const sample = await sampleOf(raster, cells, options.signal);
    refuseHeights(sample, ENCODINGS, marks, options.file);
    rivals = await bestReadings(sample, marks, options);
    if (rivals.length === 1) return rivals[0].encoding;
    if (sample.isWhole) break;
  }
  const told = rivals.map(
    ({ encoding, loops, crossings }) =>
      `${encoding.name} (${formatCount(loops)} and ${formatCount(crossings)})`,
  );
  throw new InputError(
    `the values could be in several encodings, and their loops and crossing diagonals do not decide: ${told.join(", ")}; ` +
      "give { encoding }",
    { location: { file: options.file } },
  );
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

/** The best reading, and those that it does not clearly beat. */
async function bestReadings(sample: Sample, marks: NoDataMarks, options: Options): Promise<Reading[]> {
  const cells = sample.parts.reduce((sum, { values }) => sum + values.length, 0);
  // Sums explain any small number, so they only settle a tie.
  const misfitOf = (encoding: Encoding) =>
    cellsMeaning(sample.counts, encoding, marks, [BAD_VALUE, SUM_OF_CODES]) +
    Number(cellsMeaning(sample.counts, encoding, marks, [BAD_VALUE]) > 0) / 2;
  const least = Math.min(...ENCODINGS.map(misfitOf));
  const within = (slack: number) => ENCODINGS.filter((encoding) => misfitOf(encoding) <= least + slack);
  const fitting = await ranked(within(0), sample, marks, options);
  if (fitting[0].loops <= SUSPECT_SHARE * cells) return undefeated(fitting);
  const others = await ranked(within(STRAY_SHARE * cells), sample, marks, options);
  return undefeated(isClearlyFewer(others[0].loops, fitting[0].loops) ? others : fitting);
}

const isClearlyFewer = (fewer: number, more: number) => more >= 2 * fewer + 3;

function undefeated([best, ...others]: Reading[]): Reading[] {
  const rivals = others.filter(
    ({ meanings, loops, crossings }) =>
      meanings !== best.meanings &&
      !isClearlyFewer(best.loops, loops) &&
      !isClearlyFewer(best.crossings, crossings),
  );
  return [best, ...rivals];
}

async function ranked(
  encodings: Encoding[],
  sample: Sample,
  marks: NoDataMarks,
  { engine, signal }: Options,
): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (const encoding of encodings) {
    const board = stacked(sample, new Decoder(encoding, marks));
    const { cycles: loops } = summaryOf(
      board,
      await engine.arrows.pathStats(board, 0, { signal, threads: 1 }),
    );
    const meanings = [...sample.counts.keys()].map((value) => meaningOf(value, encoding, marks)).join();
    readings.push({ encoding, meanings, loops, crossings: crossingDiagonals(board) });
  }
  return readings.sort((a, b) => a.loops - b.loops || a.crossings - b.crossings);
}

/** The parts of a sample as one board, each under the last with a row of no data between. */
function stacked({ parts }: Sample, decoder: Decoder): ArrowBoard {
  const width = Math.max(...parts.map(({ columns }) => columns));
  const height = parts.reduce((sum, { rows }) => sum + rows + 1, -1);
  const moves = new Int8Array(width * height).fill(NO_DATA);
  let top = 0;
  for (const { columns, rows, values } of parts) {
    const [runs, length] = columns === width ? [1, values.length] : [rows, columns];
    for (let run = 0; run < runs; run++) {
      decoder.decode(values.subarray(run * length, (run + 1) * length), moves.subarray((top + run) * width));
    }
    top += rows + 1;
  }
  return new ArrowBoard(width, height, moves, { hasGaps: true, reach: 1 });
}

/** The squares of four cells in which both diagonals are in use. */
function crossingDiagonals({ width, height, moves }: ArrowBoard): number {
  const [southeast, northwest, southwest, northeast] = [SOUTHEAST, NORTHWEST, SOUTHWEST, NORTHEAST].map(
    (it) => packMove(it, 1),
  );
  let crossings = 0;
  for (let y = 0; y + 1 < height; y++) {
    for (let at = y * width; at + 1 < (y + 1) * width; at++) {
      const falls = moves[at] === southeast || moves[at + width + 1] === northwest;
      if (falls && (moves[at + 1] === southwest || moves[at + width] === northeast)) crossings++;
    }
  }
  return crossings;
}
