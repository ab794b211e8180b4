import type { ArrowBoard, Cell, Engine, RaceBoard, RunOptions } from "@korak/core-ts";
import { followTrip, playElimination, playRolls, selectCells } from "@korak/library";

export const TASKS = [
  "arrows.analyze",
  "arrows.play",
  "race.play",
  "race.simulate",
  "race.shortest",
  "kangaroo",
] as const;
export type Task = (typeof TASKS)[number];

/** A request with its board in memory. */
export type Problem =
  | { task: "arrows.analyze"; board: ArrowBoard; lists?: true }
  | { task: "arrows.play"; board: ArrowBoard; starts: Cell[] }
  | { task: "race.play"; board: RaceBoard; rolls: number[]; players: number }
  | { task: "race.simulate"; board: RaceBoard; games: number }
  | { task: "race.shortest"; board: RaceBoard }
  | { task: "kangaroo"; moves: string[] };

export type Answer = Record<string, unknown>;

export const CELL_LISTS = { safeCells: "safe", cyclicCells: "cyclic", returningCells: "returning" } as const;

const COUNTS = "width height cells safe cyclic returning cycles longestCycle longestExit lcm".split(" ");

/** An engine's answer, with exactly the keys that the protocol asks for. */
export async function solve(problem: Problem, engine: Engine, options: RunOptions): Promise<Answer> {
  switch (problem.task) {
    case "arrows.analyze": {
      const analysis = await engine.analyzeArrows(problem.board, options);
      const summary: Answer = { ...analysis.summary, lcm: String(analysis.summary.lcm) };
      const kinds = problem.lists ? Object.entries(CELL_LISTS) : [];
      const lists = kinds.map(([key, kind]) => [key, [...selectCells(analysis, kind)]]);
      return Object.fromEntries([...COUNTS.map((key) => [key, summary[key]]), ...lists]);
    }
    case "arrows.play": {
      const analysis = await engine.analyzeArrows(problem.board, options);
      const { survivors, winner } = playElimination(analysis, problem.starts);
      return { survivors, winner };
    }
    case "race.play": {
      const { fields, cards, winner } = playRolls(problem.board, problem.rolls, problem.players);
      return { fields, cards, winner };
    }
    case "race.simulate":
      return { mean: (await engine.simulate(problem.board, { ...options, games: problem.games })).mean };
    case "race.shortest": {
      const { status, rolls } = await engine.findShortestGame(problem.board, options);
      return { status, rolls };
    }
    case "kangaroo":
      return followTrip(problem.moves);
  }
}
