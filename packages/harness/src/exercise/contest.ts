// What the files are ranked on: one board for each size, with long paths, since those cost a plain program most.
import { writeFile } from "node:fs/promises";
import { type Cell, type Engine, playElimination, type RunOptions, selectCells } from "@korak/core-ts";
import { arrowBoardFromRows } from "@korak/formats";
import { ScratchFolder, scratchError } from "../protocol/scratch.ts";
import { RULES } from "./arrow-questions.ts";
import type { ArrowName } from "./names.ts";
import type { RightAnswer, Value } from "./question.ts";
import type { Outcome, StudentProgram } from "./student-program.ts";

export const WORKLOADS = ["ciklicna", "vrnljiva", "veckratnik_ciklov", "igra"] as const satisfies ArrowName[];
export type Workload = (typeof WORKLOADS)[number];

/** Each board has twice the cells of the one before, up to 1,024². */
export const SIDES = Array.from({ length: 17 }, (_, step) => Math.round(4 * Math.SQRT2 ** step));

/** The names are the exercise's: the board, and the players' starts. */
interface ContestBoard {
  plosca: string[][];
  zacetki: Cell[];
}

/**
 * The upper half is one path that winds down and leaves by the side. The lower half is another, whose end jumps
 * back to its middle. All players but one are on the first path, so the game has a winner.
 */
function contestBoard(side: number): ContestBoard {
  const half = side >> 1;
  const turn = (y: number) => (y === side - 1 ? `S${(side - half) >> 1}` : "J1");
  const plosca = Array.from({ length: side }, (_, y) => {
    const [ahead, end] = y % 2 === 0 ? ["V1", side - 1] : ["Z1", 0];
    return Array.from({ length: side }, (_, x) => (x === end && y !== half - 1 ? turn(y) : ahead));
  });
  const zacetki = Array.from({ length: half }, (_, y): Cell => [half, y]);
  return { plosca, zacetki: zacetki.toSpliced(half >> 1, 0, [0, half]) };
}

export type Call = (name: Workload, side: number, seconds: number) => Promise<Outcome>;

export function fileCall(program: StudentProgram, boards: Boards): Call {
  return async (name, side, seconds) => {
    const line = name === "igra" ? "igra(plosca, zacetki)" : `${name}(plosca)`;
    const options = { seconds, data: await boards.file(side), mostItems: 2 * side * side };
    return (await program.call([[line]], options))[0];
  };
}

/** An engine does what a student's function does: it starts from rows of strings, for every name anew. */
export function engineCall(engine: Engine, { threads, signal }: RunOptions): Call {
  return async (name, side) => {
    const { plosca, zacetki } = contestBoard(side);
    const started = performance.now();
    const analysis = await engine.analyzeArrows(arrowBoardFromRows(plosca), { threads, signal });
    const value: Value = {
      ciklicna: () => [...selectCells(analysis, "cyclic")],
      vrnljiva: () => [...selectCells(analysis, "returning")],
      veckratnik_ciklov: () => Number(analysis.summary.lcm),
      igra: () => playElimination(analysis, zacetki).survivors,
    }[name]();
    return { value, text: "", ms: performance.now() - started };
  };
}

/** Each board's file and right answers, made when the first program gets that far. */
export class Boards {
  readonly #scratch = new ScratchFolder();
  readonly #files = new Map<number, string>();
  readonly #answers = new Map<string, RightAnswer>();
  readonly remove = this.#scratch.remove;

  async file(side: number): Promise<string> {
    if (!this.#files.has(side)) {
      const path = this.#scratch.newPath("board.json");
      await writeFile(path, JSON.stringify(contestBoard(side))).catch((error) => {
        throw scratchError(error);
      });
      this.#files.set(side, path);
    }
    return this.#files.get(side) as string;
  }

  answer(name: Workload, side: number): RightAnswer {
    const key = `${name} ${side}`;
    if (!this.#answers.has(key)) {
      const { plosca, zacetki } = contestBoard(side);
      this.#answers.set(key, RULES[name].answer(plosca, zacetki) as RightAnswer);
    }
    return this.#answers.get(key) as RightAnswer;
  }
}
