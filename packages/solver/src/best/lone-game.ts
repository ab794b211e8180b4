import {
  between,
  type Choice,
  FIRST_STATE,
  type Listing,
  listStates,
  type RaceGraph,
  type Work,
} from "@korak/core-ts";
import { moveLimitFor, stateLimitFor, tooManyMoves } from "../states/explore.ts";
import { type BestAlone, bestAlone, TIE } from "./alone.ts";
import { listOptions, type Options } from "./options.ts";
import type { Advice, PolicyEntry, Situation } from "./policy.ts";

export interface LoneGame extends BestAlone {
  graph: RaceGraph;
  listing: Listing;
  options: Options;
}

/** Returns nothing if the states are too many. `addRoots` may add other starts to the graph. */
export function* loneGame(
  graph: RaceGraph,
  maxStates: number | undefined,
  addRoots?: () => void,
): Work<LoneGame | undefined> {
  const states = stateLimitFor(graph, maxStates);
  const moves = moveLimitFor(states);
  const onListed = (state: number) => void (state === FIRST_STATE && addRoots?.());
  const listing = yield* between(0, 0.3, listStates(graph, { states, moves }, { onListed }));
  if (listing.pastLimit === "moves") throw tooManyMoves(moves);
  if (listing.pastLimit) return undefined;
  const options = yield* between(0.3, 0.3, listOptions(graph, listing, moves));
  return { graph, listing, options, ...(yield* between(0.3, 0.9, bestAlone(listing, options))) };
}

export function adviceAlone(game: LoneGame, state: number): Advice {
  const { options, policy, turns, finishChances, stalls } = game;
  const { first, moves } = options;
  const names = (options.choices[state] as Choice).options;
  const isSure = turns[state] < Infinity;
  const values = names.map((_, at) => moves.rowTimes(first[state] + at, isSure ? turns : finishChances));
  const picked = policy[state] - first[state];
  const isBest = values.map(
    (value, at) => Math.abs(value - values[picked]) <= 4 * TIE * values[picked] && !stalls[first[state] + at],
  );
  if (!isBest.includes(true)) isBest[picked] = true;
  return {
    best: names[isBest[picked] ? picked : isBest.indexOf(true)],
    options: values.map((value, at) => ({
      name: names[at],
      worth: isSure && value < Infinity ? 1 + value : null,
      isBest: isBest[at],
      ...(!isSure && { finishProbability: value }),
    })),
  };
}

export function policyAlone(game: LoneGame, situationOf: (state: number) => Situation): PolicyEntry[] {
  // States that look alike to the player, such as before a first roll and before another, are given once.
  const entries = new Map<string, PolicyEntry>();
  for (const [state, choice] of game.options.choices.entries()) {
    if (!choice) continue;
    const entry = { ...situationOf(state), ...adviceAlone(game, state) };
    const { field, cards, turnsToMiss, again, options } = entry;
    const worths = choice.deck && options.map(({ name, worth }) => [name, worth]);
    entries.set(JSON.stringify([field, cards, turnsToMiss, again, worths]), entry);
  }
  return [...entries.values()];
}
