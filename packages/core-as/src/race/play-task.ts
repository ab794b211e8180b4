import { type GameBatch, type GameTally, sortedHistogram } from "@korak/core-ts";
import type { Task } from "../job.ts";

/** The desk's layout is drawn in assembly/race/desk.ts. */
export const LANES = 240;
export const SHORT_GAMES = 2 ** 14;
const LONG_GAMES = 13 * 4 * LANES;
const HISTOGRAM = 16 * 4 * LANES;
const HANDS = HISTOGRAM + 8 * SHORT_GAMES;

export function deskBytes(handBytes: number): number {
  return HANDS + 5 * LANES * handBytes;
}

export interface PlayPlan {
  batch: GameBatch;
  fields: number;
  /** Two shared 64-bit counts: the games claimed, and the games ended. */
  counters: number;
  claim: number;
  roundsPerSlice: number;
  desks: number[];
  /** Empty unless visits are counted. */
  visits: number[];
  /** A byte for each field, or 0 if there are no dead ends. */
  isDeadEnd: number;
  diceSettings: number[];
  table: { kind: "leaps" | "rows"; settings: number[]; positionsPerField: number };
}

export const playShare: Task<PlayPlan, GameTally> = {
  name: "playShare",
  *run({ kernel, memory: { buffer }, thread }, plan) {
    const { batch, table } = plan;
    const desk = plan.desks[thread];
    kernel.configureDice(batch.seed, ...plan.diceSettings);
    kernel.configureGames(desk, plan.counters, batch.firstGame, batch.games, plan.claim, batch.maxRolls);
    kernel.configureCards(plan.visits[thread] ?? 0);
    const [configure, playRounds] =
      table.kind === "leaps"
        ? [kernel.configureLeaps, kernel.playLeapRounds]
        : [kernel.configureRows, kernel.playCardRounds];
    configure(...table.settings);

    const gamesByRolls = new Map<number, number>();
    const longGames = new Float64Array(buffer, desk + LONG_GAMES, LANES);
    const endedByAll = new BigInt64Array(buffer, plan.counters + 8, 1);
    let games = 0;
    for (let more = true; more; ) {
      more = playRounds(plan.roundsPerSlice) === 1;
      if (plan.isDeadEnd) kernel.stopStuckGames(plan.isDeadEnd, table.positionsPerField);
      for (let at = kernel.takeLongGames(); at-- > 0; )
        gamesByRolls.set(longGames[at], (gamesByRolls.get(longGames[at]) ?? 0) + 1);
      const ended = kernel.takeEndedGames();
      games += ended;
      yield (Number(Atomics.add(endedByAll, 0, BigInt(ended))) + ended) / (batch.games || 1);
    }

    const shortGames = new Float64Array(buffer, desk + HISTOGRAM, SHORT_GAMES);
    for (let rolls = 1; rolls < SHORT_GAMES; rolls++)
      if (shortGames[rolls] > 0) gamesByRolls.set(rolls, shortGames[rolls]);
    const tally = { games, histogram: sortedHistogram(gamesByRolls) };
    if (!batch.visits) return tally;
    const counts = new Float64Array(buffer, plan.visits[thread], 2 * plan.fields);
    const failedChecks = Array.from({ length: plan.fields }, (_, field) => counts[2 * field + 1]);
    return {
      ...tally,
      visits: { landings: failedChecks.map((failed, field) => counts[2 * field] + failed), failedChecks },
    };
  },
};
