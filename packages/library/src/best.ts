import type { RaceBoard } from "@korak/core-ts";
import type * as solver from "@korak/solver";
import {
  type Advice,
  type BestPlay,
  type BestPlayAlone,
  type BestPlayForTwo,
  bestPlayOn,
  type Position,
  weighOptionsOn,
} from "@korak/solver";
import type { EngineOption } from "./arrows/questions.ts";
import { engineOf } from "./race-engine.ts";

export interface BestPlayOptions extends solver.BestPlayOptions, EngineOption {}

/** Works out which option to pick wherever there is a choice, and what that is worth. */
export function findBestPlay(
  board: RaceBoard,
  options?: BestPlayOptions & { players?: 1 | undefined },
): Promise<BestPlayAlone>;
export function findBestPlay(
  board: RaceBoard,
  options: BestPlayOptions & { players: 2 },
): Promise<BestPlayForTwo>;
export function findBestPlay(board: RaceBoard, options?: BestPlayOptions): Promise<BestPlay>;
export async function findBestPlay(board: RaceBoard, options: BestPlayOptions = {}): Promise<BestPlay> {
  return bestPlayOn(engineOf(options), board, options);
}

/** What each option is worth in one position of a game, if all later picks are the best. */
export async function weighOptions(
  board: RaceBoard,
  position: Position,
  options: Omit<BestPlayOptions, "players"> = {},
): Promise<Advice> {
  return weighOptionsOn(engineOf(options), board, position, options);
}
