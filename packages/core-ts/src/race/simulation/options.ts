import { InputError, quote } from "../../errors.ts";
import { LIMITS, requireWhole } from "../../limits.ts";
import { seedOrRandom } from "../../random.ts";
import type { RaceBoard } from "../board.ts";
import { playersTogether } from "../ending/ending.ts";
import { hasTurnRules } from "../steps/bounds.ts";
import type { GameBatch } from "./tally.ts";

/** Part `index` of `count`, from 1. */
export interface Shard {
  index: number;
  count: number;
}

export interface SimulationOptions {
  /** The games in the whole run, also when only a shard is played. The default is 1,000. */
  games?: number | undefined;
  /**
   * Plays until the 95% interval of every mean reaches at most this share of it to each side, such as 0.001.
   * `games` is then the most to play, and has no default.
   */
  precision?: number | undefined;
  /** By default one is drawn; the result tells which. */
  seed?: number | undefined;
  /** A game is stopped and counted as unfinished after this many rolls. The default is 1,000,000. */
  maxRolls?: number | undefined;
  /** Adds the rounds of a game of this many players, and each seat's chance of winning it. */
  players?: number | undefined;
  /** Adds every field's landings and failed checks. */
  visits?: boolean | undefined;
  /** Plays only one part of the run. It needs a seed. */
  shard?: Shard | undefined;
  /** Hears, before the games begin, that stuck ones may make the run long. */
  onWarning?: ((message: string) => void) | undefined;
}

export const DEFAULT_GAMES = 1000;
export const DEFAULT_MAX_ROLLS = 1_000_000;

/** Checks the options, and returns the games that they ask for. */
export function batchOf(board: RaceBoard, options: SimulationOptions): GameBatch {
  const { visits = false, precision } = options;
  const shard = options.shard ?? { index: 1, count: 1 };
  const usualGames = precision === undefined ? DEFAULT_GAMES : LIMITS.games;
  const games = requireWhole("the number of games", options.games ?? usualGames, 1, LIMITS.games);
  const maxRolls = requireWhole("the most rolls in a game", options.maxRolls ?? DEFAULT_MAX_ROLLS, 1);
  const players = playersTogether(board, options.players);
  if (precision !== undefined && !(typeof precision === "number" && precision > 0 && precision < 1)) {
    throw new InputError(
      `{ precision } must be a share above 0 and below 1, such as 0.001, not ${quote(precision)}`,
    );
  }
  if (options.shard && precision !== undefined) {
    throw new InputError(
      "a shard cannot know when the whole run has its { precision }; give { games } instead",
    );
  }
  if (options.shard && options.seed === undefined) {
    throw new InputError("a shard needs a { seed }, the same for every part of the run");
  }
  const countsTurns = players > 1 || hasTurnRules(board.steps);
  return {
    seed: seedOrRandom(options.seed),
    ...shardRange(games, shard),
    maxRolls,
    visits,
    players,
    countsTurns,
  };
}

/** The games of a shard: consecutive, and as even in number as can be. */
export function shardRange(games: number, { index, count }: Shard): { firstGame: number; games: number } {
  requireWhole("the number of shards", count, 1);
  if (!Number.isInteger(index) || index < 1 || index > count) {
    throw new InputError(`there is no shard ${quote(index)} of ${count}: shards count from 1 to ${count}`);
  }
  const boundary = (shards: number) => Number((BigInt(games) * BigInt(shards)) / BigInt(count));
  return { firstGame: boundary(index - 1), games: boundary(index) - boundary(index - 1) };
}
