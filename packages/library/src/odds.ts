import type { RaceBoard } from "@korak/core-ts";
import type * as solver from "@korak/solver";
import { type RaceSolution, solveOn } from "@korak/solver";
import type { EngineOption } from "./arrows/questions.ts";
import { engineOf } from "./race-engine.ts";

export interface SolveOptions extends solver.SolveOptions, EngineOption {}

/** Works out the distribution of a game's length with no sampling. */
export async function solveRace(board: RaceBoard, options: SolveOptions = {}): Promise<RaceSolution> {
  return solveOn(engineOf(options), board, options);
}
