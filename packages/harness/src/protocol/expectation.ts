import { isDeepStrictEqual } from "node:util";
import {
  hasDraws,
  type Interval,
  type RaceBoard,
  RacePlayer,
  type RunOptions,
  referenceEngine,
} from "@korak/core-ts";
import { type Answer, CELL_LISTS, methodsOf, type Problem, solve } from "./problem.ts";

export interface Expectation {
  /** A right answer. */
  expected: Answer;
  /** The same with the optional keys that this answer has. */
  expectedOf?(answer: Answer): Answer;
  /** What is wrong with an answer, if anything. Keys that were not asked for are ignored. */
  mistakeIn(answer: Answer): string | undefined;
}

/** For every task but simulation, which `expectMean` judges. */
export async function expectReference(problem: Problem, options: RunOptions): Promise<Expectation> {
  const expected = await solve(problem, methodsOf(referenceEngine), options);
  return {
    expected,
    mistakeIn(answer) {
      const missing = Object.keys(expected).filter((key) => !Object.hasOwn(answer, key));
      if (missing.length > 0) return `the answer lacks ${missing.join(", ")}`;
      const wrong = Object.keys(expected).filter((key) => !agrees(problem, key, expected[key], answer[key]));
      if (wrong.length === 0) return undefined;
      const hints =
        wrong.includes("lcm") && typeof answer.lcm !== "string" ? " (lcm is a string of digits)" : "";
      return `wrong ${wrong.join(", ")}${hints}`;
    },
  };
}

/** The same, and any list of cells that an answer gives unasked must be right too. */
export async function expectWithLists(problem: Problem & { task: "arrows.analyze" }): Promise<Expectation> {
  const [asked, all] = await Promise.all(
    [problem, { ...problem, lists: true as const }].map((it) => expectReference(it, {})),
  );
  return {
    expected: asked.expected,
    expectedOf: (answer) =>
      Object.fromEntries(
        Object.entries(all.expected).filter(([key]) => key in asked.expected || key in answer),
      ),
    mistakeIn: (answer) => asked.mistakeIn(answer) ?? all.mistakeIn({ ...all.expected, ...answer }),
  };
}

/** A test for a list that has each of these numbers, texts or cells once. */
export function inAnyOrder(expected: readonly unknown[]): (actual: unknown) => boolean {
  const isPlain = (item: unknown) => typeof item !== "object";
  // An item that is nested any deeper is wrong, and might be too deep to write out.
  const keyOf = (item: unknown) =>
    isPlain(item) || (Array.isArray(item) && item.every(isPlain)) ? JSON.stringify(item) : "";
  const keys = new Set(expected.map(keyOf));
  return (actual) => {
    if (!Array.isArray(actual) || actual.length !== keys.size) return false;
    const given = actual.map(keyOf);
    return given.every((key) => keys.has(key)) && new Set(given).size === keys.size;
  };
}

const DISTANCE_TOLERANCE = 1e-9;

function agrees(problem: Problem, key: string, expected: unknown, actual: unknown): boolean {
  if (typeof expected === "number" && typeof actual === "number") {
    return Math.abs(actual - expected) <= (key === "distance" ? expected * DISTANCE_TOLERANCE : 0);
  }
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length) {
    if (key === "survivors" || key in CELL_LISTS) return inAnyOrder(expected)(actual);
    if (key === "largest")
      return expected.every((it, at) =>
        isDeepStrictEqual(it, { cell: actual[at]?.cell, size: actual[at]?.size }),
      );
    // Only the engines get boards with chance, and they find the same game.
    if (problem.task === "race.shortest" && !hasDraws(problem.board.steps))
      return finishesGame(problem.board, actual);
  }
  return isDeepStrictEqual(expected, actual);
}

function finishesGame(board: RaceBoard, rolls: unknown[]): boolean {
  const faces = new Set<unknown>(board.dice.rolls);
  if (!rolls.every((roll): roll is number => faces.has(roll))) return false;
  const player = new RacePlayer(board);
  for (const roll of rolls) player.play(roll);
  return player.finished;
}

/** The range is widened to hundredths, so a mean that was rounded to two decimals passes too. */
export function expectMean(mean: number, range: Interval): Expectation {
  const low = Math.floor(range[0] * 100) / 100;
  const high = Math.ceil(range[1] * 100) / 100;
  return {
    expected: { mean: Number(mean.toFixed(4)) },
    mistakeIn(answer) {
      if (typeof answer.mean !== "number") return "the answer lacks a number for mean";
      if (answer.mean >= low && answer.mean <= high) return undefined;
      return `wrong mean: chance explains only ${low} to ${high}`;
    },
  };
}
