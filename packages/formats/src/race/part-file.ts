import {
  DEFAULT_GAMES,
  formatCount,
  InputError,
  LIMITS,
  type RaceBoard,
  requireOptions,
  requireRaceBoard,
  requireWhole,
  type Shard,
  type Simulation,
  shardRange,
} from "@korak/core-ts";
import { boardFingerprint, partChecksum } from "./part-digests.ts";

export const FORMAT = "korak-race-part";
/** Older versions are read through part-migration.ts. */
export const FORMAT_VERSION = 3;

/** One shard's simulation, with all that is needed to join it to the others. */
export interface PartFile extends Simulation {
  format: typeof FORMAT;
  formatVersion: number;
  board: { name: string | null; fingerprint: string; hasChoices?: boolean | undefined };
  shard: Shard;
  /** The options of the whole run, besides `seed` and `maxRolls`. */
  run: { games: number; players: number | null; visits: boolean };
  /** Only for the heading of the answer. Older parts lack it, and the checksum leaves it out. */
  track?: { start: number; goal: number } | undefined;
  checksum: string;
}

export interface PartOptions {
  /** The games of the whole run. The default is 1,000, as for `simulate`. */
  games?: number | undefined;
  shard: Shard;
  players?: number | undefined;
}

/** `simulation` is what an engine gave for this board and these options. */
export function toPartFile(board: RaceBoard, simulation: Simulation, options: PartOptions): PartFile {
  requireRaceBoard(board);
  if (!Array.isArray(simulation?.histogram)) throw new InputError("this needs a result of simulate()");
  requireOptions(options);
  const { games = DEFAULT_GAMES, shard, players = simulation.winBySeat?.length } = options;
  requireWhole("the number of games", games, 1, LIMITS.games);
  requireWhole("the number of players", players ?? 1, 1, LIMITS.players);
  requireOptions(shard, "{ shard }");
  const share = shardRange(games, shard).games;
  if (simulation.games !== share) {
    const expected = `shard ${shard.index}/${shard.count} of ${formatCount(games)} games has ${formatCount(share)}`;
    throw new InputError(`the simulation has ${formatCount(simulation.games)} games, but ${expected}`);
  }
  const part: Omit<PartFile, "checksum"> = {
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    board: {
      name: board.name ?? null,
      fingerprint: boardFingerprint(board),
      ...(board.hasChoices && { hasChoices: true }),
    },
    shard: { index: shard.index, count: shard.count },
    run: { games, players: players ?? null, visits: simulation.visitTotals !== undefined },
    track: { start: board.start, goal: board.last },
    ...simulation,
  };
  return { ...part, checksum: partChecksum(part) };
}
