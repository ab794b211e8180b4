import { type ArrowBoard, type Cell, type Engine, RaceBoard, type RunOptions } from "@korak/core-ts";
import {
  countUpstream,
  findBasins,
  followTrip,
  loadArrowBoard,
  playElimination,
  playRolls,
  selectCells,
} from "@korak/library";

/** Their boards are direction rasters. A program need not know of them: see `isUnknownTask`. */
export const RASTER_TASKS = ["arrows.upstream", "arrows.basins"] as const;

export const TASKS = [
  "arrows.analyze",
  "arrows.play",
  "race.play",
  "race.simulate",
  "race.shortest",
  "kangaroo",
  ...RASTER_TASKS,
] as const;
export type Task = (typeof TASKS)[number];

export const isRasterTask = (task: Task) => RASTER_TASKS.some((it) => it === task);

/** A request with its board in memory. */
export type Problem =
  | { task: "arrows.analyze"; board: ArrowBoard; lists?: true }
  | { task: "arrows.play"; board: ArrowBoard; starts: Cell[] }
  | { task: "arrows.upstream" | "arrows.basins"; board: ArrowBoard }
  | { task: "race.play"; board: RaceBoard; rolls: number[]; players: number }
  | { task: "race.simulate"; board: RaceBoard; games: number }
  | { task: "race.shortest"; board: RaceBoard }
  | { task: "kangaroo"; moves: string[] };

export type Answer = Record<string, unknown>;

export const CELL_LISTS = { safeCells: "safe", cyclicCells: "cyclic", returningCells: "returning" } as const;

const COUNTS = "width height cells safe cyclic returning cycles longestCycle longestExit lcm".split(" ");

/** What reads the boards of an implementation in this process, and completes its analyses. */
export const LIBRARY = { loadArrowBoard, RaceBoard, playElimination, selectCells };
export type Library = typeof LIBRARY;

export function methodsOf(engine: Engine) {
  return {
    analyzeArrows: engine.analyzeArrows,
    simulate: engine.simulate,
    findShortestGame: engine.findShortestGame,
    countUpstream: (board: ArrowBoard, options: RunOptions) => countUpstream(board, { ...options, engine }),
    findBasins: (board: ArrowBoard, options: RunOptions) => findBasins(board, { ...options, engine }),
    playRolls,
    followTrip,
  };
}
export type Methods = ReturnType<typeof methodsOf>;

const METHOD_FOR: Record<Task, keyof Methods> = {
  "arrows.analyze": "analyzeArrows",
  "arrows.play": "analyzeArrows",
  "race.play": "playRolls",
  "race.simulate": "simulate",
  "race.shortest": "findShortestGame",
  kangaroo: "followTrip",
  "arrows.upstream": "countUpstream",
  "arrows.basins": "findBasins",
};
export const METHOD_NAMES = [...new Set(Object.values(METHOD_FOR))];

/** Whether `solve` may be called for the task. */
export const canSolve = (task: Task, methods: Partial<Methods>): methods is Methods =>
  METHOD_FOR[task] in methods;

/** The answer, with exactly the keys that the protocol asks for. A game needs an analysis with every cell's labels. */
export async function solve(
  problem: Problem,
  methods: Methods,
  options: RunOptions,
  library = LIBRARY,
): Promise<Answer> {
  switch (problem.task) {
    case "arrows.analyze": {
      const analysis = { ...(await methods.analyzeArrows(problem.board, options)), board: problem.board };
      const summary: Answer = { ...analysis.summary, lcm: String(analysis.summary.lcm) };
      const kinds = problem.lists && analysis.steps ? Object.entries(CELL_LISTS) : [];
      const lists = kinds.map(([key, kind]) => [key, [...library.selectCells(analysis, kind)]]);
      return Object.fromEntries([...COUNTS.map((key) => [key, summary[key]]), ...lists]);
    }
    case "arrows.play": {
      const analysis = { ...(await methods.analyzeArrows(problem.board, options)), board: problem.board };
      if (!analysis.steps) return { unsupported: true };
      const { survivors, winner } = library.playElimination(analysis, problem.starts);
      return { survivors, winner };
    }
    case "arrows.upstream": {
      const { max, cell } = await methods.countUpstream(problem.board, options);
      return { max, cell };
    }
    case "arrows.basins": {
      const { basins, largest } = await methods.findBasins(problem.board, options);
      return { basins, largest: largest.map(({ cell, size }) => ({ cell, size })) };
    }
    case "race.play": {
      const { fields, cards, winner } = await methods.playRolls(
        problem.board,
        problem.rolls,
        problem.players,
      );
      return { fields, cards, winner };
    }
    case "race.simulate":
      return { mean: (await methods.simulate(problem.board, { ...options, games: problem.games })).mean };
    case "race.shortest": {
      const { status, rolls } = await methods.findShortestGame(problem.board, options);
      return { status, rolls };
    }
    case "kangaroo":
      return methods.followTrip(problem.moves);
  }
}
