import type { ArrowAnalysis } from "./arrows/analysis.ts";
import type { ArrowBoard } from "./arrows/board.ts";
import type { RaceBoard } from "./race/board.ts";
import type { SearchOptions, ShortestGame } from "./race/search/result.ts";
import type { SimulationOptions } from "./race/simulation/options.ts";
import type { Simulation } from "./race/simulation/summary.ts";
import type { RunOptions } from "./work.ts";

export type EngineName = "ts" | "wasm";

/** The three hot loops. Every engine gives identical answers, at any thread count. */
export interface Engine {
  readonly name: EngineName;
  analyzeArrows(board: ArrowBoard, options?: RunOptions): Promise<ArrowAnalysis>;
  simulate(board: RaceBoard, options?: SimulationOptions & RunOptions): Promise<Simulation>;
  findShortestGame(board: RaceBoard, options?: SearchOptions & RunOptions): Promise<ShortestGame>;
}
