import { type EngineName, playRolls, simulateLive, tellTurn } from "@korak/library/apps";
import {
  type DrawRaceOptions,
  drawGameLengths,
  drawRaceBoard,
  type RaceBoard,
  readRaceBoard,
  type Simulation,
} from "@korak/library/browser";
import { readContent } from "./content.ts";
import { fastestEngine } from "./engine.ts";
import type { Content, Reporter } from "./protocol.ts";

export interface RaceSource {
  content: Content;
  size?: number | undefined;
  start?: number | undefined;
  goal?: number | undefined;
}

export interface SimulationJob {
  source: RaceSource;
  games: number;
  seed: number;
  visits: boolean;
}

interface TimedSimulation {
  simulation: Simulation;
  engine: EngineName;
  ms: number;
}

/** Far below the command line's default, whose 2 GiB a phone does not have. */
export const SEARCH_OPTIONS = { maxStates: 4_000_000 };

export function raceBoardOf({
  content,
  ...track
}: RaceSource): Promise<[board: RaceBoard, warnings: string[]]> {
  return readContent(content, (bytes, options) => readRaceBoard(bytes, { ...options, ...track }));
}

let opened: RaceBoard;

function drawBoard(width: number, options: DrawRaceOptions): string {
  const fieldWidth = opened.skills.length > 0 ? 115 : 70;
  const columns = width < 760 ? Math.max(Math.floor(width / fieldWidth), 2) : undefined;
  return drawRaceBoard(opened, { ...options, columns });
}

export const tasks = {
  async openRace(source: RaceSource) {
    const [board, warnings] = await raceBoardOf(source);
    opened = board;
    return { dice: board.dice.definition, start: board.start, goal: board.size - 1, warnings };
  },

  /** A game after its rolls. With `trail`, the picture shows the way that was taken. */
  playRace(game: { players: number; rolls: number[]; trail: boolean; width: number }) {
    const { rolls, trail, width } = game;
    const { answer, turns, next } = playRolls(opened, rolls, game.players);
    const turn = turns.at(-1);
    const last = turn && {
      number: turns.length,
      player: turn.player,
      roll: turn.roll,
      ...tellTurn(opened, turn),
    };
    const picture = drawBoard(width, { players: answer.fields, ...(trail && { rolls }) });
    return { ...answer, next, last, picture };
  },

  drawSimulation({ simulation, width }: { simulation: Simulation | undefined; width: number }) {
    if (!simulation) return { board: drawBoard(width, {}) };
    const { visits } = simulation;
    return {
      histogram: drawGameLengths(simulation, { width }),
      board: drawBoard(width, visits ? { visits, title: "Where players land" } : {}),
    };
  },

  async simulate({ source, ...run }: SimulationJob, reporter: Reporter<TimedSimulation>) {
    const [[board], engine] = await Promise.all([raceBoardOf(source), fastestEngine()]);
    const start = performance.now();
    const timed = (simulation: Simulation) => ({
      simulation,
      engine: engine.name,
      ms: performance.now() - start,
    });
    const onPartial = (soFar: Simulation) => reporter.partial(timed(soFar));
    return timed(
      await simulateLive((shard) => engine.simulate(board, { ...run, shard }), { ...run, onPartial }),
    );
  },

  async findShortest(source: RaceSource) {
    const [[board], engine] = await Promise.all([raceBoardOf(source), fastestEngine()]);
    const start = performance.now();
    const game = await engine.findShortestGame(board, SEARCH_OPTIONS);
    return { game, engine: engine.name, ms: performance.now() - start };
  },
};
