import { type GameBatch, mostWorkPerRoll, type StepTable } from "@korak/core-ts";
import type { Kernel } from "../kernel.ts";
import type { Layout } from "../memory.ts";
import type { RowOptions, RowTable } from "./rows.ts";
import type { VisitCounter } from "./visits.ts";

export type Settings<Name extends keyof Kernel> = Parameters<Kernel[Name]>[0];

/** Calls of the kernels' `configure…` functions, which a thread makes in this order. */
export type Configuration = { [Name in keyof Kernel & `configure${string}`]?: Settings<Name> };

/** What every kernel's tables are made from. */
export interface KernelInput extends Required<RowOptions> {
  layout: Layout;
  table: StepTable;
  batch: GameBatch;
  /** The skills that are both given and needed. No other has a count. */
  skills: number[];
  /** By field, the bits that assembly/race/layout.ts names. */
  traits: Uint8Array;
}

/** How one kernel would play a batch. It is made before the memory exists, and `write` then fills in its tables. */
export interface KernelPlan {
  name: "playMultiRolls" | "playPacked" | "playCards" | "playInStep" | "playWholeGames";
  configuration?: Configuration;
  rows?: RowTable;
  /** How it draws its rolls, where that differs from the board's dice. */
  dice?: Partial<Settings<"configureDice">>;
  /** What a thread's scratch holds at `PLAYERS`. */
  playerBytes: number;
  iterationsPerSlice: number;
  write?(buffer: ArrayBufferLike): void;
  visits?: VisitPlan;
}

/** How many u64 a thread counts for the visits, and what their totals mean. */
export interface VisitPlan {
  counts: number;
  add(counts: Float64Array, counter: VisitCounter): void;
}

const ROLLS_PER_SLICE = 1024;
const WORK_PER_SLICE = 2 ** 14;

/** Fewer for long chains of arrows, many dice and many players. */
export function rollsInSlice(table: StepTable, players = 1): number {
  return WORK_PER_SLICE / (mostWorkPerRoll(table) + players);
}

/** The iterations in which each lane makes at most so many rolls. */
export function iterationsIn({ dice }: StepTable, rolls = ROLLS_PER_SLICE): number {
  return Math.max(Math.floor(Math.min(rolls, ROLLS_PER_SLICE) / dice.rollsPerWord), 1);
}
