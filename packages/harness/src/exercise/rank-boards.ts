// What the files are ranked on: one board for each size, with long paths, since those cost a plain program most.
import { type Cell, type Engine, playElimination, type RunOptions, selectCells } from "@korak/core-ts";
import { arrowBoardFromRows } from "@korak/formats";
import { timeCall } from "../bench/time-call.ts";
import { ScratchFolder } from "../protocol/scratch.ts";
import { RULES } from "./arrow-questions.ts";
import type { ArrowName } from "./names.ts";
import type { RightAnswer, Value } from "./question.ts";
import type { CallResult, StudentProgram } from "./student-program.ts";

export const TIMED_NAMES = [
  "ciklicna",
  "vrnljiva",
  "veckratnik_ciklov",
  "igra",
] as const satisfies ArrowName[];
export type TimedName = (typeof TIMED_NAMES)[number];

/** Each board has twice the cells of the one before, up to 1,024². */
export const SIDES = Array.from({ length: 17 }, (_, step) => Math.round(4 * Math.SQRT2 ** step));

/** The names are the exercise's: the board, and the players' starts. */
interface RankBoard {
  plosca: string[][];
  zacetki: Cell[];
}

/**
 * The upper half is one path that winds down and leaves by the side. The lower half is another, whose end jumps
 * back to its middle. All players but one are on the first path, so the game has a winner.
 */
function rankBoard(side: number): RankBoard {
  const half = side >> 1;
  const turn = (y: number) => (y === side - 1 ? `S${(side - half) >> 1}` : "J1");
  const plosca = Array.from({ length: side }, (_, y) => {
    const [ahead, end] = y % 2 === 0 ? ["V1", side - 1] : ["Z1", 0];
    return Array.from({ length: side }, (_, x) => (x === end && y !== half - 1 ? turn(y) : ahead));
  });
  const zacetki = Array.from({ length: half }, (_, y): Cell => [half, y]);
  return { plosca, zacetki: zacetki.toSpliced(half >> 1, 0, [0, half]) };
}

export type Call = (name: TimedName, side: number, seconds: number) => Promise<CallResult>;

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
    const { plosca, zacetki } = rankBoard(side);
    const { result, ms } = await timeCall(async (): Promise<Value> => {
      const analysis = await engine.analyzeArrows(arrowBoardFromRows(plosca), { threads, signal });
      if (name === "igra") return playElimination(analysis, zacetki).survivors;
      if (name === "veckratnik_ciklov") return Number(analysis.summary.lcm);
      return [...selectCells(analysis, name === "ciklicna" ? "cyclic" : "returning")];
    });
    return { value: result, text: "", ms };
  };
}

/** Each board's file and right answers, made when the first program gets that far. */
export class Boards {
  readonly #scratch = new ScratchFolder();
  readonly #files: Record<number, string> = {};
  readonly #answers: Record<string, RightAnswer> = {};
  readonly remove = this.#scratch.remove;

  async file(side: number): Promise<string> {
    this.#files[side] ??= await this.#scratch.write("board.json", JSON.stringify(rankBoard(side)));
    return this.#files[side];
  }

  answer(name: TimedName, side: number): RightAnswer {
    const answerOn = ({ plosca, zacetki }: RankBoard) => RULES[name].answer(plosca, zacetki, false);
    this.#answers[name + side] ??= answerOn(rankBoard(side));
    return this.#answers[name + side];
  }
}
