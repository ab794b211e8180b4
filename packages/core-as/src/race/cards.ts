import { KEPT_IN_HAND, LANES, RESERVE_SCALE } from "../../assembly/race/layout.ts";
import { mostCardsPerRoll } from "./fuse.ts";
import { iterationsIn, type KernelInput, type KernelPlan, rollsInSlice } from "./kernel-plan.ts";
import { planPacked } from "./packed.ts";
import { planRows } from "./rows.ts";

/** A 16-bit count that starts a slice at `KEPT_IN_HAND` neither runs out nor reaches the largest. */
const CARDS_PER_SLICE = KEPT_IN_HAND - 2;

/** By measurement, in checks of in-step.ts: what a roll costs more here, and what settling it adds. */
const ROLL_COST = 0.5;
const SETTLING_COST = 2;

/** Whether it pays to exchange a whole hand in every roll, where in-step.ts takes a pass for each skill. */
export function isDenseWithCards({ table, skills }: KernelInput): boolean {
  if (skills.length === 0 || table.handLimit < Infinity) return false;
  const settlesAll = table.givesAnother.includes(1);
  let saved = 0;
  for (let field = 0; field < table.size; field++) {
    const { gain, need, skip, again } = table.changes[field];
    const isSettled = settlesAll || skip > 0 || again || table.draws[table.link(field, 0)];
    for (const { skill } of [...gain, ...need]) saved += Number(skills.includes(skill));
    saved -= ROLL_COST + (isSettled ? SETTLING_COST : 0);
  }
  return saved > 0;
}

/** One player on any board. */
export function planCards(input: KernelInput): KernelPlan {
  const { layout, table, skills } = input;
  const rollsIn16Bits = CARDS_PER_SLICE / mostCardsPerRoll(table);
  // The hand limit does not see the reserve.
  const limitsReserve = table.handLimit > KEPT_IN_HAND && table.handLimit < Infinity;
  const isNarrow = rollsIn16Bits >= table.dice.rollsPerWord && !limitsReserve;
  const rows = planRows(layout, table, skills, isNarrow ? 2 : 8);
  const rolls = Math.min(rollsInSlice(table), isNarrow ? rollsIn16Bits : Infinity);
  return {
    name: "playCards",
    rows,
    playerBytes: LANES * (1 + RESERVE_SCALE) * rows.handBytes,
    iterationsPerSlice: iterationsIn(table, rolls),
    ...(isNarrow && planPacked(input, rows.visits.counts)),
  };
}
