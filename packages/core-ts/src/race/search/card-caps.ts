import { mostPerRoll } from "../steps/bounds.ts";
import type { GoalDistances } from "../steps/distance.ts";
import { fieldOfEnd, type Link, STAYS, type StepTable } from "../steps/table.ts";

const MOST_LAYERS = 8;
/** The table is skipped or cut short where filling it would take longer than about 0.1 s. */
const STEP_BUDGET = 4e7;

/**
 * How many cards of each skill can still matter, for a player with `slack` rolls to spare over the
 * field's distance to the goal. A cap is the most cards that any route within that many rolls needs in
 * the hand at its beginning, with every check and draw going any way.
 *
 * Forgetting the cards above it is sound because with `cap` cards or more, no check on such a route
 * lacks that skill, so every such hand has the same games. Where a hand limit cuts the smaller of two such hands, it
 * makes them equal.
 */
export class CardCaps {
  /** One table for each slack from 0, indexed by `field * skills.length + place of the skill`. */
  readonly layers: Float64Array[] = [];
  readonly affordableLayers: number;
  private readonly table: StepTable;
  private readonly goal: GoalDistances;
  private readonly skillCount: number;
  private readonly placeOfSkill: number[];
  /** Like a layer, by step: the caps of a roll that begins with it. */
  private readonly ofStep: Float64Array;
  /** By skill, what the roll that is being followed has spent, and the most that it has needed. */
  private readonly spent: Float64Array;
  private readonly deepest: Float64Array;
  /** The other ways of that roll, each with the cards up to its fork. */
  private readonly forks: [link: Link, spent: Float64Array, deepest: Float64Array][] = [];

  constructor(table: StepTable, goal: GoalDistances, skills: readonly number[]) {
    this.table = table;
    this.goal = goal;
    this.skillCount = skills.length;
    this.placeOfSkill = Array.from({ length: table.skillCount }, (_, skill) => skills.indexOf(skill));
    const steps = () =>
      table.size * table.dice.rolls.length * table.skillCount * mostPerRoll(table, () => 1, true);
    this.affordableLayers =
      skills.length === 0 ? 0 : Math.min(MOST_LAYERS, Math.floor(STEP_BUDGET / steps()));
    this.ofStep = new Float64Array(this.affordableLayers > 0 ? table.count * skills.length : 0);
    this.spent = new Float64Array(skills.length);
    this.deepest = new Float64Array(skills.length);
  }

  /** Adds the layers up to `slack`, as far as the budget allows. States with more slack are not capped. */
  extendTo(slack: number): void {
    while (this.layers.length <= slack && this.layers.length < this.affordableLayers) this.addLayer();
  }

  private addLayer(): void {
    const { table, skillCount, ofStep } = this;
    const { distances, afterStep, nearestFirst } = this.goal;
    const { entries, rowOf, leastRoll } = table;
    const { rolls } = table.dice;
    const caps = new Float64Array(table.size * skillCount);
    const slack = this.layers.push(caps) - 1;
    // Fields that are equally far from the goal come together, and share the caps of the steps that they roll to.
    const knownAt = new Int32Array(table.count);
    // A roll that uses no slack ends nearer to the goal, so its caps are already in this layer.
    for (let next = 1; next < nearestFirst.length; next++) {
      const from = nearestFirst[next];
      const distance = distances[from];
      for (let at = 0; at < rolls.length; at++) {
        const step = entries[rowOf[from] + rolls[at] - leastRoll];
        if (step === STAYS || afterStep[step] >= distance + slack) continue;
        if (knownAt[step] !== distance) this.followRoll(step, distance);
        knownAt[step] = distance;
        for (let place = 0; place < skillCount; place++) {
          const cap = ofStep[step * skillCount + place];
          if (cap > caps[from * skillCount + place]) caps[from * skillCount + place] = cap;
        }
      }
    }
  }

  /** Works out the caps of a roll that begins with `step`, at `distance` from the goal. */
  private followRoll(step: number, distance: number): void {
    const { skillCount, spent, deepest, forks } = this;
    // Not fill(), whose call costs more than the rest of a roll.
    for (let place = 0; place < skillCount; place++)
      this.ofStep[step * skillCount + place] = spent[place] = deepest[place] = 0;
    this.addWay(step, distance, step, spent, deepest);
    for (let fork = forks.pop(); fork; fork = forks.pop()) this.addWay(step, distance, ...fork);
  }

  private addWay(
    first: number,
    distance: number,
    link: Link,
    spent: Float64Array,
    deepest: Float64Array,
  ): void {
    const { table, placeOfSkill } = this;
    let at = table.pastIdleSteps(link);
    for (; at >= 0; at = table.pastIdleSteps(table.link(at, 0))) {
      const { gain, need } = table.changes[at];
      for (let card = 0; card < gain.length; card++) {
        const place = placeOfSkill[gain[card].skill];
        if (place >= 0) spent[place] -= gain[card].count;
      }
      for (let card = 0; card < need.length; card++) {
        const place = placeOfSkill[need[card].skill];
        deepest[place] = Math.max(deepest[place], spent[place] + need[card].count);
      }
      for (let other = table.firstLink[at] + 1; other < table.firstLink[at + 1]; other++) {
        const fork = table.links[other];
        if (fork < 0) this.addOutcome(first, distance, fork, spent, deepest);
        else this.forks.push([fork, spent.slice(), deepest.slice()]);
      }
      for (let card = 0; card < need.length; card++)
        spent[placeOfSkill[need[card].skill]] += need[card].count;
    }
    if (at !== STAYS) this.addOutcome(first, distance, at, spent, deepest);
  }

  private addOutcome(
    first: number,
    distance: number,
    end: Link,
    spent: Float64Array,
    deepest: Float64Array,
  ): void {
    const { layers, skillCount, ofStep } = this;
    const to = fieldOfEnd(end);
    const slack = layers.length - 1;
    // A roll that cannot really happen (past an impassable check) may seem to win slack: it is left out.
    const slackAfter = slack + distance - 1 - this.goal.distances[to];
    if (slackAfter < 0 || slackAfter > slack) return;
    const later = layers[slackAfter];
    for (let place = 0; place < skillCount; place++) {
      const at = first * skillCount + place;
      ofStep[at] = Math.max(ofStep[at], deepest[place], spent[place] + later[to * skillCount + place]);
    }
  }
}
