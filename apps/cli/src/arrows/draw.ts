import type { Cell } from "@korak/library";
import { type ArrowMap, CHOICES, printable } from "@korak/library";
import { type Command, Option } from "commander";
import { onEngine } from "../engines.ts";
import { inputOption, pictureOption } from "../files.ts";
import { answer, savePicture } from "../terminal/output.ts";
import { openBoard, openWholeBoard } from "./board.ts";
import {
  addBoardCommand,
  type BoardFlags,
  cellOn,
  memoryOption,
  type PointFlags,
  parseCell,
  withPoints,
} from "./flags.ts";
import { checkPoints, pointsIn } from "./points.ts";

export function addDrawCommand(arrows: Command): void {
  const command = addBoardCommand(arrows, "draw", "draw the board with its cycles, basins or rivers", [
    "korak arrows draw board.txt --path 0,0 --out board.svg",
    "korak arrows draw flow.tif --map upstream --out rivers.png",
    "korak arrows draw flow.tif --at gauges.csv --snap 3 --threshold 25km2 --out map.png",
  ])
    .addOption(pictureOption("--out", "the picture").makeOptionMandatory())
    .option("--path <x,y>", "show the path from this cell", parseCell)
    .addOption(
      new Option(
        "--map <colours>",
        "what the colours show (default: basins, or streams with --at or --threshold)",
      ).choices(CHOICES.map),
    )
    .addOption(memoryOption());
  withPoints(
    command,
    inputOption("--at", "a file of points, or X,Y pairs: show their catchments", "<points...>"),
  ).action(draw);
}

async function draw(
  path: string,
  flags: BoardFlags & { out: string; path?: Cell | number; map?: ArrowMap; at?: string[] } & PointFlags,
): Promise<void> {
  checkPoints(path, "--at", flags.at, flags);
  const board = await (flags.path === undefined ? openBoard : openWholeBoard)(path, flags);
  const start = flags.path === undefined ? undefined : cellOn(board, flags.path);
  const at = flags.at && (await pointsIn("--at", flags.at, board, flags));
  const { memory, map, snap, threshold } = flags;
  const { drawArrowMap } = await import("../pictures.ts");
  const svg = await onEngine(flags, "Analysing", (engine, options) =>
    drawArrowMap(board, { ...options, engine, memory, path: start, map, at, snap, threshold }),
  );
  await savePicture(flags.out, () => svg);
  await answer(flags, { file: flags.out }, () => `Wrote ${printable(flags.out)}`);
}
