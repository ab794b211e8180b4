import { NO_WAY } from "../../constants.ts";
import type { Work } from "../../work.ts";
import { FIRST_STATE, RaceGraph } from "../graph/graph.ts";
import { copyInto } from "../graph/sparse-rows.ts";
import type { Hand } from "../rules.ts";
import { hasDraws, mostWorkPerRoll } from "../steps/bounds.ts";
import type { PassResult, SearchPlan } from "./shortest.ts";

const LANDINGS_PER_SLICE = 1 << 20;

/** The reference `SearchPass`. A draw costs no roll, so its state is expanded before any other. */
export function* searchPass(plan: SearchPlan, bound: number, maxStates: number): Work<PassResult> {
  const { table, skills, distances, capLayers, mostSpent } = plan;
  const graph = new RaceGraph(table, { luck: "choice", countsTurns: false, skills });
  const hand = graph.values;
  /** For each state, a pair: the state that it was first reached from, and the roll or the card. */
  let trail = new Int32Array(1024);
  const draws: number[] = [];
  let result: PassResult | undefined;
  let parent = FIRST_STATE;
  let nextDraw = 0;
  let head = FIRST_STATE;
  /** The draws that `head` has passed over, since they were expanded already. */
  let passedDraws = 0;
  let depth = 1;
  let levelEnd = graph.size;
  let pruned = false;

  function found(lastOption: number): PassResult {
    const rolls: number[] = [];
    const cards: number[] = [];
    for (let state = parent, option = lastOption; state >= FIRST_STATE; state = trail[2 * state]) {
      graph.load(state);
      (graph.draw < 0 ? rolls : cards).push(option);
      option = trail[2 * state + 1];
    }
    const states = graph.size - FIRST_STATE;
    return {
      end: "found",
      rolls: rolls.reverse(),
      ...(hasDraws(table) && { draws: cards.reverse() }),
      states,
    };
  }

  function tryMove(option: number): boolean {
    const { field, draw, size } = graph;
    if (field === table.goal) {
      result = found(option);
      return true;
    }
    if (draw < 0) {
      const slack = bound - depth - distances[field];
      pruned ||= slack < 0 && distances[field] !== NO_WAY;
      if (slack < 0) return false;
      if (slack < capLayers.length && forgetSurplus(hand, skills, capLayers[slack], field)) pruned = true;
    } else {
      const cap = (bound - depth + 1) * mostSpent;
      for (const skill of skills) if (hand[skill] > cap) [hand[skill], pruned] = [cap, true];
    }
    if (graph.target() < size) return false;
    if (size > maxStates) result = { end: "full", depth, states: maxStates };
    if (2 * size === trail.length) trail = copyInto(new Int32Array(4 * size), trail);
    trail[2 * size] = parent;
    trail[2 * size + 1] = option;
    if (draw >= 0) draws.push(size);
    return result !== undefined;
  }

  function expand(count: number): void {
    for (let left = count; !result && left > 0; left--) {
      const isDraw = nextDraw < draws.length;
      if (!isDraw && head === levelEnd) [depth, levelEnd] = [depth + 1, graph.size];
      parent = isDraw ? draws[nextDraw++] : head++;
      if (parent === graph.size) result = { end: "exhausted", pruned, states: graph.size - FIRST_STATE };
      else if (!isDraw && passedDraws < draws.length && parent === draws[passedDraws]) passedDraws++;
      else graph.forEachMove(parent, tryMove);
    }
  }

  for (const count = statesPerSlice(plan); ; yield graph.size / maxStates) {
    expand(count);
    if (result) return result;
  }
}

export function statesPerSlice({ table }: SearchPlan): number {
  return Math.ceil(LANDINGS_PER_SLICE / (table.dice.rolls.length * mostWorkPerRoll(table)));
}

function forgetSurplus(hand: Hand, skills: readonly number[], caps: Float64Array, field: number): boolean {
  let forgot = false;
  for (let place = 0; place < skills.length; place++) {
    const cap = caps[field * skills.length + place];
    if (hand[skills[place]] <= cap) continue;
    hand[skills[place]] = cap;
    forgot = true;
  }
  return forgot;
}
