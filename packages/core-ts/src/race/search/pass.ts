import { NO_WAY } from "../../constants.ts";
import type { Work } from "../../work.ts";
import type { Hand } from "../rules.ts";
import { StateSet } from "../state-set.ts";
import { hasDraws, largestCount, mostPerRoll, mostWorkPerRoll } from "../steps/bounds.ts";
import { fieldOfEnd, type Link, STAYS } from "../steps/table.ts";
import type { PassResult, SearchPlan } from "./shortest.ts";

const LANDINGS_PER_SLICE = 1 << 20;

/**
 * The reference `SearchPass`. A draw in the middle of a roll is a state too, at the place `size + step`. It costs
 * no roll, so it is expanded before any other.
 */
export function* searchPass(plan: SearchPlan, bound: number, maxStates: number): Work<PassResult> {
  const { table, skills, distances, capLayers } = plan;
  const { size } = table;
  const states = new StateSet(skills);
  const hand = new Float64Array(table.skillCount);
  const walker = { hand, turnsToMiss: 0, again: false };
  // A loop of draws may give any number of cards, of which the rolls that are left can spend only so many.
  const mostSpent = table.hasLoops ? mostPerRoll(table, ({ need }) => largestCount(need)) : Infinity;
  states.add(table.start, hand);
  const trail = new Trail();
  const draws: number[] = [];
  let nextDraw = 0;
  let head = 0;
  let depth = 1;
  let levelEnd = 1;
  let pruned = false;

  function found(parent: number, choice: number): PassResult {
    const choices = [...trail.choicesTo(parent), [parent, choice]];
    const made = (isDraw: boolean) =>
      choices.filter(([state]) => states.read(state, hand) >= size === isDraw).map((it) => it[1]);
    return {
      end: "found",
      rolls: made(false),
      ...(hasDraws(table) && { draws: made(true) }),
      states: states.size,
    };
  }

  function add(parent: number, choice: number, link: Link): PassResult | undefined {
    // Staying put only makes a game longer.
    if (link === STAYS) return undefined;
    states.read(parent, hand);
    const reached = table.follow(link, walker);
    const place = reached < 0 ? fieldOfEnd(reached) : size + reached;
    if (place === table.goal) return found(parent, choice);
    if (reached < 0) {
      const slack = bound - depth - distances[place];
      pruned ||= slack < 0 && distances[place] !== NO_WAY;
      if (slack < 0) return undefined;
      if (slack < capLayers.length && forgetSurplus(hand, skills, capLayers[slack], place)) pruned = true;
    } else {
      const cap = (bound - depth + 1) * mostSpent;
      for (const skill of skills) if (hand[skill] > cap) [hand[skill], pruned] = [cap, true];
    }
    const next = states.size;
    if (states.add(place, hand) < next) return undefined;
    if (next === maxStates) return { end: "full", depth, states: maxStates };
    trail.record(next, parent, choice);
    if (reached >= 0) draws.push(next);
    return undefined;
  }

  function expandDraw(state: number): PassResult | undefined {
    const step = states.read(state, hand) - size;
    let result: PassResult | undefined;
    for (let card = 0; !result && card < table.firstLink[step + 1] - table.firstLink[step]; card++)
      result = add(state, card + 1, table.link(step, card));
    return result;
  }

  function expandField(state: number): PassResult | undefined {
    if (state === states.size) return { end: "exhausted", pruned, states: states.size };
    if (state === levelEnd) [depth, levelEnd] = [depth + 1, states.size];
    const { rolls } = table.dice;
    const field = states.read(state, hand);
    let result: PassResult | undefined;
    for (let at = 0; !result && field < size && at < rolls.length; at++)
      result = add(state, rolls[at], table.entry(field, rolls[at]));
    return result;
  }

  function expand(count: number): PassResult | undefined {
    let result: PassResult | undefined;
    for (let left = count; !result && left > 0; left--)
      result = nextDraw < draws.length ? expandDraw(draws[nextDraw++]) : expandField(head++);
    return result;
  }

  const sliceStates = statesPerSlice(plan);
  for (;;) {
    const result = expand(sliceStates);
    if (result) return result;
    yield states.size / maxStates;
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

/** How each state was first reached: pairs of its parent and the roll or the card. */
class Trail {
  private pairs = new Int32Array(1024);

  record(state: number, parent: number, choice: number): void {
    if (2 * state === this.pairs.length) {
      const full = this.pairs;
      this.pairs = new Int32Array(2 * full.length);
      this.pairs.set(full);
    }
    this.pairs[2 * state] = parent;
    this.pairs[2 * state + 1] = choice;
  }

  choicesTo(state: number): number[][] {
    const choices: number[][] = [];
    for (let at = state; at !== 0; at = this.pairs[2 * at])
      choices.push([this.pairs[2 * at], this.pairs[2 * at + 1]]);
    return choices.reverse();
  }
}
