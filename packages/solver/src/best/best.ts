// Best play, on the states of the exact odds:
//
//   one player    lone-game.ts lists them with their options, and alone.ts finds the policy
//   two players   duel-game.ts makes their product, with nodes.ts for the picks within a roll, and duel.ts settles it
//
// piles.ts cuts what piles up, and weigh.ts answers for one position.
import {
  type Choice,
  checkRunOptions,
  type Engine,
  FIRST_STATE,
  LimitError,
  type RaceBoard,
  type RaceGraph,
  requireRaceBoard,
  requireWhole,
  runInSlices,
} from "@korak/core-ts";
import { checkedSolveOptions, type SolveOptions, solveOn } from "../solve.ts";
import { turnsAtRandom } from "./alone.ts";
import { duelGame, policyInDuel } from "./duel-game.ts";
import { loneGame, policyAlone } from "./lone-game.ts";
import type { Options } from "./options.ts";
import { type Shown, withPilesCut } from "./piles.ts";
import {
  inOrder,
  type NeverBest,
  neverBest,
  type OptionShare,
  type PolicyEntry,
  situationOf,
} from "./policy.ts";

export interface BestPlayOptions extends Omit<SolveOptions, "players"> {
  /** 1, the default, or 2. */
  players?: number | undefined;
}

export interface BestPlayAlone {
  players: 1;
  /** The fewest turns on average. Null if no play makes sure of finishing. */
  mean: number | null;
  /** The mean turns of a player who picks evenly at random. Null unless all their games end. */
  atRandom: number | null;
  /** The best chance of finishing. Exactly 1 only if it is sure. */
  finishProbability: number;
  states: number;
  neverBest: NeverBest[];
  policy: PolicyEntry[];
}

export interface BestPlayForTwo {
  players: 2;
  /** When each plays for the largest lead in the chance to win. Games without end are nobody's. */
  winBySeat: number[];
  /** Each seat's best chance against one who picks evenly at random. */
  againstRandom: number[];
  states: number;
  neverBest: NeverBest[];
  policy: PolicyEntry<OptionShare>[];
}

export type BestPlay = BestPlayAlone | BestPlayForTwo;

export function requireOneOrTwo(players: number): void {
  requireWhole("the number of players", players, 1);
  if (players <= 2) return;
  throw new LimitError(
    `best play is worked out for one or two players, not ${players}; use simulate for more, who then pick at random`,
  );
}

/** Works out which option to pick wherever there is a choice, and what that is worth. */
export async function bestPlayOn(
  engine: Engine,
  board: RaceBoard,
  options: BestPlayOptions = {},
): Promise<BestPlay> {
  requireRaceBoard(board);
  checkRunOptions(options);
  const { players = 1 } = options;
  requireOneOrTwo(players);
  if (!board.hasChoices) return withoutChoices(engine, board, options);
  const run = checkedSolveOptions(options);
  const situations = (game: { graph: RaceGraph; options: Options }) => (state: number) =>
    situationOf(board, game.graph, state, game.options.choices[state] as Choice);

  async function alone(graph: RaceGraph) {
    const game = await runInSlices(loneGame(graph, run.maxStates), run);
    if (!game) return undefined;
    const { listing, turns, finishChances } = game;
    const random = await runInSlices(turnsAtRandom(listing), { signal: run.signal });
    const [mean, atRandom] = [turns[FIRST_STATE], random].map((it) => (it < Infinity ? it : null));
    const finishProbability = finishChances[FIRST_STATE];
    const answer = (shown: Shown): BestPlay => {
      const policy = inOrder(policyAlone(game, situations(game))).filter(shown);
      const states = listing.moves.rows - 1;
      return { players: 1, mean, atRandom, finishProbability, states, neverBest: neverBest(policy), policy };
    };
    return { isCut: listing.cutMoves.length > 0, figures: [mean, atRandom, finishProbability], answer };
  }

  async function forTwo(graph: RaceGraph) {
    const game = await duelGame(engine, graph, run);
    if (!game) return undefined;
    const { listing, duel, winBySeat, againstRandom } = game;
    const answer = async (shown: Shown): Promise<BestPlay> => {
      const policy = inOrder(await runInSlices(policyInDuel(game, situations(game)), run)).filter(shown);
      const states = duel.nodes * duel.digits;
      return { players: 2, winBySeat, againstRandom, states, neverBest: neverBest(policy), policy };
    };
    return { isCut: listing.cutMoves.length > 0, figures: [...winBySeat, ...againstRandom], answer };
  }

  return withPilesCut(board, players, players === 1 ? alone : forTwo);
}

async function withoutChoices(engine: Engine, board: RaceBoard, options: BestPlayOptions): Promise<BestPlay> {
  const { finishProbability, turns, winBySeat = [], states } = await solveOn(engine, board, options);
  const others = { states, neverBest: [], policy: [] };
  if (options.players === 2) return { players: 2, winBySeat, againstRandom: [...winBySeat], ...others };
  const mean = finishProbability === 1 ? (turns?.mean ?? null) : null;
  return { players: 1, mean, atRandom: mean, finishProbability, ...others };
}
