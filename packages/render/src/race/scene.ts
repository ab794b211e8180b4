import {
  drawQueue,
  formatCount,
  InputError,
  playersTogether,
  quote,
  type RaceBoard,
  RacePlayer,
  requireWhole,
  type Simulation,
  type Turn,
} from "@korak/core-ts";
import { whoseVisits } from "./visits.ts";

export interface RaceBoardOptions {
  /** Colours the fields by their landings, and shows their failed checks. */
  visits?: Simulation["visits"] | undefined;
  /** That simulation's `visitPlayers`, for the caption. */
  visitPlayers?: number | undefined;
  /** A game to show, such as the shortest. */
  rolls?: readonly number[] | undefined;
  /** The chance cards of that game, each by its place in its deck, from 1, or by its label. */
  draws?: readonly (number | string)[] | undefined;
  /** Each player's field. Tokens are numbered from 1. */
  players?: readonly number[] | undefined;
  /** Fields in a row. Use a few for a narrow screen. */
  columns?: number | undefined;
  /** Lays the board out on a page of this size, with its rules, to be printed and played on. */
  print?: "a4" | "a3" | "letter" | undefined;
  title?: string | undefined;
}

/** A board and what is shown on it, checked. */
export interface RaceScene {
  board: RaceBoard;
  visits: Simulation["visits"] | undefined;
  /** Says whose visits are shown; empty without visits. */
  visitsCaption: string;
  turns: Turn[];
  players: readonly number[];
}

export function sceneOf(
  board: RaceBoard,
  { visits, visitPlayers, rolls = [], draws = [], players = [] }: RaceBoardOptions,
): RaceScene {
  for (const [name, list] of Object.entries({ visits: visits ?? [], rolls, draws, players })) {
    if (!Array.isArray(list)) throw new InputError(`{ ${name} } must be a list, not ${quote(list)}`);
  }
  if (visits && visits.length !== board.size) {
    const sizes = `${formatCount(visits.length)} fields, but the board has ${formatCount(board.size)}`;
    throw new InputError(`the visits are of ${sizes}; simulate this board to get its own`);
  }
  if (visits?.some((visit) => !Number.isFinite(visit?.landings + visit?.failedChecks))) {
    throw new InputError("the visits must be those of a simulation");
  }
  if (visitPlayers !== undefined) requireWhole("{ visitPlayers }", visitPlayers, 1);
  for (const field of players) {
    if (!Number.isInteger(field) || board.fields[field] === undefined) {
      throw new InputError(`a player stands on ${quote(field)}, but fields run from 0 to ${board.last}`);
    }
  }
  const player = new RacePlayer(board);
  const queue = drawQueue(draws);
  const turns = rolls.map((roll) => player.play(roll, queue.next));
  queue.requireNoneLeft();
  return { board, visits, visitsCaption: visits ? captionOf(board, visitPlayers) : "", players, turns };
}

/** Where players never affect each other, a simulation can only have followed one. */
function captionOf(board: RaceBoard, visitPlayers: number | undefined): string {
  const players = visitPlayers ?? (playersTogether(board, 2) === 1 ? 1 : undefined);
  return `Visits are per game of ${whoseVisits(players)}.`;
}
