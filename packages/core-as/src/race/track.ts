import type { GameBatch, StepTable } from "@korak/core-ts";
import type { Kernel } from "../kernel.ts";
import type { Layout } from "../memory.ts";
import type { RowOptions, RowTable } from "./rows.ts";

export type Settings<Name extends keyof Kernel> = Parameters<Kernel[Name]>[0];

/** Which kernel plays, with the settings of its own table. */
export type KernelChoice =
  | { name: "playLeapRounds"; leaps: Settings<"configureLeaps"> }
  | { name: "playPackedRounds"; packed: Settings<"configurePacked"> }
  | { name: "playCardRounds" }
  | { name: "playPartyRounds"; parties: Settings<"configureParties"> }
  | { name: "playWholeGames" };

/** What every kernel's tables are made from. */
export interface Course extends Required<RowOptions> {
  layout: Layout;
  table: StepTable;
  batch: GameBatch;
  /** The skills that are both given and needed. No other has a count. */
  skills: number[];
  /** By field, the bits that assembly/race/layout.ts names. */
  traits: Uint8Array;
}

/** One way to play a course, before the memory for it exists. */
export interface Track {
  kernel: KernelChoice;
  rows?: RowTable;
  /** How it draws its rolls, where that differs from the board's dice. */
  dice?: Partial<Settings<"configureDice">>;
  /** What a desk holds at `PLAYERS`. */
  playerBytes: number;
  roundsPerSlice: number;
  write?(buffer: ArrayBufferLike): void;
}

const ROLLS_PER_SLICE = 1024;

/** A slice of at most so many rolls of each lane. */
export function roundsIn({ dice }: StepTable, rolls = ROLLS_PER_SLICE): number {
  return Math.max(Math.floor(Math.min(rolls, ROLLS_PER_SLICE) / dice.rollsPerWord), 1);
}
