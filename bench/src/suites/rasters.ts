import { execFileSync } from "node:child_process";
import { type Answer, countDigests, digest } from "../answers.ts";
import { inC, inPython, installed, succeeds, withCompiled } from "../baselines.ts";
import type { Argument, Input } from "../inputs.ts";
import { outputPath } from "../paths.ts";
import {
  ALL_LAND,
  EARTH,
  elevations,
  gaugeTable,
  randomSuccessors,
  riversMosaic,
  riversNpy,
  riversTiff,
  valuesIn,
} from "../raster-files.ts";
import { ALL_THREADS, CORES, KORAK, THREADS } from "../setups.ts";
import { commands, kernels, type Program, row, type Suite, separate } from "../suite.ts";

const [NPY, TIF] = [outputPath("npy"), outputPath("tif")];

/** It writes upstream counts, and all of them are part of its answer. */
const counting = (output: string, program: Program): Program => ({
  ...program,
  output,
  answerOf: async (printed) => ({
    ...(await program.answerOf?.(printed)),
    ...countDigests(await valuesIn(output)),
  }),
});

/** On a board without loops, the largest count is the size of the largest basin. */
function largestCount(printed: string) {
  const { max, cell } = JSON.parse(printed);
  return { largestBasin: max, cell };
}

const upstream = (setup: typeof KORAK, board: Input, output: string, ...flags: string[]): Program => ({
  ...setup.command("arrows", "upstream", board, "--encoding", "esri", "--out", output, ...flags),
  output,
  answerOf: largestCount,
});

function basins(board: Input, side: number): Program {
  return {
    ...ALL_THREADS.command("arrows", "basins", board, "--encoding", "esri", "--out", NPY),
    name: "basins",
    output: NPY,
    // Every cell of the border is an outlet.
    known: { basins: 4 * (side - 1) },
    answerOf(printed) {
      const { basins, largest } = JSON.parse(printed);
      return { basins, largestBasin: largest[0].size };
    },
  };
}

function upstreamInC(name: string, threads: number, board: Input): Program {
  const env = { OMP_NUM_THREADS: String(threads) };
  return counting(NPY, { ...inC("upstream", board, NPY), name, env, answerOf: JSON.parse });
}

function whiteboxTools(board: Input): Program {
  const flags = ["--out_type=cells", "--pntr", "--esri_pntr", "--compress_rasters=true", "-v=false"];
  const tool = ["--run=D8FlowAccumulation", "--input", board, "--output", TIF, ...flags];
  return counting(TIF, installed("WhiteboxTools", "whitebox_tools", ...tool));
}

const riversRow = (name: string, ...programs: Program[]) =>
  row(name, ...programs.map((it) => withCompiled("rivers", it)));

/** A board of `tiles` × `tiles` rivers that is one basin, with its mouth in the south-west corner. */
function oneBasin(name: string, board: Input, side: number, tiles: number, ...flags: string[]) {
  const cells = (tiles * side) ** 2;
  return {
    analyze: {
      ...separate(name, KORAK.command("arrows", "analyze", board, "--encoding", "esri", ...flags)),
      cells,
      known: { cells, noData: 0, cycles: 0, pits: 0, offEdge: 1, intoNoData: 0 },
    },
    upstream: {
      ...separate(name, upstream(KORAK, board, TIF, ...flags)),
      cells,
      known: { largestBasin: cells, cell: [0, tiles * side - 1] },
      answerOf(printed: string) {
        confirmWithGdal(side, tiles);
        return largestCount(printed);
      },
    },
  };
}

function earth(side: number): Program {
  const { across, down, continents } = EARTH;
  const [cells, landTiles] = [
    across * down * side ** 2,
    continents.count * continents.across * continents.down,
  ];
  return {
    ...separate(
      "Mosaic",
      KORAK.command("arrows", "analyze", riversMosaic(side, EARTH), "--encoding", "esri"),
    ),
    cells,
    known: { noData: cells - landTiles * side ** 2, cycles: 0, offEdge: 0, intoNoData: continents.count },
  };
}

function withOnePoint(board: Input, side: number, output?: string): Program[] {
  const point = ["--at", `${side >> 1},${side >> 1}`];
  return [point, []].map((flags) => ({
    ...KORAK.command(
      "arrows",
      "basins",
      board,
      "--encoding",
      "esri",
      ...flags,
      ...(output ? ["--out", output] : []),
    ),
    ...(output && { output }),
    name: flags.length > 0 ? "with one point" : "plain",
    answerOf: (printed) => ({ largest: JSON.parse(printed).largest }),
  }));
}

/** Each row of tiles, and all above it, drains through its south-west corner. The last of those is the mouth. */
function confirmWithGdal(side: number, tiles: number): void {
  if (!succeeds("gdallocationinfo", "--version")) {
    console.error("gdallocationinfo is not on the PATH, so the output was not read back");
    return;
  }
  for (let rows = side; rows <= tiles * side; rows += side) {
    const found = Number(execFileSync("gdallocationinfo", ["-valonly", TIF, "0", String(rows - 1)]));
    const count = rows * tiles * side;
    if (found !== count) throw new Error(`GDAL finds ${found} at 0,${rows - 1}, and not ${count}`);
  }
}

const [THRESHOLD, SNAP, GAUGES] = ["1000", "3", 10_000];

/** pyflwdir adds up lengths in `float32`. */
const roughly = (printed: string) => ({ max: Number(JSON.parse(printed).max.toPrecision(3)) });

function gaugeFigures(printed: string) {
  const points: { upstream: number | null; downstream: number | null }[] = JSON.parse(printed).points;
  return {
    figures: digest([Float64Array.from(points.flatMap((it) => [it.upstream ?? -1, it.downstream ?? -1]))]),
  };
}

/** Each question along the paths beside `upstream`, and on GeoTIFFs beside pyflwdir too. */
function pathRows(side: number, format: "npy" | "tif") {
  const board = format === "npy" ? riversNpy(side) : riversTiff(side);
  const [plane, table] = [outputPath(format), outputPath("csv")];
  const [elevation, gauges] = [elevations(side, format), gaugeTable(side, GAUGES, Number(THRESHOLD))];
  const stream = ["--threshold", THRESHOLD];
  const jobs: [name: string, answerOf: (printed: string) => Answer, ...words: Argument[]][] = [
    ["distance to outlet", roughly, "distance", "--to", "outlet", "--out", plane],
    ["distance to stream", roughly, "distance", "--to", "stream", ...stream, "--out", plane],
    ["distance to source", roughly, "distance", "--to", "source", "--out", plane],
    ["streams", JSON.parse, "streams", ...stream, "--out", plane],
    ["hand", roughly, "hand", "--elevation", elevation, ...stream, "--out", plane],
    ["gauges", gaugeFigures, "basins", "--at", gauges, "--snap", SNAP, ...stream, "--table", table],
  ];
  return jobs.map(([name, answerOf, command, ...flags]) => {
    const shared = { answerOf, output: flags.includes(table) ? table : plane };
    const peer = {
      ...inPython("pyflwdir", "pyflwdir, rasterio", "paths.py", board, command, ...flags),
      ...shared,
    };
    return riversRow(
      name,
      ...(format === "tif" ? [peer] : []),
      { ...KORAK.command("arrows", command, board, "--encoding", "esri", ...flags), ...shared },
      separate("upstream", upstream(KORAK, board, plane)),
    );
  });
}

/** The suites on rivers of `side`² cells, and on a quarter as many successors. */
export function rasterSuites(side: number): Suite[] {
  const [npy, tiff] = [riversNpy(side), riversTiff(side)];
  const rivers = `rivers ${side}²`;
  const cells = Math.ceil(side ** 2 / 4);
  const successors = randomSuccessors(cells);
  const sciPy = inPython("SciPy", "scipy", "basins.py", successors);
  const labelling = THREADS.map((it) => it.kernel("basins", successors));
  const writing = THREADS.map((it) => counting(NPY, upstream(it, npy, NPY)));
  const small = oneBasin("One tile", riversTiff(side, "south"), side, 1);
  const mosaic = riversMosaic(side, ALL_LAND);
  const huge = oneBasin("Mosaic", mosaic, side, ALL_LAND.across);
  const tight = oneBasin("Mosaic in 256 MiB", mosaic, side, ALL_LAND.across, "--memory", "256M");
  const inCs = [upstreamInC("C, 1 thread", 1, npy), upstreamInC("C", CORES, npy)];
  const pyflwdir = counting(TIF, inPython("pyflwdir", "pyflwdir, rasterio", "accumulate.py", tiff, TIF));
  const onTiff = [pyflwdir, whiteboxTools(tiff), counting(TIF, upstream(KORAK, tiff, TIF))];
  const hugeRows = (["analyze", "upstream"] as const).map((job) =>
    riversRow(job, huge[job], tight[job], small[job]),
  );
  return [
    kernels("Raster kernel", riversRow(rivers, ...inCs, ...THREADS.map((it) => it.kernel("upstream", npy)))),
    commands("Raster command, .npy", riversRow(rivers, ...inCs, basins(npy, side), ...writing)),
    commands("Raster command, GeoTIFF", riversRow(rivers, ...onTiff)),
    commands("Along paths, .npy", ...pathRows(side, "npy")),
    commands("Along paths, GeoTIFF", ...pathRows(side, "tif")),
    kernels("Successors kernel", row(`${cells.toLocaleString("en")} at random`, sciPy, ...labelling)),
    commands(
      "Raster basins",
      riversRow(rivers, ...withOnePoint(npy, side)),
      riversRow(`${rivers}, to a file`, ...withOnePoint(npy, side, NPY)),
    ),
    commands("Huge raster", ...hugeRows),
    commands("Huge Earth", riversRow("analyze", earth(side))),
  ];
}
