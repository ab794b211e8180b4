import { mostWorkPerRoll } from "@korak/core-ts";
import { KEPT_IN_HAND, LANES, RESERVE_SCALE } from "../../assembly/race/layout.ts";
import { mostCardsPerRoll } from "./fuse.ts";
import { iterationsIn, type KernelInput, type KernelPlan } from "./kernel-plan.ts";
import { planPacked } from "./packed.ts";
import { planRows } from "./rows.ts";

/** For long chains of arrows and many dice. */
const LANDINGS_PER_SLICE = 2 ** 14;
/** A 16-bit count that starts a slice at `KEPT_IN_HAND` neither runs out nor reaches the largest. */
const CARDS_PER_SLICE = KEPT_IN_HAND - 2;

/** One player on any board. */
export function planCards(input: KernelInput): KernelPlan {
  const { layout, table, skills } = input;
  const rollsIn16Bits = CARDS_PER_SLICE / mostCardsPerRoll(table);
  const isNarrow = rollsIn16Bits >= table.dice.rollsPerWord;
  const rows = planRows(layout, table, skills, isNarrow ? 2 : 8);
  const rolls = Math.min(LANDINGS_PER_SLICE / mostWorkPerRoll(table), isNarrow ? rollsIn16Bits : Infinity);
  return {
    name: "playCards",
    rows,
    playerBytes: LANES * (1 + RESERVE_SCALE) * rows.handBytes,
    iterationsPerSlice: iterationsIn(table, rolls),
    ...(isNarrow && planPacked(input)),
  };
}
