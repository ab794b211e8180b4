import {
  hasDraws,
  type PassResult,
  type RunOptions,
  runInSlices,
  type SearchPass,
  type SearchPlan,
  searchPass,
  statesPerSlice,
  type Work,
} from "@korak/core-ts";
import {
  BATCH,
  CANDIDATE_STATE,
  EXHAUSTED,
  FOUND,
  FULL,
  NEEDS_ROOM,
  OVERFLOW,
  STATE_HAND,
  STATE_PARENT,
  STATE_ROLL,
} from "../../assembly/race/layout.ts";
import { Job, type Platform } from "../job.ts";
import type { Kernel } from "../kernel.ts";
import { type Address, after, growTo, Layout, roundUp } from "../memory.ts";
import { type CountBytes, countsIn, LARGEST_COUNT } from "./counts.ts";
import { mostCardsPerRoll } from "./fold.ts";
import { RowTable } from "./rows.ts";

const FIRST_SLOTS = 2 ** 11;
/** Short, so that V8 soon gets to swap in optimised code. */
const STATES_PER_SLICE = 2 ** 12;
const REHASHED_PER_SLICE = 2 ** 16;

export function prepareSearch(platform: Platform, plan: SearchPlan, options: RunOptions): SearchPass {
  // The kernel's batches need every roll to have one end, and its counts a bound on what a roll adds.
  if (hasDraws(plan.table) || plan.table.hasLoops)
    return (bound, maxStates) => runInSlices(searchPass(plan, bound, maxStates), options);
  const change = mostCardsPerRoll(plan.table);
  const widths = ([1, 2, 8] as const).filter((bytes) => change <= LARGEST_COUNT[bytes]);
  let search: Search | undefined;
  return async (bound, maxStates) => {
    for (;;) {
      search ??= await Search.create(platform, plan, widths[0]);
      const result = await runInSlices(search.pass(bound, maxStates), options);
      if (result) return result;
      widths.shift();
      search = undefined;
    }
  };
}

function layOut({ table, skills, mostCapLayers }: SearchPlan, countBytes: CountBytes) {
  const layout = new Layout();
  const rows = new RowTable(layout, table, skills, countBytes);
  return {
    rows,
    keyBytes: roundUp(skills.length * countBytes, 8),
    scratch: layout.reserve((BATCH + 2) * (CANDIDATE_STATE + STATE_HAND + rows.handBytes)),
    rolls: layout.reserve(4 * table.dice.rolls.length),
    distances: layout.reserve(4 * table.size),
    caps: layout.reserve(mostCapLayers * table.size * rows.handBytes),
    /** The states grow from here, and the hash table moves ahead of them. */
    states: layout.end,
  };
}

/** The search with counts of one width. Its memory serves pass after pass. */
class Search {
  private readonly plan: SearchPlan;
  private readonly at: ReturnType<typeof layOut>;
  private readonly memory: WebAssembly.Memory;
  private readonly kernel: Kernel;
  private slots = FIRST_SLOTS;
  private capLayers = 0;

  private constructor(plan: SearchPlan, at: ReturnType<typeof layOut>, job: Job) {
    this.plan = plan;
    this.at = at;
    this.memory = job.memory;
    this.kernel = job.ownThread().kernel;
    const { buffer } = job.memory;
    const {
      dice: { rolls },
      leastRoll,
      size,
    } = plan.table;
    at.rows.write(buffer);
    new Int32Array(buffer, at.rolls, rolls.length).set(rolls.map((roll) => roll - leastRoll));
    new Int32Array(buffer, at.distances, size).set(plan.distances);
    this.kernel.configureRows(at.rows.settings);
    this.kernel.configureSearch({
      scratchSpace: at.scratch,
      rollList: at.rolls,
      rollCount: rolls.length,
      distanceTable: at.distances,
      capTable: at.caps,
      states: at.states,
      bytesPerKey: at.keyBytes,
    });
  }

  static async create(platform: Platform, plan: SearchPlan, countBytes: CountBytes): Promise<Search> {
    const at = layOut(plan, countBytes);
    return new Search(plan, at, await Job.create(platform, at.states));
  }

  /** Returns null if a count overflowed. */
  *pass(bound: number, maxStates: number): Work<PassResult | null> {
    const { kernel } = this;
    const budget = Math.min(statesPerSlice(this.plan), STATES_PER_SLICE);
    this.writeNewCaps();
    yield* this.moveTable(0, maxStates);
    kernel.startPass({ mostRolls: bound, mostStates: maxStates, layers: this.capLayers });
    for (;;) {
      const status = kernel.expandStates({ budget });
      const states = kernel.stateCount();
      switch (status) {
        case FOUND:
          return { end: "found", rolls: this.winningRolls(), states };
        case EXHAUSTED:
          return { end: "exhausted", pruned: kernel.wasPruned(), states };
        case FULL:
          return { end: "full", depth: kernel.searchDepth(), states };
        case OVERFLOW:
          return null;
        case NEEDS_ROOM:
          this.slots *= this.slots < maxStates ? 4 : 2;
          yield* this.moveTable(states, maxStates);
      }
      yield states / maxStates;
    }
  }

  private *moveTable(states: number, maxStates: number): Work<void> {
    const { memory, slots } = this;
    const table = this.stateAddress(Math.min(slots / 2, maxStates));
    const usedBytes = memory.buffer.byteLength;
    growTo(memory, table + 4 * slots);
    new Int32Array(memory.buffer, table, slots).fill(0, 0, Math.max(usedBytes - table, 0) / 4);
    this.kernel.moveTable({ table, slotCount: slots, kept: states });
    for (let from = 0; from < states; from += REHASHED_PER_SLICE) {
      this.kernel.rehashStates({ from, to: Math.min(from + REHASHED_PER_SLICE, states) });
      yield states / maxStates;
    }
  }

  private stateAddress(state: number): Address {
    return after(this.at.states, state * (STATE_HAND + this.at.keyBytes));
  }

  private writeNewCaps(): void {
    const { table, skills, capLayers } = this.plan;
    const { handBytes, countBytes } = this.at.rows;
    const counts = countsIn(this.memory.buffer, countBytes);
    const largest = LARGEST_COUNT[countBytes];
    for (; this.capLayers < capLayers.length; this.capLayers++) {
      const caps = capLayers[this.capLayers];
      for (let field = 0; field < table.size; field++) {
        const hand = this.at.caps + (this.capLayers * table.size + field) * handBytes;
        for (let place = 0; place < skills.length; place++) {
          counts.set(hand + place * countBytes, Math.min(caps[field * skills.length + place], largest));
        }
      }
    }
  }

  private winningRolls(): number[] {
    const view = new DataView(this.memory.buffer);
    const rolls = [this.kernel.goalRoll()];
    for (let state = this.kernel.goalParent(); state !== 0; ) {
      rolls.push(view.getInt32(this.stateAddress(state) + STATE_ROLL, true));
      state = view.getInt32(this.stateAddress(state) + STATE_PARENT, true);
    }
    return rolls.reverse().map((offset) => offset + this.plan.table.leastRoll);
  }
}
