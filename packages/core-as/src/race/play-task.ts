import { type GameBatch, type GameTally, LengthCounter, tallyFrom, type Work } from "@korak/core-ts";
import {
  BY_ROLLS,
  BY_TURNS,
  LONG_GAMES,
  MOST_LONG_GAMES,
  PLAYERS,
  SHORT_GAMES,
} from "../../assembly/race/layout.ts";
import type { Task, Thread } from "../job.ts";
import { type Address, NOWHERE } from "../memory.ts";
import type { Configuration, KernelPlan, Settings } from "./kernel-plan.ts";

export interface RunPlan {
  batch: GameBatch;
  /** Two shared 64-bit counts: the games claimed, and the games ended. */
  counters: Address;
  claim: number;
  iterationsPerSlice: number;
  /** Empty unless visits are counted. */
  visits: Address[];
  walks: Omit<Settings<"configureWalks">, "visitCounts">;
  configuration: Configuration;
  name: KernelPlan["name"];
}

interface PlayPlan {
  runs: RunPlan[];
  scratches: Address[];
  scratchBytes: number;
}

/** Gives a tally for each run in which this thread took part. */
export const playShare: Task<PlayPlan, (GameTally | undefined)[]> = {
  name: "playShare",
  *run(thread, { runs, scratches, scratchBytes }) {
    const { buffer } = thread.memory;
    const scratch = scratches[thread.index];
    const tallies: (GameTally | undefined)[] = [];
    for (const [at, run] of runs.entries()) {
      const claimed = Number(Atomics.load(new BigInt64Array(buffer, run.counters, 1), 0));
      if (claimed > 0 && claimed >= run.batch.games) continue;
      if (at > 0) new Uint8Array(buffer, scratch, scratchBytes).fill(0, PLAYERS);
      tallies[at] = yield* playRun(thread, scratch, run, (done) => (at + done) / runs.length);
    }
    return tallies;
  },
};

function* playRun(
  { kernel, memory: { buffer }, index }: Thread,
  scratchAt: Address,
  plan: RunPlan,
  progress: (done: number) => number,
): Work<GameTally> {
  const { batch, counters: claimedAt, claim } = plan;
  const { firstGame: first, maxRolls: mostRolls, countsTurns } = batch;
  kernel.configureGames({ scratchAt, claimedAt, first, games: batch.games, claim, mostRolls, countsTurns });
  kernel.configureWalks({ ...plan.walks, visitCounts: plan.visits[index] ?? NOWHERE });
  for (const [name, settings] of Object.entries(plan.configuration))
    kernel[name as keyof Configuration](settings as never);

  const [byRolls, byTurns] = [new LengthCounter(), new LengthCounter()];
  const longGames = new Float64Array(buffer, scratchAt + LONG_GAMES, MOST_LONG_GAMES);
  const endedByAll = new BigInt64Array(buffer, plan.counters + 8, 1);
  let games = 0;
  for (let more = true; more; ) {
    more = kernel[plan.name]({ iterations: plan.iterationsPerSlice });
    for (let at = kernel.takeLongGames(); at-- > 0; )
      (longGames[at] > 0 ? byRolls : byTurns).add(Math.abs(longGames[at]));
    const ended = kernel.takeEndedGames();
    games += ended;
    yield progress((Number(Atomics.add(endedByAll, 0, BigInt(ended))) + ended) / (batch.games || 1));
  }

  takeShortGames(byRolls, new Float64Array(buffer, scratchAt + BY_ROLLS, SHORT_GAMES));
  if (countsTurns) takeShortGames(byTurns, new Float64Array(buffer, scratchAt + BY_TURNS, SHORT_GAMES));
  return tallyFrom(batch, games, byRolls, byTurns, kernel.meetingTotal());
}

/** Leaves the counts empty for the next run. */
function takeShortGames(counter: LengthCounter, games: Float64Array): void {
  for (let length = 1; length < games.length; length++) {
    if (games[length] === 0) continue;
    counter.add(length, games[length]);
    games[length] = 0;
  }
}
