// The JSON keys of the commands, where they are not a library result as it is.
import {
  type ArrowAnalysis,
  type Compass,
  drawQueue,
  InputError,
  Kangaroo,
  type RaceBoard,
  RaceGame,
  type Simulation,
} from "@korak/core-ts";

export function analysisAnswer({ board, summary }: Pick<ArrowAnalysis, "board" | "summary">) {
  return { ...summary, lcm: String(summary.lcm), compass: board.compass };
}

/** The exact totals behind `visits` and `turns` are only for part files. */
export function simulationAnswer({ visitTotals: _, turnTotals: __, ...simulation }: Simulation): Simulation {
  return simulation;
}

export function tripAnswer(moves: readonly string[], compass?: Compass) {
  const kangaroo = new Kangaroo({ compass });
  kangaroo.travel(moves);
  return { x: kangaroo.x, y: kangaroo.y, distance: kangaroo.distance(), home: kangaroo.home() };
}

/** A game after its rolls, with every turn and the player who is next. */
export function playRolls(
  board: RaceBoard,
  rolls: readonly number[],
  playerCount: number,
  draws: readonly (number | string)[] = [],
) {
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
  const answer = {
    fields: players.map(({ field }) => field),
    cards: players.map(({ cards }) => cards),
    winner,
  };
  return { answer, turns, next, stuck, turnsToMiss: players.map((player) => player.turnsToMiss) };
}
