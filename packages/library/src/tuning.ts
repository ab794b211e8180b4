// A designer's questions about a race board, on the fast engine unless another is given.
import type { RaceBoard } from "@korak/core-ts";
import type * as tuning from "@korak/tuning";
import {
  sweepOn,
  type Tuning,
  tuneOn,
  type VariantLength,
  type Variants,
  type WhatIf,
  whatIfOn,
} from "@korak/tuning";
import type { EngineOption } from "./arrows/questions.ts";
import { engineOf } from "./race-engine.ts";

export interface SweepOptions extends tuning.SweepOptions, EngineOption {}
export interface WhatIfOptions extends tuning.WhatIfOptions, EngineOption {}
export interface TuneOptions extends tuning.TuneOptions, EngineOption {}

/** The lengths of many boards, or of one board under many edits, in their order. */
export async function sweepVariants(
  variants: Variants,
  options: SweepOptions = {},
): Promise<VariantLength[]> {
  return sweepOn(engineOf(options), variants, options);
}

/** Ranks single edits by how much shorter or longer they make the game. */
export async function rankEdits(board: RaceBoard, options: WhatIfOptions = {}): Promise<WhatIf> {
  return whatIfOn(engineOf(options), board, options);
}

/** Finds few edits that give the game a wanted length. */
export async function tuneRace(board: RaceBoard, options: TuneOptions): Promise<Tuning> {
  return tuneOn(engineOf(options), board, options);
}
