// A simulation that is watched while it is played.

import { LIMITS, requireWhole } from "../../limits.ts";
import type { Shard } from "./options.ts";
import { type Simulation, summarizeGames, tallyOf } from "./summary.ts";
import { type GameTally, mergeTallies } from "./tally.ts";

/** Plays one shard of the run, on this thread or another. */
export type ShardPlayer = (shard: Shard) => Promise<Simulation>;

interface LiveOptions {
  games: number;
  players?: number | undefined;
  /** Called once the run proves long. Each helper joins in when it is ready; one that never is, is not missed. */
  recruit?(): Promise<ShardPlayer>[];
  onPartial(soFar: Simulation): void;
}

const FIRST_SHARD_GAMES = 256;
/** Shards grow until they take this long, which is also the time between results. */
const SHARD_MILLISECONDS = 100;

/** Plays shard after shard, which adds up to exactly what one run gives, and tells the result so far. */
export async function simulateLive(own: ShardPlayer, options: LiveOptions): Promise<Simulation> {
  const games = requireWhole("the number of games", options.games, 1, LIMITS.games);
  // Shard k of n is shards 2k − 1 and 2k of 2n, so with powers of two, shards of any size fit together.
  const units = 2 ** Math.max(Math.floor(Math.log2(games / FIRST_SHARD_GAMES)), 0);
  let [claimed, played, toldAt] = [0, 0, performance.now()];
  let tallies: GameTally[] = [];
  let { recruit } = options;

  return new Promise((resolve, reject) => {
    async function keepPlaying(play: ShardPlayer) {
      for (let wanted = 1; claimed < units; ) {
        let size = wanted;
        while (claimed % size !== 0 || claimed + size > units) size /= 2;
        claimed += size;
        const start = performance.now();
        const part = await play({ index: claimed / size, count: units / size });
        if (size === wanted && performance.now() - start < SHARD_MILLISECONDS) wanted *= 2;
        tallies.push(tallyOf(part));
        played += size;
        if (played === units || performance.now() - toldAt >= SHARD_MILLISECONDS) tell(part);
      }
    }

    function tell(part: Simulation) {
      tallies = [mergeTallies(tallies)];
      const soFar = summarizeGames(tallies[0], { ...part, players: options.players });
      if (played === units) return resolve(soFar);
      options.onPartial(soFar);
      toldAt = performance.now();
      if (claimed > units / 2) return;
      for (const helper of recruit?.() ?? []) helper.then(join, () => {});
      recruit = undefined;
    }

    const join = (play: ShardPlayer) => keepPlaying(play).catch(reject);
    join(own);
  });
}
