// The flags that the commands on arrow boards share.
import { type ArrowBoard, type Cell, CHOICES, InputError, quote, type Wrap } from "@korak/library";
import { type Command, Option } from "commander";
import { inputArgument } from "../files.ts";
import {
  addCommand,
  type CompassFlag,
  compassOption,
  type EngineFlags,
  wholeOption,
  withEngineFlags,
} from "../options.ts";

/** The flags of every command that reads a board. */
export interface BoardFlags extends EngineFlags, CompassFlag {
  encoding?: string;
  nodata?: number;
  base?: 0 | 1;
  wrap?: Wrap | "none";
  firstRow?: "north" | "south";
  crs?: string;
  /** Only of the commands that stream. */
  memory?: number;
}

/** The flags that tell what a raster's values mean. */
export function withRasterCodes(command: Command): Command {
  return command
    .option("--encoding <name>", `what a raster's numbers mean (default: they tell): ${ENCODING_NAMES}`)
    .option("--nodata <value>", "the value of cells with no data, in place of the file's own", (text) =>
      parseNoData("--nodata", text),
    )
    .addOption(
      new Option(
        "--first-row <side>",
        "the side of the map that a raster begins with, for its codes",
      ).choices(["north", "south"]),
    );
}

/** A command whose first argument is a board. */
export function addBoardCommand(
  arrows: Command,
  name: string,
  description: string,
  examples: string[],
): Command {
  const command = withEngineFlags(addCommand(arrows, name, description, examples))
    .addArgument(inputArgument("<board>", "a file, a folder of GeoTIFFs, or - for standard input"))
    .addOption(compassOption("the board's alphabet, where its letters do not tell"));
  return withRasterCodes(command)
    .option("--crs <system>", "for a raster that tells none: EPSG:N, or its unit: m, ft or degrees")
    .option("--base <0|1>", "the index of a successor array's first cell (default: 0)", parseBase)
    .addOption(
      new Option("--wrap <axes>", "join opposite edges (default: x on a raster of all 360°)").choices([
        "x",
        "y",
        "xy",
        "none",
      ]),
    );
}

export const ENCODING_NAMES = `${CHOICES.encoding.join(", ")}, or the codes for E,SE,S,SW,W,NW,N,NE`;

export function thresholdOption(): Option {
  return new Option(
    "--threshold <t>",
    "a stream has at least so many cells upstream, or an area such as 25km2",
  );
}

/** How points are read, and how they are moved onto the rivers. */
export interface PointFlags {
  coordinates?: "cells" | "map" | "lonlat";
  snap?: number;
  threshold?: string;
}

/** Adds an option that gives points, and the flags that go with it. */
export function withPoints(command: Command, points: Option): Command {
  const kinds = new Option(
    "--coordinates <kind>",
    `what X,Y in ${points.long} are: cells, the raster's coordinates, or degrees`,
  );
  const snap = "move each point by up to so many cells, to its area or else to a stream";
  return command
    .addOption(points)
    .addOption(kinds.choices(["cells", "map", "lonlat"]))
    .addOption(wholeOption("--snap <r>", snap, 0, Number.MAX_SAFE_INTEGER))
    .addOption(thresholdOption());
}

/** For a command that can read a raster in passes. */
export function memoryOption(): Option {
  return new Option(
    "--memory <size>",
    "a raster that needs more is read in passes, such as 512M or 8G (default: 2G)",
  ).argParser(parseMemory);
}

/** A number alone is an index; see `cellOn`. */
export function parseCell(text: string): Cell | number {
  if (/^\s*\d+\s*$/.test(text)) return Number(text);
  const parts = /^\(?\s*(-?\d+)\s*,\s*(-?\d+)\s*\)?$/.exec(text);
  if (!parts)
    throw new InputError(
      `${quote(text)} is not a cell: write X,Y, counted from 0, such as 2,0, or a successor array's index`,
    );
  return [Number(parts[1]), Number(parts[2])];
}

/** Only a successor array takes an index. On a grid, `2 0` is more likely a cell that lacks its comma. */
export function cellOn(board: ArrowBoard, given: Cell | number): Cell {
  if (typeof given === "number" && board.encoding !== "successors")
    throw new InputError(`${quote(String(given))} is not a cell: write X,Y, counted from 0, such as 2,0`);
  return board.cellAt(typeof given === "number" ? board.indexOf(given) : board.indexOf(...given));
}

export function parseNoData(flag: string, text: string): number {
  if (/^[-+]?nan$/i.test(text)) return Number.NaN;
  if (/^[-+]?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  if (/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text)) return Number(text);
  throw new InputError(`${flag} must be a number, such as -9999, or nan, not ${quote(text)}`);
}

function parseBase(text: string): number {
  if (text === "0" || text === "1") return Number(text);
  throw new InputError(`--base must be 0 or 1, not ${quote(text)}`);
}

const UNITS = "BKMGT";

/** Every unit is a power of 1,024. A bare number is refused, as other tools take it for bytes or megabytes. */
function parseMemory(text: string): number {
  const [, count, unit] = /^(\d+(?:\.\d+)?) ?(B|[KMGT](?:i?B)?)$/i.exec(text) ?? [];
  const bytes = unit ? Math.floor(Number(count) * 1024 ** UNITS.indexOf(unit[0].toUpperCase())) : 0;
  if (bytes >= 1 && Number.isSafeInteger(bytes)) return bytes;
  throw new InputError(`--memory must be a size with its unit, such as 512M or 2G, not ${quote(text)}`);
}

/** As `--memory` is written, rounded up. */
export function memoryText(bytes: number): string {
  let power = 0;
  while (power < UNITS.length - 1 && bytes >= 1024 ** (power + 1)) power++;
  return `${Math.ceil((10 * bytes) / 1024 ** power) / 10}${UNITS[power]}`;
}
