import { CHOICES, LIMITS, parseMoves } from "@korak/library";
import { Argument, type Command, Option } from "commander";
import { repeatable } from "../command.ts";
import { inputOption, outputOption } from "../files.ts";
import { wholeOption } from "../options.ts";
import { addDrawCommand } from "./draw.ts";
import {
  addBoardCommand,
  ENCODING_NAMES,
  memoryOption,
  parseCell,
  parseNoData,
  thresholdOption,
  withPoints,
} from "./flags.ts";
import { addGenerateCommand } from "./generate.ts";

const actions = () => import("./actions.ts");
const rivers = () => import("./rivers.ts");
const flows = () => import("./flows.ts");

const PLANE_FILES = CHOICES.ending.join(", ");

/** Accepts 1000000, 1_000_000, 1,000,000, 1e6 and 2^20, all exactly. */
export function addArrowCommands(arrows: Command): void {
  addBoardCommand(arrows, "analyze", "count the cycles, the exits and the cells of each kind", [
    "korak arrows analyze board.txt",
    "korak arrows analyze board.txt --out cells.npy --json",
  ])
    .addOption(memoryOption())
    .addOption(outputOption("--out", "write every cell's steps and cycle, as .csv or .npy", [".csv", ".npy"]))
    .action(async (path, flags) => (await actions()).analyze(path, flags));

  addBoardCommand(arrows, "select", "list the cells of one kind", [
    "korak arrows select board.txt returning | head",
  ])
    .addArgument(
      new Argument("<kind>", "never leaves, comes back, or survives one move").choices(CHOICES.cellKind),
    )
    .action(async (path, kind, flags) => (await actions()).select(path, kind, flags));

  addBoardCommand(arrows, "path", "follow a piece from one cell, or answer many queries", [
    "korak arrows path board.txt 0,0",
    "korak arrows path next.npy 1234 --after 2^64",
    "korak arrows path next.npy --queries queries.csv",
  ])
    .argument("[x,y]", "the first cell, as column and row, or a successor array's index", parseCell)
    .option("--after <k>", "tell only where the piece is after so many moves, up to 2^64", (text) =>
      parseMoves("--after", text),
    )
    .addOption(
      inputOption("--queries", "answer a table of cell indices, headed from,after or from,to").conflicts(
        "after",
      ),
    )
    .action(async (path, start, flags) => (await actions()).follow(path, start, flags));

  addBoardCommand(arrows, "play", "play the elimination game", [
    "korak arrows play board.txt 2,0 2,2",
    "korak arrows play board.txt --starts starts.txt",
  ])
    .argument("[x,y...]", "every player's first cell, in order of play", repeatable(parseCell))
    .addOption(inputOption("--starts", "read the first cells from a file"))
    .action(async (path, starts, flags) => (await actions()).play(path, starts, flags));

  addFlowCommands(arrows);
  addDrawCommand(arrows);
  addGenerateCommand(arrows);
}

function addFlowCommands(arrows: Command): void {
  const streaming = (name: string, description: string, examples: string[]) =>
    addBoardCommand(arrows, name, description, examples).addOption(memoryOption());
  const planeOption = (what: string) =>
    outputOption("--out", `write ${what}, as ${PLANE_FILES}`, CHOICES.ending);
  const compressOption = () =>
    new Option("--compress <method>", "for a .tif (default: deflate)").choices(["deflate", "none"]);
  const shapesOption = (plane: string, shapes: string) =>
    outputOption(
      "--out",
      `write ${plane}, as ${PLANE_FILES}; or ${shapes}, as ${CHOICES.vectorEnding.join(", ")}`,
      [...CHOICES.ending, ...CHOICES.vectorEnding],
    );
  const noDataOption = (flag: string, what: string) =>
    new Option(`${flag} <value|none>`, `the value that marks a missing ${what}`).argParser((text) =>
      text === "none" ? text : parseNoData(flag, text),
    );

  const basins = streaming("basins", "find the cells that end at each outlet, or in each cycle", [
    "korak arrows basins flow.tif --top 5",
    "korak arrows basins flow.tif --at gauges.csv --out catchments.tif",
    "korak arrows basins flow.tif --at gauges.csv --snap 3 --table snapped.csv --out catchments.geojson",
  ]).addOption(wholeOption("--top <n>", "how many of the largest to list (default: 10)", 0, LIMITS.places));
  withPoints(
    basins,
    inputOption("--at", "a file of points, or X,Y pairs: count the cells upstream of each", "<points...>"),
  )
    .addOption(outputOption("--table", "write the points and their figures, as .csv", [".csv"]))
    .addOption(shapesOption("each cell's basin, or with --at the first point on its path", "their polygons"))
    .addOption(compressOption())
    .action(async (path, flags) => (await flows()).basins(path, flags));

  streaming("upstream", "count the cells whose path runs through each cell", [
    "korak arrows upstream flow.tif --out counts.tif",
    "korak arrows upstream flow.tif --weights area --out km2.tif",
  ])
    .addOption(inputOption("--weights", "add up a raster's values, or the cells' area in km²", "<file|area>"))
    .addOption(noDataOption("--weights-nodata", "weight"))
    .addOption(planeOption("each cell's count"))
    .addOption(compressOption())
    .action(async (path, flags) => (await flows()).upstream(path, flags));

  streaming("streams", "find the streams, their reaches and their Strahler orders", [
    "korak arrows streams flow.tif --threshold 1000",
    "korak arrows streams flow.tif --threshold 25km2 --out orders.tif",
    "korak arrows streams flow.tif --threshold 25km2 --out reaches.geojson",
  ])
    .addOption(thresholdOption().makeOptionMandatory())
    .addOption(shapesOption("each cell's order", "a line for each reach"))
    .addOption(compressOption())
    .action(async (path, flags) => (await rivers()).streams(path, flags));

  streaming("distance", "measure the length of each cell's path", [
    "korak arrows distance flow.tif --out lengths.tif",
    "korak arrows distance flow.tif --to stream --threshold 1000",
  ])
    .addOption(
      new Option(
        "--to <end>",
        "down to the outlet (default) or the first stream, or up to the farthest source",
      ).choices(["outlet", "stream", "source"]),
    )
    .addOption(thresholdOption())
    .addOption(planeOption("each cell's length"))
    .addOption(compressOption())
    .action(async (path, flags) => (await rivers()).distance(path, flags));

  streaming("hand", "measure each cell's height above the first stream on its path", [
    "korak arrows hand flow.tif --elevation dem.tif --threshold 1000 --out hand.tif",
  ])
    .addOption(inputOption("--elevation", "a raster of elevations on the same grid").makeOptionMandatory())
    .addOption(noDataOption("--elevation-nodata", "elevation"))
    .addOption(thresholdOption().makeOptionMandatory())
    .addOption(planeOption("each cell's height"))
    .addOption(compressOption())
    .action(async (path, flags) => (await rivers()).hand(path, flags));

  streaming("faults", "list loops, bad values, and arrows that leave the board", [
    "korak arrows faults flow.tif",
  ])
    .addOption(
      wholeOption(
        "--top <n>",
        "places to list of each kind (default: 10, or 10000 with --json)",
        0,
        LIMITS.places,
      ),
    )
    .action(async (path, flags) => (await flows()).faults(path, flags));

  const convert = streaming(
    "convert",
    "write a board in another format or encoding; repair it, or cut out a catchment",
    [
      "korak arrows convert flow.map --to esri --out flow.tif",
      "korak arrows convert flow.tif --repair loops --out sound.tif",
      "korak arrows convert flow.tif --clip 57,21 --repair all --out ldd.map",
    ],
  )
    .addOption(
      outputOption("--out", `numbers as ${PLANE_FILES}, or letters as .txt`, [
        ...CHOICES.ending,
        ".txt",
      ]).makeOptionMandatory(),
    )
    .option("--to <encoding>", `by default the board's own, or ldd in a .map: ${ENCODING_NAMES}`)
    .addOption(
      new Option("--repair <what>", "make a pit of each loop's first cell, or of every outlet too").choices([
        "loops",
        "all",
      ]),
    )
    .addOption(compressOption());
  withPoints(
    convert,
    inputOption("--clip", "keep only the catchment of X,Y, or of a file's one point", "<point>"),
  ).action(async (path, flags) => (await flows()).convert(path, flags));
}
