import {
  type EngineName,
  type GameTally,
  LIMITS,
  mergeTallies,
  type RaceBoard,
  RaceGame,
  requireWhole,
  type Simulation,
  summarizeGames,
  tallyOf,
} from "@korak/core-ts";
import { readRaceBoard } from "@korak/formats";
import { drawDistribution, drawRaceBoard, type RaceBoardOptions } from "@korak/render";
import { readContent } from "./content.ts";
import { fastestEngine } from "./engine.ts";
import type { Content, Reporter } from "./protocol.ts";

export interface RaceSource {
  content: Content;
  size: number | undefined;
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
const FEWEST_SHARDS = 50;
const LARGEST_SHARD = 20_000;
const MILLISECONDS_BETWEEN_PICTURES = 100;

export function raceBoardOf({ content, size }: RaceSource): Promise<[board: RaceBoard, warnings: string[]]> {
  return readContent(content, (bytes, options) => readRaceBoard(bytes, { ...options, size }));
}

let opened: RaceBoard;

function drawBoard(width: number, options: RaceBoardOptions): string {
  const fieldWidth = opened.skills.length > 0 ? 115 : 70;
  const columns = width < 760 ? Math.max(Math.floor(width / fieldWidth), 2) : undefined;
  return drawRaceBoard(opened, { ...options, columns });
}

export const tasks = {
  async openRace(source: RaceSource) {
    const [board, warnings] = await raceBoardOf(source);
    opened = board;
    return { dice: board.dice.definition, warnings };
  },

  /** A game after its rolls. With `trail`, the picture shows the way that was taken. */
  playRace(game: { players: number; rolls: number[]; trail: boolean; width: number }) {
    const { rolls, trail, width } = game;
    const race = new RaceGame(opened, game.players);
    const turns = rolls.map((roll, at) => ({ number: at + 1, player: race.next, ...race.play(roll) }));
    const players = race.players.map(({ field, cards }) => ({ field, cards: Object.entries(cards) }));
    const picture = drawBoard(width, { players: players.map(({ field }) => field), ...(trail && { rolls }) });
    return { players, next: race.next, winner: race.winner, last: turns.at(-1), picture };
  },

  drawSimulation({ simulation, width }: { simulation: Simulation | undefined; width: number }) {
    if (!simulation) return { board: drawBoard(width, {}) };
    const { histogram, mean, median, games, visits } = simulation;
    const title = "How long a game lasts";
    return {
      histogram: drawDistribution(histogram, { mean, median, total: games, title, width }),
      board: drawBoard(width, visits ? { visits, title: "Where players land" } : {}),
    };
  },

  /** Plays shard after shard, which adds up to exactly what one run gives. */
  async simulate(job: SimulationJob, reporter: Reporter<TimedSimulation>): Promise<TimedSimulation> {
    const { source, ...options } = job;
    const games = requireWhole("the number of games", job.games, 1, LIMITS.games);
    const [[board], engine] = await Promise.all([raceBoardOf(source), fastestEngine()]);
    const count = Math.min(games, Math.max(FEWEST_SHARDS, Math.ceil(games / LARGEST_SHARD)));
    const start = performance.now();
    let shownAt = -Infinity;
    let tallies: GameTally[] = [];
    for (let index = 1; ; index++) {
      const onProgress = (done: number) => reporter.progress((index - 1 + done) / count);
      const part = await engine.simulate(board, { ...options, shard: { index, count }, onProgress });
      tallies.push(tallyOf(part));
      if (index < count && performance.now() - shownAt < MILLISECONDS_BETWEEN_PICTURES) continue;
      tallies = [mergeTallies(tallies)];
      const simulation = summarizeGames(tallies[0], part);
      const soFar = { simulation, engine: engine.name, ms: performance.now() - start };
      if (index === count) return soFar;
      reporter.partial(soFar);
      onProgress(1);
      shownAt = performance.now();
    }
  },

  async findShortest(source: RaceSource) {
    const [[board], engine] = await Promise.all([raceBoardOf(source), fastestEngine()]);
    const start = performance.now();
    const game = await engine.findShortestGame(board, SEARCH_OPTIONS);
    return { game, engine: engine.name, ms: performance.now() - start };
  },
};
