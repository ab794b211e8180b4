import { type Link, type RaceGraph, STAYS } from "@korak/core-ts";

/** The work that may go into proofs at once. Each new state allows one more, a small part of its own cost. */
const FIRST_ALLOWANCE = 100_000;

/**
 * Looks for a proof that the states never end: a cycle of rolls that brings a player back to a field with more
 * cards and none fewer (Karp and Miller's test for an unbounded Petri net).
 *
 * Here that is not yet enough, since more cards can change the cycle. If field 1 gives a key and field 2 needs
 * three, the cycle 0 → 1 → 2 → 0 gains a key, but only twice. So it must also go the same way with an endless
 * supply of what it gains. It then does with any number in between, and can be repeated for ever.
 *
 * Among players who meet, all must be back where they were, and each gets the endless supply.
 * Only cycles along the breadth-first tree are tried, so finding none proves nothing.
 */
export class PileUpWatch {
  private readonly graph: RaceGraph;
  /** For each state, the one that it was first reached from, and the link that was followed. */
  private readonly parents = [-1, -1];
  private readonly links: Link[] = [STAYS, STAYS];
  private allowance = FIRST_ALLOWANCE;

  constructor(graph: RaceGraph) {
    this.graph = graph;
  }

  /** Hears of every new state while it is the current one. Returns the uncut skills that are proved to pile up. */
  add(parent: number, link: Link): number[] | undefined {
    const { graph, parents } = this;
    const { field, draw, values } = graph;
    const last = parents.push(parent) - 1;
    this.links.push(link);
    if (++this.allowance <= 0 || graph.mostCards.length === graph.skills.length) return undefined;
    // Every cycle has a roll that does not lead forward, so only those are tried as its last.
    graph.load(parent);
    if (field > graph.field) return undefined;
    graph.load(last);
    const lastValues = values.slice();
    const differs = (value: number, at: number) =>
      graph.skillAt(at) < 0 ? value !== lastValues[at] : value > lastValues[at];
    for (let first = parent; first >= 0; first = parents[first]) {
      this.allowance--;
      graph.load(first);
      if (graph.field !== field || graph.draw !== draw || values.some(differs)) continue;
      const grown = [...values.keys()].filter((at) => values[at] < lastValues[at]);
      const gained = [...new Set(grown.map((at) => graph.skillAt(at)))];
      const uncut = gained.filter((skill) => !graph.mostCards.some((most) => most.skill === skill));
      if (uncut.length > 0 && this.repeats(first, last, gained)) return uncut;
      if (this.allowance <= 0) break;
    }
    return undefined;
  }

  private repeats(first: number, last: number, gained: number[]): boolean {
    for (let state = last; state !== first; state = this.parents[state])
      if (this.wayTo(state, []) !== this.wayTo(state, gained)) return false;
    return true;
  }

  /** Replays the move that led to `state`, and tells how each of its checks went. */
  private wayTo(state: number, endless: number[]): string {
    this.graph.load(this.parents[state]);
    // A copy, since cards that nothing needs must stay out of the hands that are compared.
    const hand = this.graph.values.slice();
    for (const skill of endless) hand[skill] = Infinity;
    let way = "";
    this.graph.table.follow(this.links[state], { hand, turnsToMiss: 0, again: false, steps: 0 }, (passed) => {
      way += Number(passed);
    });
    this.allowance -= 1 + way.length;
    return way;
  }
}
