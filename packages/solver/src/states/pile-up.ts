import { type Hand, type Link, type Positions, STAYS, type StateSet, type StepTable } from "@korak/core-ts";

/** The work that may go into proofs at once. Each new state allows one more, a small part of its own cost. */
const FIRST_ALLOWANCE = 100_000;

/**
 * Looks for a proof that the states never end: a lap of rolls that brings a player back to a field with more
 * cards and none fewer (Karp and Miller's test for an unbounded Petri net).
 *
 * Here that is not yet enough, since more cards can change the lap. If field 1 gives a key and field 2 needs
 * three, the lap 0 → 1 → 2 → 0 gains a key, but only twice. So the lap must also go the same way with an endless
 * supply of what it gains. It then does with any number in between, and can be repeated for ever.
 *
 * Among players who meet, all must be back where they were, and each gets the endless supply.
 * Only laps along the search's own paths are tried, so finding none proves nothing.
 */
export class PileUpWatch {
  private readonly table: StepTable;
  private readonly states: StateSet;
  /** For each state, the one that it was first reached from, and the link that was followed. */
  private readonly parents: number[] = [];
  private readonly links: Link[] = [];
  private readonly skillAt: (word: number) => number;
  private readonly hand: Hand;
  private allowance = FIRST_ALLOWANCE;

  /** No roll leads to the states that the set already holds. */
  constructor(positions: Positions) {
    const { table, states, values } = positions;
    this.skillAt = (word) => positions.skillAt(word);
    this.table = table;
    this.states = states;
    this.hand = new Float64Array(values.length);
    for (let state = 0; state < states.size; state++) this.record(-1, STAYS);
  }

  /** Hears of every new state in turn, and returns the skills that are proved to pile up, if any. */
  add(parent: number, link: Link): number[] | undefined {
    const { states, parents, hand } = this;
    const last = this.record(parent, link);
    if (++this.allowance <= 0) return undefined;
    // Every lap has a roll that does not lead forward, so only those are tried as its last.
    const field = states.read(last, hand);
    if (field > states.read(parent, hand)) return undefined;
    const lastHand = hand.slice();
    states.read(last, lastHand);
    const differs = (value: number, at: number) =>
      this.skillAt(at) < 0 ? value !== lastHand[at] : value > lastHand[at];
    for (let first = parent; first >= 0; first = parents[first]) {
      this.allowance--;
      if (states.read(first, hand) !== field || hand.some(differs)) continue;
      const gained = [...new Set([...hand.keys()].filter((at) => hand[at] < lastHand[at]).map(this.skillAt))];
      if (this.repeats(first, last, gained)) return gained;
      if (this.allowance <= 0) break;
    }
    return undefined;
  }

  private record(parent: number, link: Link): number {
    this.links.push(link);
    return this.parents.push(parent) - 1;
  }

  private repeats(first: number, last: number, gained: number[]): boolean {
    for (let state = last; state !== first; state = this.parents[state])
      if (this.wayTo(state, []) !== this.wayTo(state, gained)) return false;
    return true;
  }

  /** Replays the move that led to `state`, and tells how each of its checks went. */
  private wayTo(state: number, endless: number[]): string {
    this.states.read(this.parents[state], this.hand);
    // A copy, since cards that nothing needs must stay out of the hands that are compared.
    const hand = this.hand.slice();
    for (const skill of endless) hand[skill] = Infinity;
    let way = "";
    this.table.follow(this.links[state], { hand, turnsToMiss: 0, again: false }, (passed) => {
      way += Number(passed);
    });
    this.allowance -= 1 + way.length;
    return way;
  }
}
