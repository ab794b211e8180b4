import {
  Budget,
  between,
  type Choice,
  type Engine,
  FIRST_STATE,
  LEAD,
  type Listing,
  type RaceGraph,
  type RunOptions,
  runInSlices,
  SIDE,
  sumOption,
  TICKS_TURN,
  VALUES_PER_STATE,
  type Work,
} from "@korak/core-ts";
import { MOST_SOLVED_STATES } from "../states/explore.ts";
import { DEFAULT_PRODUCT_STATES, Digits, MOST_MOVES } from "../whole-games/digits.ts";
import { SAME_LEAD, solveDuel } from "./duel.ts";
import { type Nodes, nodesOf } from "./nodes.ts";
import { listOptions, type Options } from "./options.ts";
import type { Advice, OptionShare, PolicyEntry, Situation } from "./policy.ts";
import { Ways } from "./ways.ts";

export interface DuelGame {
  graph: RaceGraph;
  listing: Listing;
  options: Options;
  /** By option: whether the mover can then keep the turn for ever. */
  stalls: Uint8Array;
  digits: Digits;
  duel: Nodes;
  /** As `solveDuel` leaves them. */
  values: Float64Array;
  winBySeat: [number, number];
  againstRandom: [number, number];
}

/** What a win is worth: a lead of 1, and an end to the game. */
const WINNING = [1, 1, -1, 1];

const asChance = (value: number) => Math.min(Math.max(value, 0), 1);

/** Returns nothing if the states are too many. `addRoots` may add other starts to the graph. */
export async function duelGame(
  engine: Engine,
  graph: RaceGraph,
  run: RunOptions & { maxStates?: number | undefined },
  addRoots?: () => void,
): Promise<DuelGame | undefined> {
  const { maxStates = DEFAULT_PRODUCT_STATES, signal } = run;
  const mostStates = Math.min(maxStates, MOST_SOLVED_STATES);
  const digits = await runInSlices(Digits.of(graph, 2, mostStates, addRoots), { signal });
  if (!digits) return undefined;
  const { listing } = digits;
  const options = await runInSlices(listOptions(graph, listing, MOST_MOVES), { signal });
  const duel = await runInSlices(nodesOf(digits, options, mostStates), { signal });
  if (!duel) return undefined;

  const prepared = await engine.prepareDuel(duel);
  const { values } = prepared;
  const start = digits.of(FIRST_STATE) * (duel.digits + 1);
  const [first, second] = await runInSlices(between(0, 0.95, solveDuel(duel, prepared, start)), run);
  const [lead, ends] = [LEAD, SIDE].map((at) => values[VALUES_PER_STATE * start + at]);
  return {
    ...{ graph, listing, options, digits, duel, values },
    stalls: new Ways(options).stalls((state) => !(listing.ticks[state] & TICKS_TURN)),
    winBySeat: [asChance((ends + lead) / 2), asChance((ends - lead) / 2)],
    againstRandom: [asChance(first), asChance(second)],
  };
}

/** Marks the options with the largest lead. A stall has the lead of playing on, so it counts only if all of them stall. */
function markBest(
  { duel, options, stalls }: DuelGame,
  node: number,
  leads: number[],
  isBest: boolean[],
): void {
  const first = options.first[duel.states[node]];
  let most = -Infinity;
  let mostPlayingOn = -Infinity;
  for (let at = 0; at < leads.length; at++) {
    most = Math.max(most, leads[at]);
    if (!stalls[first + at]) mostPlayingOn = Math.max(mostPlayingOn, leads[at]);
  }
  const mayStall = mostPlayingOn < most - SAME_LEAD;
  for (let at = 0; at < leads.length; at++)
    isBest[at] = leads[at] >= most - SAME_LEAD && (mayStall || !stalls[first + at]);
}

export function adviceInDuel(game: DuelGame, node: number, other: number): Advice {
  const { duel, values, options } = game;
  const sums = new Float64Array(VALUES_PER_STATE);
  const weighed = (options.choices[duel.states[node]] as Choice).options.map((name, at) => {
    sumOption(duel, values, duel.firstOption[node] + at, other, WINNING, sums);
    return { name, lead: sums[LEAD], worth: asChance((sums[SIDE] + sums[LEAD]) / 2) };
  });
  const [leads, marks] = [weighed.map(({ lead }) => lead), weighed.map(() => false)];
  markBest(game, node, leads, marks);
  const all = weighed.map(({ name, worth }, at) => ({ name, worth, isBest: marks[at] }));
  const [best] = all.filter(({ isBest }) => isBest).sort((a, b) => b.worth - a.worth);
  return { best: best.name, options: all };
}

/** For each of the mover's states, how often each option is best over the other's states. */
export function* policyInDuel(
  game: DuelGame,
  situationOf: (state: number) => Situation,
): Work<PolicyEntry<OptionShare>[]> {
  const counts = new Map<string, { situation: Situation; names: readonly string[]; tally: Tally }>();
  const budget = new Budget();
  for (const [node, state] of game.duel.states.entries()) {
    const names = game.options.choices[state]?.options;
    if (!names) continue;
    const situation = situationOf(state);
    const key = JSON.stringify([situation, names]);
    const known = counts.get(key) ?? { situation, names, tally: { matters: 0, best: names.map(() => 0) } };
    counts.set(key, known);
    countBest(game, node, known.tally);
    if (budget.spend(64 * names.length * game.duel.digits)) yield 1;
  }
  return Array.from(counts.values(), ({ situation, names, tally: { matters, best } }) => {
    const most = Math.max(...best);
    const shares = best.map((count) => (matters > 0 ? count / matters : 1));
    const options = names.map((name, at) => ({ name, share: shares[at], isBest: best[at] === most }));
    return { ...situation, best: names[best.indexOf(most)], options };
  });
}

/** The states in which a choice matters, and by option those of them in which it is best. */
interface Tally {
  matters: number;
  best: number[];
}

function countBest(game: DuelGame, node: number, tally: Tally): void {
  const { duel, values, graph } = game;
  const { digits, fields, meetsOn, waits, firstOption } = duel;
  const mover = duel.origins[node];
  const field = fields[mover];
  const standsAlone = meetsOn[mover] >= 0 && field !== graph.table.start;
  const sums = new Float64Array(VALUES_PER_STATE);
  const [leads, isBest] = [tally.best.map(() => 0), tally.best.map(() => false)];
  for (let other = 0; other < digits; other++) {
    if (fields[other] === field ? standsAlone : waits[mover] === 1 && node === mover) continue;
    for (let at = 0; at < leads.length; at++) {
      sumOption(duel, values, firstOption[node] + at, other, WINNING, sums);
      leads[at] = sums[LEAD];
    }
    markBest(game, node, leads, isBest);
    if (!isBest.includes(false)) continue;
    tally.matters++;
    for (let at = 0; at < leads.length; at++) if (isBest[at]) tally.best[at]++;
  }
}
