import { mostWorkPerRoll } from "@korak/core-ts";
import type { KernelInput, KernelPlan } from "./kernel-plan.ts";
import { planRows } from "./rows.ts";

const WORK_PER_SLICE = 2 ** 20;

/** Players who meet, on any board. */
export function planWholeGames({ layout, table, batch, skills }: KernelInput): KernelPlan {
  const rows = planRows(layout, table, skills, 8);
  return {
    name: "playWholeGames",
    rows,
    playerBytes: batch.players * (4 + 8 + rows.handBytes),
    iterationsPerSlice: Math.ceil(WORK_PER_SLICE / (mostWorkPerRoll(table) + batch.players)),
  };
}
