// Best play for two, by value iteration: the engine sweeps over all states until their values settle.
//
// That is all if every game ends whatever is picked. A game without end counts as a lead of 0, and where the players
// can bring one about, sweeps may settle on a wrong lead: one that a state had by mistake for a while is kept up by
// the option of stalling there. The true leads are the only ones that settle and that each player can also make good,
// by ending the game (Everett, 1957). So the gains of one player are built up anew from 0 with their losses fixed,
// which leaves out what rests on a stall. They are the other's losses, and so on in turn, until nothing changes.
import {
  AS_OTHER,
  Budget,
  type Duel,
  type DuelValues,
  formatCount,
  LEAD,
  SIDE,
  SWEEP_ENDS,
  SWEEP_GAINS,
  SWEEP_PLAY,
  type Sweep,
  VALUES_PER_STATE,
  type Work,
} from "@korak/core-ts";
import { beyondSolver } from "../limits.ts";

/** The error that is left in a value. */
const SETTLED = 1e-11;
/** Very long games may have this many times as much. */
const LEEWAY = 100;
const ROUNDING = 1e-15;
/** Leads that differ by less are equal. */
export const SAME_LEAD = 1e-10;
/** The start's value must also settle as a share of itself, or games that hardly ever end would pass for settled. */
const SETTLED_SHARE = 1e-9;
/** A change is taken to go on for at least and at most this many steps. */
const HORIZON = { least: 2, most: 1e6 };
/** Changes fade steadily if two horizons in a row differ by less than this share. */
const STEADY = 0.02;
const LEAST_JUMP = 1.5;
const LIMIT = { sweeps: 2 ** 19, operations: 6e10 };

const PLAY: Sweep = { kind: SWEEP_PLAY, payoff: 0, tolerance: 0 };
const GAINS: Sweep = { kind: SWEEP_GAINS, payoff: 0, tolerance: 0 };
const seekingEnd = (tolerance: number): Sweep => ({ kind: SWEEP_ENDS, payoff: 1, tolerance });
const avoidingEnd = (tolerance: number): Sweep => ({ kind: SWEEP_ENDS, payoff: -1, tolerance });

/**
 * Leaves in each state its lead and, beside it, the chance that the game ends. Of options with the same lead, players
 * take one that ends it. Returns each seat's best chance against one who picks at random, from the state `start`.
 */
export function* solveDuel(duel: Duel, engine: DuelValues, start: number): Work<[number, number]> {
  const sweeps = new Sweeps(duel, engine, start);
  const { values } = engine;
  const states = values.length / VALUES_PER_STATE;
  const mustEnd = yield* sweeps.statesThatEnd(avoidingEnd(Infinity));
  const canStall = mustEnd < states && mustEnd < (yield* sweeps.statesThatEnd(seekingEnd(Infinity)));

  values.fill(0);
  const hasLeads = yield* sweeps.settle(PLAY, { canStall });
  const own = VALUES_PER_STATE * start;
  const againstRandom: [number, number] = [values[own + SIDE], values[own + AS_OTHER + SIDE]];

  let endsAtBest = mustEnd;
  if (canStall) {
    endsAtBest = hasLeads ? yield* sweeps.statesThatEnd(avoidingEnd(SAME_LEAD)) : 0;
    if (!hasLeads || hasLeadWithoutEnd(values)) yield* buildLeads(sweeps, values);
  }
  setSides(values, endsAtBest === states ? 1 : 0);
  if (endsAtBest < states) yield* sweeps.settle(seekingEnd(SAME_LEAD), { canStall });
  return againstRandom;
}

/** Whether a state has a lead, though its players can stall with options that keep it. */
function hasLeadWithoutEnd(values: Float64Array): boolean {
  for (let own = 0; own < values.length; own += VALUES_PER_STATE)
    if (values[own + SIDE] === 0 && Math.abs(values[own + LEAD]) > SETTLED) return true;
  return false;
}

function* buildLeads(sweeps: Sweeps, values: Float64Array): Work<void> {
  /** Makes one player's gains the other's losses, and returns by how much those have changed. */
  function passGains(gainAt: (pair: number) => number): number {
    let change = 0;
    for (let own = 0; own < values.length; own += VALUES_PER_STATE) {
      const [asMover, asOther] = [gainAt(own), gainAt(own + AS_OTHER)];
      change = Math.max(change, Math.abs(asOther - values[own + SIDE]));
      change = Math.max(change, Math.abs(asMover - values[own + AS_OTHER + SIDE]));
      values[own + SIDE] = asOther;
      values[own + AS_OTHER + SIDE] = asMover;
      values[own + LEAD] = -asOther;
      values[own + AS_OTHER + LEAD] = -asMover;
    }
    return change;
  }

  passGains((pair) => Math.max(values[pair + LEAD], 0));
  // Gains need to be little more exact than the losses that they are built on.
  for (let change = 1, within = 1; change > SETTLED || within > SETTLED; ) {
    within = Math.max(change, SETTLED) / 20;
    yield* sweeps.settle(GAINS, { canStall: true, within });
    change = passGains((pair) => values[pair + LEAD] + values[pair + SIDE]);
  }
  for (let pair = 0; pair < values.length; pair += AS_OTHER)
    values[pair + LEAD] = values[(pair ^ AS_OTHER) + SIDE] - values[pair + SIDE];
}

/** The change in a sweep that leaves an error of `within`, or in very long games as little more as rounding allows. */
function smallChange(within: number, horizon: number): number {
  const sweeps = 2 * Math.max(horizon, HORIZON.least);
  return Math.max(within / Math.max(Math.min(sweeps, LEEWAY), sweeps / LEEWAY), ROUNDING);
}

function setSides(values: Float64Array, side: number): void {
  for (let at = SIDE; at < values.length; at += AS_OTHER) values[at] = side;
}

/** The sweeps over one duel, within the limits of work. */
class Sweeps {
  private readonly engine: DuelValues;
  private readonly values: Float64Array;
  private readonly start: number;
  private readonly budget = new Budget(LIMIT.operations);
  private readonly operations: number;
  private earlier: Float64Array | undefined;

  constructor(duel: Duel, engine: DuelValues, start: number) {
    this.engine = engine;
    this.values = engine.values;
    this.start = VALUES_PER_STATE * start;
    const operations = duel.digits * (duel.to.length + 4 * duel.nodes);
    this.operations = Math.max(operations, LIMIT.operations / LIMIT.sweeps);
  }

  /** Leaves a side value other than 0 in the states from which a game may end, and counts those. */
  *statesThatEnd(how: Sweep): Work<number> {
    const { values } = this;
    setSides(values, 0);
    for (let before = -1, count = 0; ; ) {
      if (count === before || count === values.length / VALUES_PER_STATE) return count;
      yield* this.sweep(how);
      [before, count] = [count, 0];
      for (let at = SIDE; at < values.length; at += VALUES_PER_STATE) if (values[at] !== 0) count++;
    }
  }

  /**
   * Sweeps until the values settle, in steps of two sweeps, since a change may pass to and fro between the players.
   * Once changes fade steadily it jumps ahead by all that are to come (Aitken's method), for as long as that helps.
   *
   * A stall would keep up a jump that went too far, so there are none if players can stall. It may also pass leads
   * round for ever. So those are then waited for only so long, and the result tells whether they have settled.
   */
  *settle(how: Sweep, { canStall = false, within = SETTLED }): Work<boolean> {
    const { values, start } = this;
    const startsSides = () => values[start + SIDE] + values[start + AS_OTHER + SIDE];
    let [lastChange, lastHorizon, longestJump] = [Infinity, 0, 0];
    let jumpsBelow = canStall ? 0 : Infinity;
    for (let step = 1, giveUpAt = Infinity, jumps = false; step < giveUpAt; step++) {
      const before = startsSides();
      if (jumps) this.remember();
      yield* this.sweep(how);
      const [ofLeads, ofSides] = yield* this.sweep(how);
      const change = Math.max(ofLeads, ofSides);
      const horizon = change < lastChange ? Math.min(1 / (1 - change / lastChange), HORIZON.most) : 1;
      const small = smallChange(within, Math.max(horizon, longestJump));
      if (ofSides <= small && Math.abs(startsSides() - before) <= SETTLED_SHARE * before) {
        if (ofLeads <= small) return true;
        if (canStall && how === PLAY) giveUpAt = Math.min(giveUpAt, 1.5 * step + 10);
      }
      const isSteady = Math.abs(horizon - lastHorizon) < STEADY * horizon && horizon < HORIZON.most;
      [lastChange, lastHorizon] = [change, horizon];
      if (jumps && isSteady) {
        this.jump(horizon - 1);
        [lastChange, jumpsBelow, longestJump] = [Infinity, change, Math.max(longestJump, horizon)];
      } else if (isSteady && horizon > longestJump / 2 && change > jumpsBelow) jumpsBelow = 0;
      jumps = !jumps && isSteady && horizon > LEAST_JUMP && change < jumpsBelow;
      yield Math.log(Math.min(change, 1)) / Math.log(small);
    }
    return false;
  }

  private remember(): void {
    this.earlier ??= new Float64Array(this.values.length);
    this.earlier.set(this.values);
  }

  private jump(steps: number): void {
    const { values } = this;
    const earlier = this.earlier as Float64Array;
    for (let at = 0; at < values.length; at++) values[at] += steps * (values[at] - earlier[at]);
  }

  private *sweep(how: Sweep): Work<[lead: number, side: number]> {
    this.budget.spend(this.operations);
    if (!this.budget.exhausted) return yield* this.engine.sweep(how);
    throw beyondSolver(
      `the best play of two players on this board is past the solver's limit of ${formatCount(LIMIT.operations)} operations`,
    );
  }
}
