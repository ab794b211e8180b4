import { type ArrowAnalysis, analysisOf } from "./arrows/analysis.ts";
import { type ArrowBoard, requireArrowBoard } from "./arrows/board.ts";
import type { ArrowLoops } from "./arrows/loops.ts";
import { inMemory } from "./arrows/moves.ts";
import type { Compass } from "./compass.ts";
import { type RaceBoard, requireRaceBoard } from "./race/board.ts";
import type { Duel, DuelValues } from "./race/graph/duel.ts";
import type { Product, ProductPlanes } from "./race/graph/product.ts";
import type { GameLoops } from "./race/loops.ts";
import type { SearchOptions, ShortestGame } from "./race/search/result.ts";
import { searchShortest } from "./race/search/shortest.ts";
import type { SimulationOptions } from "./race/simulation/options.ts";
import { simulate, tallyEach } from "./race/simulation/simulate.ts";
import type { Simulation } from "./race/simulation/summary.ts";
import type { GameTally } from "./race/simulation/tally.ts";
import { checkRunOptions, type RunOptions } from "./work.ts";

export type EngineName = "ts" | "wasm";

/** The hot loops. Every engine gives identical answers at any thread count, and chances up to rounding. */
export interface Engine {
  readonly name: EngineName;
  analyzeArrows(board: ArrowBoard, options?: RunOptions): Promise<ArrowAnalysis>;
  simulate(board: RaceBoard, options?: SimulationOptions & RunOptions): Promise<Simulation>;
  findShortestGame(board: RaceBoard, options?: SearchOptions & RunOptions): Promise<ShortestGame>;
  /** @internal Many checked boards at once, which share one memory and its workers. */
  tallyEach(boards: readonly RaceBoard[], options: SimulationOptions & RunOptions): Promise<GameTally[]>;
  /** @internal The hot loop of exact odds, for players who meet. */
  preparePlanes(product: Product, options: RunOptions): Promise<ProductPlanes>;
  /** @internal The same for best play. */
  prepareDuel(duel: Duel): Promise<DuelValues>;
  /** @internal */
  readonly arrows: ArrowLoops;
  /** @internal A short cut past the general reader. It gives null for all but a file of faultless clean text. */
  parseCleanFile?(
    file: OpenFile,
    options: RunOptions & { compass?: Compass | undefined },
  ): Promise<ArrowBoard | null>;
}

export interface OpenFile {
  path: string;
  descriptor: number;
  size: number;
}

/** What engines do differently. Everything around it is written once, in `createEngine`. */
export interface HotLoops extends GameLoops {
  arrows: ArrowLoops;
  preparePlanes(product: Product, options: RunOptions): Promise<ProductPlanes>;
  prepareDuel(duel: Duel): Promise<DuelValues>;
}

export function createEngine(name: EngineName, loops: HotLoops): Engine {
  return {
    name,
    arrows: loops.arrows,
    preparePlanes: loops.preparePlanes,
    prepareDuel: loops.prepareDuel,
    async analyzeArrows(board, options = {}) {
      requireArrowBoard(board);
      checkRunOptions(options);
      const held = await inMemory(board, options);
      return analysisOf(held, await loops.arrows.labelCells(held, options));
    },
    async simulate(board, options = {}) {
      requireRaceBoard(board);
      checkRunOptions(options);
      return simulate(loops, board, options);
    },
    tallyEach: (boards, options) => tallyEach(loops, boards, options),
    async findShortestGame(board, options = {}) {
      requireRaceBoard(board);
      checkRunOptions(options);
      return searchShortest(loops, board, options);
    },
  };
}
