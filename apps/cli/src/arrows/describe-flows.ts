import type { ArrowBoard, Basins, Conversion, Faults, Upstream } from "@korak/library";
import { countOf, describePlace, formatCount, printable } from "@korak/library";
import { amount, columns, paragraphs } from "../terminal/text.ts";
import { describeGauges } from "./describe-gauges.ts";

interface Written {
  file: string | undefined;
}

export const wrote = (file: string | undefined) => file !== undefined && `Wrote ${printable(file)}`;

/** Water makes no loops, so on a raster they put every figure in doubt. */
export function describeLoops({ encoding }: ArrowBoard, loops: number): string | false {
  const isRaster = encoding !== null && encoding !== "successors";
  return (
    isRaster && loops > 0 && `The raster has ${countOf(loops, "loop")}; korak arrows faults tells where.`
  );
}

export function describeBasins(
  board: ArrowBoard,
  { basins, loops, largest, points, unit, file, table }: Basins & Written & { table: string | undefined },
  isSnapped: boolean,
): string {
  const sizes = largest.map(({ cell, size, cycleLength }) => [
    countOf(size, "cell"),
    cycleLength === null ? "outlet at" : `cycle of ${formatCount(cycleLength)} through`,
    describePlace(board, cell),
  ]);
  return paragraphs(
    countOf(basins, "basin"),
    sizes.length > 0 && `Largest\n${columns(sizes)}`,
    points && describeGauges(board, points, unit, isSnapped),
    describeLoops(board, loops),
    [file, table].map(wrote).filter(Boolean).join("\n"),
  );
}

export function describeUpstream(
  board: ArrowBoard,
  { max, cell, loops, file }: Upstream & Written,
  weights: string | undefined,
): string {
  const sum = amount(max);
  const most =
    weights === undefined
      ? `count is ${countOf(max, "cell")}`
      : weights === "area"
        ? `area is ${sum} km²`
        : `sum is ${sum}`;
  return paragraphs(
    cell ? `The largest upstream ${most}, at ${describePlace(board, cell)}.` : "No cell has data.",
    describeLoops(board, loops),
    wrote(file),
  );
}

export function describeFaults(board: ArrowBoard, { loops, badValues, offEdge, intoNoData }: Faults): string {
  const listed = (title: string, { count, places }: Faults["loops"]) => {
    const lines = places.map((cell) => `\n  ${describePlace(board, cell)}`);
    if (count > places.length && places.length > 0)
      lines.push(`\n  … ${formatCount(count - places.length)} more (see --top)`);
    return count > 0 && `${title}: ${formatCount(count)}${lines.join("")}`;
  };
  return paragraphs(
    listed("Loops", loops),
    listed("Bad values", badValues),
    listed("Arrows off the edge", offEdge),
    listed("Arrows into no data", intoNoData),
    loops.count > 0 &&
      "korak arrows convert --repair loops makes a pit of each loop's first cell.\nFor PCRaster, which also needs a pit at each outlet, give --repair all --out ldd.map.",
    badValues.count > 0 &&
      "Bad values were read as pits. Give --nodata if one marks no data, or else another --encoding.",
    loops.count + badValues.count === 0 && "No loops and no bad values.",
  );
}

export function describeConversion(
  board: ArrowBoard,
  { file, encoding, repaired, point, window }: Written & Conversion,
  isRepair: boolean,
): string {
  const repairs = isRepair ? `, with ${countOf(repaired, "new pit")}` : "";
  return paragraphs(
    point &&
      window &&
      `The catchment of ${describePlace(board, point.cell)} has ${countOf(Number(point.upstream), "cell")}, in ${formatCount(window.columns)} × ${formatCount(window.rows)} from column ${window.left}, row ${window.top}.`,
    `${wrote(file)} as ${encoding ?? "letters"}${repairs}`,
  );
}
