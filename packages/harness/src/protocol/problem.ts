import {
  type ArrowBoard,
  type Cell,
  type Engine,
  Kangaroo,
  playElimination,
  type RaceBoard,
  RaceGame,
  type RunOptions,
} from "@korak/core-ts";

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
  | { task: "arrows.analyze"; board: ArrowBoard }
  | { task: "arrows.play"; board: ArrowBoard; starts: Cell[] }
  | { task: "race.play"; board: RaceBoard; rolls: number[]; players: number }
  | { task: "race.simulate"; board: RaceBoard; games: number }
  | { task: "race.shortest"; board: RaceBoard }
  | { task: "kangaroo"; moves: string[] };

export type Answer = Record<string, unknown>;

/** An engine's answer, with exactly the keys that the protocol asks for. */
export async function solve(problem: Problem, engine: Engine, options: RunOptions): Promise<Answer> {
  switch (problem.task) {
    case "arrows.analyze": {
      const {
        longestCycles: _,
        lcm,
        ...counts
      } = (await engine.analyzeArrows(problem.board, options)).summary;
      return { ...counts, lcm: String(lcm) };
    }
    case "arrows.play": {
      const analysis = await engine.analyzeArrows(problem.board, options);
      const { survivors, winner } = playElimination(analysis, problem.starts);
      return { survivors, winner };
    }
    case "race.play": {
      const game = new RaceGame(problem.board, problem.players);
      for (const roll of problem.rolls) game.play(roll);
      const { players, winner } = game;
      return { fields: players.map(({ field }) => field), cards: players.map(({ cards }) => cards), winner };
    }
    case "race.simulate":
      return { mean: (await engine.simulate(problem.board, { ...options, games: problem.games })).mean };
    case "race.shortest": {
      const { status, rolls } = await engine.findShortestGame(problem.board, options);
      return { status, rolls };
    }
    case "kangaroo": {
      const kangaroo = new Kangaroo();
      kangaroo.travel(problem.moves);
      return { x: kangaroo.x, y: kangaroo.y, distance: kangaroo.distance(), home: kangaroo.home() };
    }
  }
}
