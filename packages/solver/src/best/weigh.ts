import {
  type Cards,
  checkRunOptions,
  type Engine,
  FINISHED,
  InputError,
  type Listing,
  type PlayerState,
  quote,
  type RaceBoard,
  type RaceGraph,
  requireOptions,
  requireRaceBoard,
  requireWhole,
  runInSlices,
} from "@korak/core-ts";
import { checkedSolveOptions } from "../solve.ts";
import { type BestPlayOptions, requireOneOrTwo } from "./best.ts";
import { adviceInDuel, duelGame } from "./duel-game.ts";
import { adviceAlone, loneGame } from "./lone-game.ts";
import { withPilesCut } from "./piles.ts";
import type { Advice } from "./policy.ts";

/** A moment at which a player picks. */
export interface Position {
  /** One or two, as they stand before the roll, the mover first. A `RacePlayer` will do. */
  players: readonly { field: number; cards?: Cards | undefined; turnsToMiss?: number | undefined }[];
  /** Left out for the choice of dice. With it, the pick is that of the next `choose` in this roll. */
  roll?: number | undefined;
  /** The chance cards and picks of this roll so far, each by its place from 1. */
  draws?: readonly number[] | undefined;
}

/** What each option is worth in one position, if all later picks are the best. */
export async function weighOptionsOn(
  engine: Engine,
  board: RaceBoard,
  position: Position,
  options: Omit<BestPlayOptions, "players"> = {},
): Promise<Advice> {
  requireRaceBoard(board);
  checkRunOptions(options);
  const players = playersOf(board, position);
  const run = checkedSolveOptions(options);
  return withPilesCut(board, players.length, async (graph) => {
    let [mover, other, picking] = [0, 0, 0];
    let holdsMore = false;
    const addRoots = () => {
      [mover, other] = players.map((player) => graph.stateOf(player));
      holdsMore = players.some(
        ({ hand, turnsToMiss }) =>
          turnsToMiss > graph.mostTurnsToMiss ||
          graph.mostCards.some(({ skill, count }) => hand[skill] > count),
      );
      picking = stateOfPick(graph, mover, position);
    };
    const attempt = (game: { listing: Listing }, advice: Advice) => ({
      isCut: holdsMore || game.listing.cutMoves.length > 0,
      figures: advice.options.map(({ worth, finishProbability }) => finishProbability ?? worth),
      answer: () => advice,
    });
    if (players.length === 1) {
      const game = await runInSlices(loneGame(graph, run.maxStates, addRoots), run);
      return game && attempt(game, adviceAlone(game, picking));
    }
    const game = await duelGame(engine, graph, run, addRoots);
    if (!game) return undefined;
    const { digits, duel } = game;
    const node = picking === mover ? digits.of(mover) : duel.within(digits.of(mover), picking);
    return attempt(game, adviceInDuel(game, node, digits.of(other)));
  });
}

function playersOf(board: RaceBoard, position: Position): PlayerState[] {
  requireOptions(position, "the position");
  const { players, roll, draws = [] } = position;
  if (!Array.isArray(players))
    throw new InputError(`{ players } must be a list such as [{ field: 3 }], not ${quote(players)}`);
  requireOneOrTwo(players.length);
  if (roll !== undefined) board.dice.requireRoll(roll);
  if (!Array.isArray(draws) || (draws.length > 0 && roll === undefined))
    throw new InputError("{ draws } must be a list of places from 1, and comes only with a { roll }");
  return players.map((player: Position["players"][number], seat) => {
    requireOptions(player, "a player");
    const { field, cards = {}, turnsToMiss = 0 } = player;
    if (!Number.isInteger(field) || field < 0 || field >= board.last)
      throw new InputError(`nobody plays on field ${quote(field)}: those run from 0 to ${board.last - 1}`);
    requireOptions(cards, "a hand");
    requireWhole("the turns to miss", turnsToMiss, 0);
    const held = new Map(Object.entries(cards));
    const hand = Float64Array.from(board.skills, (skill) =>
      requireWhole(`the number of ${quote(skill)} cards`, held.get(skill) ?? 0, 0),
    );
    return { field, hand, turnsToMiss: seat === 0 ? 0 : turnsToMiss };
  });
}

/** Follows the roll and its draws from the mover's state. */
function stateOfPick(graph: RaceGraph, mover: number, { roll, draws = [] }: Position): number {
  let state = mover;
  const isAtDraw = () => {
    graph.load(state);
    return state !== FINISHED && graph.draw >= 0;
  };
  const follow = (upTo: number, pick?: number) =>
    graph.forEachMove(
      state,
      (option) => {
        // The last move that is visited also stands for all higher rolls.
        if (option <= upTo) state = graph.target();
        return option >= upTo;
      },
      pick,
    );
  if (roll !== undefined) follow(roll);
  for (const [nth, place] of draws.entries()) {
    const cards = (isAtDraw() && graph.table.draws[graph.draw]?.chances.length) || 0;
    if (!Number.isInteger(place) || place < 1 || place > cards) {
      const reason = cards > 0 ? `the places run from 1 to ${cards}` : "the roll has ended by then";
      throw new InputError(`draw ${nth + 1} cannot be ${quote(place)}: ${reason}`);
    }
    follow(place, place - 1);
  }
  if (isAtDraw() === (roll !== undefined) && graph.choice) return state;
  throw new InputError("the player has nothing to pick in this position");
}
