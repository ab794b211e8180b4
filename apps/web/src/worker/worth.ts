import { type Cards, LimitError, weighOptions } from "@korak/library/browser";
import { fastestEngine } from "./engine.ts";
import type { Reporter } from "./protocol.ts";
import { type RaceSource, raceBoardOf } from "./race.ts";

/** Where a player must pick: the dice or, after `roll` and `draws`, an option. */
export interface Position {
  /** As they stand before the roll, with the one who picks first. */
  players: { field: number; cards: Cards; turnsToMiss: number }[];
  roll?: number;
  draws?: number[];
}

/** What a phone can hold. */
const MOST_STATES = 2_000_000;

export const tasks = {
  /** Best play is for one or two. With more, or where two are past the limit, the worth is that for the mover alone. */
  async weigh({ source, position }: { source: RaceSource; position: Position }, { progress }: Reporter) {
    const [[board], { engine }] = await Promise.all([raceBoardOf(source), fastestEngine()]);
    const weighFor = async (count: number) => {
      const players = position.players.slice(0, count);
      const options = { engine, maxStates: MOST_STATES, onProgress: progress };
      return { ...(await weighOptions(board, { ...position, players }, options)), isAlone: count === 1 };
    };
    if (position.players.length !== 2) return weighFor(1);
    return weighFor(2).catch((error) => (error instanceof LimitError ? weighFor(1) : Promise.reject(error)));
  },
};
