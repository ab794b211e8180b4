import { InputError } from "../errors.ts";
import { type RaceBoard, requireRaceBoard } from "./board.ts";
import { drawQueue } from "./draws.ts";
import { RaceGame } from "./game.ts";
import { hasTurnRules } from "./steps/bounds.ts";

/** A game after its rolls, with every turn and the player who is next. */
export function playRolls(
  board: RaceBoard,
  rolls: readonly number[],
  playerCount = 1,
  draws: readonly (number | string)[] = [],
) {
  requireRaceBoard(board);
  if (!Array.isArray(rolls) || !Array.isArray(draws))
    throw new InputError("the rolls and the draws must be lists");
  const game = new RaceGame(board, playerCount);
  const queue = drawQueue(draws);
  const turns = rolls.map((roll, at) => {
    try {
      const { next: player, round } = game;
      return Object.assign(game.play(roll, queue.next), { player, round });
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(`{ rolls }, place ${at + 1}: ${error.message}`)
        : error;
    }
  });
  queue.requireNoneLeft();
  const { players, winner, next, stuck } = game;
  return {
    fields: players.map(({ field }) => field),
    cards: players.map(({ cards }) => cards),
    turnsToMiss: players.map(({ turnsToMiss }) => turnsToMiss),
    winner,
    next,
    stuck,
    turns,
    /** Whether every turn is one roll, so that the number of rolls tells who is next. */
    isInStep: !hasTurnRules(board.steps) && !board.playersMeet,
  };
}
