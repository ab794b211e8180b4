import { type ArrowAnalysis, type ArrowLabels, summarizeArrows } from "./arrows/analysis.ts";
import { ArrowBoard } from "./arrows/board.ts";
import { InputError } from "./errors.ts";
import { LIMITS, requireWhole } from "./limits.ts";
import { RaceBoard } from "./race/board.ts";
import type { SearchOptions, ShortestGame } from "./race/search/result.ts";
import { type SearchPass, type SearchPlan, searchShortest } from "./race/search/shortest.ts";
import { batchOf, type SimulationOptions } from "./race/simulation/options.ts";
import { withOutlook } from "./race/simulation/outlook.ts";
import { type Simulation, summarizeGames } from "./race/simulation/summary.ts";
import type { GameBatch, GameTally } from "./race/simulation/tally.ts";
import type { RunOptions } from "./work.ts";

export type EngineName = "ts" | "wasm";

/** The three hot loops. Every engine gives identical answers, at any thread count. */
export interface Engine {
  readonly name: EngineName;
  analyzeArrows(board: ArrowBoard, options?: RunOptions): Promise<ArrowAnalysis>;
  simulate(board: RaceBoard, options?: SimulationOptions & RunOptions): Promise<Simulation>;
  findShortestGame(board: RaceBoard, options?: SearchOptions & RunOptions): Promise<ShortestGame>;
}

/** @internal What engines do differently. Everything around it is written once, in `createEngine`. */
export interface HotLoops {
  labelCells(board: ArrowBoard, options: RunOptions): Promise<ArrowLabels>;
  playGames(board: RaceBoard, batch: GameBatch, options: RunOptions): Promise<GameTally>;
  prepareSearch(plan: SearchPlan, options: RunOptions): SearchPass;
}

/** @internal */
export function createEngine(name: EngineName, loops: HotLoops): Engine {
  return {
    name,
    async analyzeArrows(board, options = {}) {
      checkCall(board instanceof ArrowBoard, "an ArrowBoard, as from readArrowBoard()", options);
      return summarizeArrows(board, await loops.labelCells(board, options));
    },
    async simulate(board, options = {}) {
      checkCall(board instanceof RaceBoard, A_RACE_BOARD, options);
      const batch = batchOf(options);
      const preparePass = (plan: SearchPlan) => loops.prepareSearch(plan, { signal: options.signal });
      const playable = await withOutlook(board, batch, options, preparePass);
      const tally = playable
        ? await loops.playGames(board, playable, options)
        : { games: batch.games, histogram: [] };
      return summarizeGames(tally, { ...batch, players: options.players });
    },
    async findShortestGame(board, options = {}) {
      checkCall(board instanceof RaceBoard, A_RACE_BOARD, options);
      return searchShortest(board, options, (plan) => loops.prepareSearch(plan, options));
    },
  };
}

const A_RACE_BOARD = "a RaceBoard, as from new RaceBoard(definition) or builtInBoard()";

function checkCall(isBoard: boolean, expected: string, { signal, threads }: RunOptions): void {
  if (!isBoard) throw new InputError(`the board must be ${expected}`);
  if (threads !== undefined) requireWhole("the number of threads", threads, 1, LIMITS.threads);
  signal?.throwIfAborted();
}
