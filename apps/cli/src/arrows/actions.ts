import {
  type ArrowBoard,
  type Cell,
  type CellKind,
  cellAfter,
  describePlace,
  encodeCells,
  InputError,
  indexPaths,
  openFile,
  playElimination,
  readQueries,
  readStarts,
  selectCells,
  summarizeArrows,
  tracePath,
  walkPath,
} from "@korak/library";
import { analysisAnswer } from "../answers.ts";
import { onEngine } from "../engines.ts";
import { printNote, printWarning } from "../terminal/messages.ts";
import { answer, print, printJsonEndingIn } from "../terminal/output.ts";
import { analysisOf, ask, type OutputFlags, openBoard, openWholeBoard } from "./board.ts";
import {
  describeAnalysis,
  describeAnswers,
  describeElimination,
  describePathEnd,
  describePlaceAfter,
  isDrawn,
} from "./describe.ts";
import { describeLoops } from "./describe-flows.ts";
import { type BoardFlags, cellOn } from "./flags.ts";

const CHARACTERS_PER_WRITE = 2 ** 16;

export async function analyze(path: string, flags: OutputFlags): Promise<void> {
  const board = await openBoard(path, flags);
  const small = isDrawn(board) ? await analysisOf(board, flags) : undefined;
  const summary =
    small && flags.out === undefined
      ? small.summary
      : await ask(flags, "Analysing", (options) => summarizeArrows(board, options));
  await answer(flags, analysisAnswer({ board, summary }), () =>
    describeAnalysis(small ?? { board, summary }),
  );
}

export async function select(path: string, kind: CellKind, flags: BoardFlags): Promise<void> {
  const board = await openWholeBoard(path, flags);
  const analysis = await analysisOf(board, flags);
  noteLoops(board, analysis.summary.cycles, flags);
  const cells = selectCells(analysis, kind);
  await (flags.json
    ? printJsonEndingIn({ compass: board.compass }, "cells", encodeCells(cells, "json"))
    : print(placesText(board, cells)));
}

function noteLoops(board: ArrowBoard, loops: number, { json }: BoardFlags): void {
  const note = !json && describeLoops(board, loops);
  if (note) printNote(note);
}

export async function follow(
  path: string,
  given: Cell | number | undefined,
  flags: BoardFlags & { after?: bigint; queries?: string },
): Promise<void> {
  const { after, queries } = flags;
  if (queries !== undefined && given === undefined) return answerQueries(path, queries, flags);
  if (queries !== undefined || given === undefined)
    throw new InputError("give either the first cell as X,Y, or a table with --queries FILE");
  const board = await openWholeBoard(path, flags);
  const start = cellOn(board, given);
  if (after !== undefined) {
    const cell = cellAfter(board, ...start, after);
    return answer(flags, { cell, compass: board.compass }, () => describePlaceAfter(board, cell, after));
  }
  const cells = walkPath(board, ...start);
  if (flags.json) {
    const { steps, cycleLength, exit } = tracePath(board, ...start);
    return printJsonEndingIn(
      { steps, cycleLength, exit, compass: board.compass },
      "path",
      encodeCells(cells, "json"),
    );
  }
  await print(placesText(board, cells));
  await print(`${describePathEnd(board, tracePath(board, ...start))}\n`);
}

async function answerQueries(path: string, table: string, flags: BoardFlags): Promise<void> {
  if (table === "-" && path === "-")
    throw new InputError("standard input can hold the board or the queries, not both");
  const { content, file } = openFile(table);
  const board = await openWholeBoard(path, flags);
  const queries = await readQueries(content, board, { file, onWarning: printWarning });
  const index = await onEngine(flags, "Indexing", (engine, options) =>
    indexPaths(board, { ...options, engine }),
  );
  const answers = queries.map((it) =>
    "to" in it ? index.movesBetween(it.from, it.to) : index.after(it.from, it.after),
  );
  await answer(flags, { answers, compass: board.compass }, () => describeAnswers(queries, answers));
}

/** A line for each cell. */
function* placesText(board: ArrowBoard, cells: Iterable<Cell>): Iterable<Uint8Array | string> {
  if (!board.georeference) return yield* encodeCells(cells, "text");
  let text = "";
  for (const cell of cells) {
    text += `${describePlace(board, cell)}\n`;
    if (text.length < CHARACTERS_PER_WRITE) continue;
    yield text;
    text = "";
  }
  yield text;
}

export async function play(
  path: string,
  listed: (Cell | number)[],
  flags: BoardFlags & { starts?: string },
): Promise<void> {
  const file = flags.starts;
  if ((file === undefined) === (listed.length === 0)) {
    throw new InputError("give the players' first cells either as X,Y arguments or with --starts FILE");
  }
  if (file === "-" && path === "-")
    throw new InputError("standard input can hold the board or the starts, not both");
  const input = file === undefined ? undefined : openFile(file);
  const given = input
    ? await readStarts(input.content, { file: input.file, onWarning: printWarning })
    : listed;
  const board = await openWholeBoard(path, flags);
  // A start off the board is refused before the analysis, which may take long.
  const starts = given.map((start) => cellOn(board, start));
  const analysis = await analysisOf(board, flags);
  noteLoops(board, analysis.summary.cycles, flags);
  const result = playElimination(analysis, starts);
  await answer(flags, { ...result, compass: board.compass }, () =>
    describeElimination(board, result, starts),
  );
}
