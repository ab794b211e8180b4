import { existsSync, realpathSync } from "node:fs";
import {
  type ArrowAnalysis,
  type ArrowBoard,
  type Cell,
  type CellKind,
  InputError,
  playElimination,
  printable,
  selectCells,
  startingCells,
  tracePath,
  walkPath,
} from "@korak/core-ts";
import { analysisCsv, analysisNpy, cellsJson, cellsText, readStarts } from "@korak/formats";
import { inputName, openInput } from "@korak/formats/node";
import { loadArrowBoard } from "@korak/library";
import { onEngine } from "../engines.ts";
import { type CompassFlag, type EngineFlags, hasEnding } from "../options.ts";
import { printWarning } from "../terminal/messages.ts";
import { answer, print, printJsonEndingIn, save, savePicture } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { analysisJson, describeAnalysis, describeElimination, describePathEnd } from "./describe.ts";

type Flags = EngineFlags & CompassFlag;

function load(path: string, flags: Flags): Promise<ArrowBoard> {
  return onEngine(flags, "Reading", (engine, options) =>
    loadArrowBoard(path, { ...options, engine, compass: flags.compass, onWarning: printWarning }),
  );
}

function analysisOf(board: ArrowBoard, flags: Flags): Promise<ArrowAnalysis> {
  return onEngine(flags, "Analysing", (engine, options) => engine.analyzeArrows(board, options));
}

function isSameFile(first: string, second: string): boolean {
  return existsSync(first) && existsSync(second) && realpathSync(first) === realpathSync(second);
}

export async function analyze(path: string, flags: Flags & { out?: string }): Promise<void> {
  const { out } = flags;
  if (out !== undefined && isSameFile(path, out)) {
    throw new InputError("--out would replace the board itself; choose another name", {
      location: { file: out },
    });
  }
  const analysis = await analysisOf(await load(path, flags), flags);
  if (out !== undefined) {
    const write = hasEnding(out, ".npy") ? analysisNpy : analysisCsv;
    await withProgress("Writing", (onProgress) => save(out, write(analysis, onProgress)));
  }
  await answer(flags, analysisJson(analysis), () => describeAnalysis(analysis));
}

export async function select(path: string, kind: CellKind, flags: Flags): Promise<void> {
  const board = await load(path, flags);
  const cells = selectCells(await analysisOf(board, flags), kind);
  await (flags.json
    ? printJsonEndingIn({ compass: board.compass }, "cells", cellsJson(cells))
    : print(cellsText(cells)));
}

export async function follow(path: string, start: Cell, flags: Flags): Promise<void> {
  const board = await load(path, flags);
  const cells = walkPath(board, ...start);
  if (flags.json) {
    const { steps, cycleLength, exit } = tracePath(board, ...start);
    return printJsonEndingIn({ steps, cycleLength, exit, compass: board.compass }, "path", cellsJson(cells));
  }
  await print(cellsText(cells));
  await print(`${describePathEnd(tracePath(board, ...start))}\n`);
}

export async function play(path: string, listed: Cell[], flags: Flags & { starts?: string }): Promise<void> {
  const file = flags.starts;
  if ((file === undefined) === (listed.length === 0)) {
    throw new InputError("give the players' first cells either as X,Y arguments or with --starts FILE");
  }
  if (file === "-" && path === "-")
    throw new InputError("standard input can hold the board or the starts, not both");
  const starts =
    file === undefined
      ? listed
      : await readStarts(openInput(file), { file: inputName(file), onWarning: printWarning });
  const board = await load(path, flags);
  // A start off the board is refused before the analysis, which may take long.
  startingCells(board, starts);
  const result = playElimination(await analysisOf(board, flags), starts);
  await answer(flags, { ...result, compass: board.compass }, () => describeElimination(result, starts));
}

export async function draw(
  path: string,
  flags: Flags & { out: string; path?: Cell; map: "basins" | "steps" },
): Promise<void> {
  const board = await load(path, flags);
  if (flags.path) board.indexOf(...flags.path);
  const analysis = await analysisOf(board, flags);
  await savePicture(flags.out, ({ drawArrowBoard }) =>
    drawArrowBoard(analysis, { path: flags.path, map: flags.map }),
  );
  await answer(flags, { file: flags.out }, () => `Wrote ${printable(flags.out)}`);
}
