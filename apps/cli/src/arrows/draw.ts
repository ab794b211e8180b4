import type { Cell } from "@korak/library";
import { type ArrowMap, printable } from "@korak/library";
import { type Command, Option } from "commander";
import { onEngine } from "../engines.ts";
import { pictureOption } from "../files.ts";
import { answer, savePicture } from "../terminal/output.ts";
import { openBoard, openWholeBoard } from "./board.ts";
import { addBoardCommand, type BoardFlags, memoryOption, parseCell } from "./flags.ts";

export function addDrawCommand(arrows: Command): void {
  addBoardCommand(arrows, "draw", "draw the board with its cycles, basins or rivers", [
    "korak arrows draw board.txt --path 0,0 --out board.svg",
    "korak arrows draw flow.tif --map upstream --out rivers.png",
  ])
    .addOption(pictureOption("--out", "the picture").makeOptionMandatory())
    .option("--path <x,y>", "show the path from this cell", parseCell)
    .addOption(
      new Option("--map <colours>", "what the colours show")
        .choices(["basins", "steps", "upstream"])
        .default("basins"),
    )
    .addOption(memoryOption())
    .action(draw);
}

async function draw(
  path: string,
  flags: BoardFlags & { out: string; path?: Cell; map: ArrowMap },
): Promise<void> {
  const board = await (flags.path ? openWholeBoard : openBoard)(path, flags);
  if (flags.path) board.indexOf(...flags.path);
  const { drawArrowMap } = await import("../pictures.ts");
  const svg = await onEngine(flags, "Analysing", (engine, options) =>
    drawArrowMap(board, { ...options, engine, memory: flags.memory, path: flags.path, map: flags.map }),
  );
  await savePicture(flags.out, () => svg);
  await answer(flags, { file: flags.out }, () => `Wrote ${printable(flags.out)}`);
}
