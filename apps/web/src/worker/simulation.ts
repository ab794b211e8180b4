import {
  type RaceBoard,
  type Shard,
  type ShardPlayer,
  type Simulation,
  simulateLive,
} from "@korak/library/browser";
import { TaskWorker } from "../jobs/task-worker.ts";
import { CORES, type EngineUse, fastestEngine } from "./engine.ts";
import { type Odds, oddsOf } from "./odds.ts";
import type { Reporter } from "./protocol.ts";
import { type RaceSource, raceBoardOf } from "./race.ts";

export interface SimulationJob {
  source: RaceSource;
  games: number;
  seed: number;
  players: number;
  visits: boolean;
}

export interface SimulationRun {
  simulation: Simulation;
  odds: Odds;
  run: EngineUse & { ms: number };
  /** Whether the visits were asked for, and left out. */
  lacksHeat: boolean;
}

const TRIAL_GAMES = 100;

/**
 * A stuck player who still moves would add visits up to the limit on rolls, which takes minutes and drowns the
 * rest of the heat. The engine warns of that before it plays, and the job then goes without visits.
 */
export async function withoutStalling(board: RaceBoard, job: SimulationJob): Promise<SimulationJob> {
  if (!job.visits) return job;
  const [{ engine }, warned] = [await fastestEngine(), new AbortController()];
  const trial = { games: TRIAL_GAMES, players: job.players, visits: true };
  try {
    await engine.simulate(board, { ...trial, signal: warned.signal, onWarning: () => warned.abort() });
  } catch (error) {
    if (!warned.signal.aborted) throw error;
  }
  return { ...job, visits: !warned.signal.aborted };
}

async function shardPlayerOf(
  board: RaceBoard,
  { source: _, ...options }: SimulationJob,
): Promise<ShardPlayer> {
  const { engine } = await fastestEngine();
  return (shard) => engine.simulate(board, { ...options, shard, threads: 1 });
}

/** Another worker like this one. It ends when this one does. */
async function startHelper(job: SimulationJob): Promise<ShardPlayer> {
  const helper = new TaskWorker(new Worker(self.location.href, { type: "module" }));
  const joined = await helper.call("joinSimulation", job);
  if ("problem" in joined) throw new Error(joined.problem.message);
  return async (shard) => {
    const outcome = await helper.call("playShard", shard);
    if ("problem" in outcome) throw new Error(outcome.problem.message);
    return outcome.result;
  };
}

/** A helper's part in a run. */
let playShard: ShardPlayer;

export const tasks = {
  /** Games share nothing, so they use all cores on any host: each worker plays shards on an engine of its own. */
  async simulate(asked: SimulationJob, reporter: Reporter<SimulationRun>): Promise<SimulationRun> {
    const [[board], { use }] = await Promise.all([raceBoardOf(asked.source), fastestEngine()]);
    const job = await withoutStalling(board, asked);
    const start = performance.now();
    let threads = 1;
    const runOf = async (simulation: Simulation) => ({
      simulation,
      run: { ...use, threads, ms: performance.now() - start },
      odds: await oddsOf(board, simulation),
      lacksHeat: asked.visits && !job.visits,
    });
    const counted = (helper: ShardPlayer) => {
      threads++;
      return helper;
    };
    const simulation = await simulateLive(await shardPlayerOf(board, job), {
      ...job,
      recruit: () => Array.from({ length: CORES - 1 }, () => startHelper(job).then(counted)),
      onPartial(soFar) {
        reporter.progress(soFar.games / job.games);
        runOf(soFar).then(reporter.partial);
      },
    });
    return runOf(simulation);
  },

  async joinSimulation(job: SimulationJob): Promise<object> {
    const [board] = await raceBoardOf(job.source);
    playShard = await shardPlayerOf(board, job);
    return {};
  },

  playShard: (shard: Shard): Promise<Simulation> => playShard(shard),
};
