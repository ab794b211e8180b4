import { type GameBatch, type GameTally, LengthCounter, tallyFrom, type Work } from "@korak/core-ts";
import {
  BY_ROLLS,
  BY_TURNS,
  LONG_GAMES,
  MOST_LONG_GAMES,
  PLAYERS,
  SHORT_GAMES,
  VISIT_FAILED,
  VISIT_KINDS,
  VISIT_LANDED,
} from "../../assembly/race/layout.ts";
import type { Task, Thread } from "../job.ts";
import { type Address, NOWHERE } from "../memory.ts";
import type { KernelChoice, Settings } from "./track.ts";

export interface RunPlan {
  batch: GameBatch;
  fields: number;
  /** Two shared 64-bit counts: the games claimed, and the games ended. */
  counters: Address;
  claim: number;
  roundsPerSlice: number;
  /** Empty unless visits are counted. */
  visits: Address[];
  dice: Settings<"configureDice">;
  rows: Settings<"configureRows"> | undefined;
  walks: Omit<Settings<"configureWalks">, "visitCounts">;
  meeting: Settings<"configureWholeGames">;
  kernel: KernelChoice;
}

interface PlayPlan {
  runs: RunPlan[];
  desks: Address[];
  deskBytes: number;
}

/** Gives a tally for each run in which this thread took part. */
export const playShare: Task<PlayPlan, (GameTally | undefined)[]> = {
  name: "playShare",
  *run(thread, { runs, desks, deskBytes }) {
    const { buffer } = thread.memory;
    const desk = desks[thread.index];
    const tallies: (GameTally | undefined)[] = [];
    for (const [at, run] of runs.entries()) {
      const claimed = Number(Atomics.load(new BigInt64Array(buffer, run.counters, 1), 0));
      if (claimed > 0 && claimed >= run.batch.games) continue;
      if (at > 0) new Uint8Array(buffer, desk, deskBytes).fill(0, PLAYERS);
      tallies[at] = yield* playRun(thread, desk, run, (done) => (at + done) / runs.length);
    }
    return tallies;
  },
};

function* playRun(
  { kernel, memory: { buffer }, index }: Thread,
  desk: Address,
  plan: RunPlan,
  progress: (done: number) => number,
): Work<GameTally> {
  const { batch, counters: claimedAt, claim, kernel: choice } = plan;
  const { firstGame: first, maxRolls: mostRolls, countsTurns } = batch;
  kernel.configureDice(plan.dice);
  kernel.configureGames({
    deskAt: desk,
    claimedAt,
    first,
    games: batch.games,
    claim,
    mostRolls,
    countsTurns,
  });
  kernel.configureWalks({ ...plan.walks, visitCounts: plan.visits[index] ?? NOWHERE });
  kernel.configureWholeGames(plan.meeting);
  if (plan.rows) kernel.configureRows(plan.rows);
  if ("leaps" in choice) kernel.configureLeaps(choice.leaps);
  if ("packed" in choice) kernel.configurePacked(choice.packed);
  if ("parties" in choice) kernel.configureParties(choice.parties);

  const [byRolls, byTurns] = [new LengthCounter(), new LengthCounter()];
  const longGames = new Float64Array(buffer, desk + LONG_GAMES, MOST_LONG_GAMES);
  const endedByAll = new BigInt64Array(buffer, plan.counters + 8, 1);
  let games = 0;
  for (let more = true; more; ) {
    more = kernel[choice.name]({ rounds: plan.roundsPerSlice });
    for (let at = kernel.takeLongGames(); at-- > 0; )
      (longGames[at] > 0 ? byRolls : byTurns).add(Math.abs(longGames[at]));
    const ended = kernel.takeEndedGames();
    games += ended;
    yield progress((Number(Atomics.add(endedByAll, 0, BigInt(ended))) + ended) / (batch.games || 1));
  }

  takeShortGames(byRolls, new Float64Array(buffer, desk + BY_ROLLS, SHORT_GAMES));
  if (countsTurns) takeShortGames(byTurns, new Float64Array(buffer, desk + BY_TURNS, SHORT_GAMES));
  const tally = tallyFrom(batch, games, byRolls, byTurns);
  if (!batch.visits) return tally;
  const counts = new Float64Array(buffer, plan.visits[index], VISIT_KINDS * plan.fields);
  const totals = (kind: number) =>
    Array.from(
      { length: plan.fields },
      (_, field) =>
        counts[VISIT_KINDS * field + kind] + counts[VISIT_KINDS * field + VISIT_LANDED + VISIT_FAILED],
    );
  return { ...tally, visits: { landings: totals(VISIT_LANDED), failedChecks: totals(VISIT_FAILED) } };
}

/** Leaves the counts empty for the next run. */
function takeShortGames(counter: LengthCounter, games: Float64Array): void {
  for (let length = 1; length < games.length; length++) {
    if (games[length] === 0) continue;
    counter.add(length, games[length]);
    games[length] = 0;
  }
}
