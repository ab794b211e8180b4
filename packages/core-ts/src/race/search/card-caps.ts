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
 * lacks that skill, so every such hand has the same games.
 */
export class CardCaps {
  /** One table for each slack from 0, indexed by `field * skills.length + place of the skill`. */
  readonly layers: Float64Array[] = [];
  readonly affordableLayers: number;
  private readonly table: StepTable;
  private readonly goal: GoalDistances;
  private readonly skillCount: number;
  private readonly placeOfSkill: number[];
  /** The other ways of the roll that is being followed, each with the cards up to its fork. */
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
  }

  /** Adds the layers up to `slack`, as far as the budget allows. States with more slack are not capped. */
  extendTo(slack: number): void {
    const { table, layers, forks } = this;
    const spent = new Float64Array(this.skillCount);
    const deepest = new Float64Array(this.skillCount);
    while (layers.length <= slack && layers.length < this.affordableLayers) {
      layers.push(new Float64Array(table.size * this.skillCount));
      // A roll that uses no slack ends nearer to the goal, so its caps are already in this layer.
      for (const from of this.goal.nearestFirst) {
        if (from === table.goal) continue;
        for (const roll of table.dice.rolls) {
          // Not fill(), whose call costs more than the rest of a roll.
          for (let place = 0; place < this.skillCount; place++) spent[place] = deepest[place] = 0;
          this.addWay(from, table.entry(from, roll), spent, deepest);
          for (let fork = forks.pop(); fork; fork = forks.pop()) this.addWay(from, ...fork);
        }
      }
    }
  }

  private addWay(from: number, link: Link, spent: Float64Array, deepest: Float64Array): void {
    const { table, placeOfSkill } = this;
    let at = table.pastIdleSteps(link);
    for (; at >= 0; at = table.pastIdleSteps(table.link(at, 0))) {
      const { gain, need } = table.changes[at];
      for (const { skill, count } of gain) if (placeOfSkill[skill] >= 0) spent[placeOfSkill[skill]] -= count;
      for (const { skill, count } of need) {
        const place = placeOfSkill[skill];
        deepest[place] = Math.max(deepest[place], spent[place] + count);
      }
      for (let other = table.firstLink[at] + 1; other < table.firstLink[at + 1]; other++) {
        const fork = table.links[other];
        if (fork < 0) this.addOutcome(from, fieldOfEnd(fork), spent, deepest);
        else this.forks.push([fork, spent.slice(), deepest.slice()]);
      }
      for (const { skill, count } of need) spent[placeOfSkill[skill]] += count;
    }
    if (at !== STAYS) this.addOutcome(from, fieldOfEnd(at), spent, deepest);
  }

  private addOutcome(from: number, to: number, spent: Float64Array, deepest: Float64Array): void {
    const { layers, skillCount } = this;
    const { distances } = this.goal;
    const slack = layers.length - 1;
    // A roll that cannot really happen (past an impassable check) may seem to win slack: it is left out.
    const slackAfter = slack + distances[from] - 1 - distances[to];
    if (slackAfter < 0 || slackAfter > slack) return;
    const caps = layers[slack];
    const later = layers[slackAfter];
    for (let place = 0; place < skillCount; place++) {
      const at = from * skillCount + place;
      caps[at] = Math.max(caps[at], deepest[place], spent[place] + later[to * skillCount + place]);
    }
  }
}
