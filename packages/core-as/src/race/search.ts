import {
  hasDraws,
  largestCount,
  type PassResult,
  type RunOptions,
  runInSlices,
  type SearchPass,
  type SearchPlan,
  type StepTable,
  statesPerSlice,
  type Work,
} from "@korak/core-ts";
import {
  BATCH,
  CANDIDATE_STATE,
  DRAW,
  DRAW_CARDS,
  EXHAUSTED,
  FOUND,
  FULL,
  NEEDS_ROOM,
  OVERFLOW,
  STATE_FIELD,
  STATE_HAND,
  STATE_OPTION,
  STATE_PARENT,
} from "../../assembly/race/layout.ts";
import { Job, type Platform } from "../job.ts";
import { after, growTo, Layout, roundUp } from "../memory.ts";
import { MOST_FUSED_STEPS } from "./fuse.ts";
import { type CountBytes, countWriter, planRows } from "./rows.ts";

const LARGEST_COUNT = { 1: 2 ** 7 - 1, 2: 2 ** 15 - 1, 8: Number.MAX_SAFE_INTEGER };
const FIRST_SLOTS = 2 ** 11;
/** Short, so that V8 soon gets to swap in optimised code. */
const STATES_PER_SLICE = 2 ** 12;
const REHASHED_PER_SLICE = 2 ** 16;

/** Returns null if a count overflowed. */
type Pass = (bound: number, maxStates: number) => Work<PassResult | null>;

export function prepareSearch(platform: Platform, plan: SearchPlan, options: RunOptions): SearchPass {
  // A count is checked for overflow after each row, so a long chain of steps needs no wider one.
  const change = MOST_FUSED_STEPS * mostCardsPerStep(plan.table);
  const widths = ([1, 2, 8] as const).filter((bytes) => change <= LARGEST_COUNT[bytes]);
  let pass: Pass | undefined;
  return async (bound, maxStates) => {
    for (;;) {
      pass ??= await createPass(platform, plan, widths[0]);
      const result = await runInSlices(pass(bound, maxStates), options);
      if (result) return result;
      widths.shift();
      pass = undefined;
    }
  };
}

function mostCardsPerStep({ changes, skillCount }: StepTable): number {
  let most = 0;
  for (let step = 0; skillCount > 0 && step < changes.length; step++)
    most = Math.max(most, largestCount(changes[step].gain), largestCount(changes[step].need));
  return most;
}

/** The search with counts of one width. Its memory serves pass after pass. */
async function createPass(platform: Platform, plan: SearchPlan, countBytes: CountBytes): Promise<Pass> {
  const { table, skills, capLayers } = plan;
  const { dice, leastRoll, size } = table;
  const layout = new Layout();
  const rows = planRows(layout, table, skills, countBytes);
  const at = {
    scratchSpace: layout.reserve((BATCH + 2) * (CANDIDATE_STATE + STATE_HAND + rows.handBytes)),
    rollList: layout.reserve(4 * dice.rolls.length),
    distanceTable: layout.reserve(4 * size),
    capTable: layout.reserve(plan.mostCapLayers * size * rows.handBytes),
    drawCapHand: layout.reserve(rows.handBytes),
    /** The states grow from here, and the hash table moves ahead of them. */
    states: layout.end,
  };
  const bytesPerKey = roundUp(skills.length * countBytes, 8);
  const addressOf = (state: number) => after(at.states, state * (STATE_HAND + bytesPerKey));
  const { memory, kernel } = (await Job.create(platform, layout.end)).ownThread();
  rows.write(memory.buffer);
  new Int32Array(memory.buffer, at.rollList).set(dice.rolls.map((roll) => roll - leastRoll));
  new Int32Array(memory.buffer, at.distanceTable).set(plan.distances);
  kernel.configureRows(rows.settings);
  kernel.configureHandLimit({ mostCards: table.handLimit });
  kernel.configureSearch({
    ...at,
    rollCount: dice.rolls.length,
    bytesPerKey,
    drawTable: rows.draws,
    mostSpentPerRoll: plan.mostSpent,
  });
  let slots = FIRST_SLOTS;
  let layers = 0;

  function writeNewCaps(): void {
    const writeCount = countWriter(memory.buffer, countBytes);
    const largest = LARGEST_COUNT[countBytes];
    for (; layers < capLayers.length; layers++) {
      const caps = capLayers[layers];
      for (let field = 0; field < size; field++) {
        const hand = at.capTable + (layers * size + field) * rows.handBytes;
        for (let place = 0; place < skills.length; place++)
          writeCount(hand + place * countBytes, Math.min(caps[field * skills.length + place], largest));
      }
    }
  }

  function* moveHashTable(states: number, maxStates: number): Work<void> {
    const address = addressOf(Math.min(slots / 2, maxStates));
    const usedBytes = memory.buffer.byteLength;
    growTo(memory, address + 4 * slots);
    new Int32Array(memory.buffer, address, slots).fill(0, 0, Math.max(usedBytes - address, 0) / 4);
    kernel.moveTable({ table: address, slotCount: slots, kept: states });
    for (let from = 0; from < states; from += REHASHED_PER_SLICE) {
      kernel.rehashStates({ from, to: Math.min(from + REHASHED_PER_SLICE, states) });
      yield states / maxStates;
    }
  }

  function winningGame(): { rolls: number[]; draws?: number[] } {
    const view = new DataView(memory.buffer);
    const [rolls, draws]: number[][] = [[], []];
    for (let state = kernel.goalParent(), option = kernel.goalOption(); ; ) {
      const at = addressOf(state);
      const place = view.getInt32(at + STATE_FIELD, true);
      if (place < DRAW) rolls.push(dice.rolls[dice.rolls.length - option]);
      else draws.push(view.getInt32(rows.draws + 4 * (place - DRAW) + DRAW_CARDS, true) - option + 1);
      if (state === 0) return { rolls: rolls.reverse(), ...(hasDraws(table) && { draws: draws.reverse() }) };
      state = view.getInt32(at + STATE_PARENT, true);
      option = view.getInt32(at + STATE_OPTION, true);
    }
  }

  return function* (bound, maxStates) {
    const budget = Math.min(statesPerSlice(plan), STATES_PER_SLICE);
    writeNewCaps();
    yield* moveHashTable(0, maxStates);
    kernel.startPass({ mostRolls: bound, mostStates: maxStates, layers });
    for (;;) {
      const status = kernel.expandStates({ budget });
      const states = kernel.stateCount();
      if (status === FOUND) return { end: "found", ...winningGame(), states };
      if (status === EXHAUSTED) return { end: "exhausted", pruned: kernel.wasPruned(), states };
      if (status === FULL) return { end: "full", depth: kernel.searchDepth(), states };
      if (status === OVERFLOW) return null;
      if (status === NEEDS_ROOM) {
        slots *= slots < maxStates ? 4 : 2;
        yield* moveHashTable(states, maxStates);
      }
      yield states / maxStates;
    }
  };
}
