import { type ShardPlayer, simulateLive } from "@korak/library/apps";
import type { RaceBoard, Shard, Simulation } from "@korak/library/browser";
import { TaskWorker } from "../jobs/task-worker.ts";
import { CORES, fastestEngine, type Runner } from "./engine.ts";
import type { Reporter } from "./protocol.ts";
import { identityOf, type RaceIdentity, type RaceSource, raceBoardOf } from "./race.ts";

export interface SimulationJob {
  source: RaceSource;
  games: number;
  seed: number;
  players: number;
  visits: boolean;
}

export interface SimulationRun {
  board: RaceIdentity;
  simulation: Simulation;
  run: Runner & { ms: number };
}

async function shardPlayerOf(
  board: RaceBoard,
  { source: _, ...options }: SimulationJob,
): Promise<ShardPlayer> {
  const { engine } = await fastestEngine();
  return (shard) => engine.simulate(board, { ...options, shard, threads: 1 });
}

/** Another worker like this one. It ends when this one does. */
async function hireHelper(job: SimulationJob): Promise<ShardPlayer> {
  const helper = new TaskWorker(new Worker(self.location.href, { type: "module" }));
  const joined = await helper.call("joinSimulation", job);
  if ("problem" in joined) throw new Error(joined.problem.message);
  return async (shard) => {
    const outcome = await helper.call("playShard", shard);
    if ("problem" in outcome) throw new Error(outcome.problem.message);
    return outcome.result;
  };
}

/** Games share nothing, so they use all cores on any host: each worker plays shards with an engine of its own. */
export async function simulateOnAllCores(
  board: RaceBoard,
  job: SimulationJob,
  reporter: Reporter<SimulationRun>,
): Promise<SimulationRun> {
  const [own, { runner }] = await Promise.all([shardPlayerOf(board, job), fastestEngine()]);
  const [identity, start] = [identityOf(board), performance.now()];
  let threads = 1;
  const runOf = (simulation: Simulation) => ({
    board: identity,
    simulation,
    run: { ...runner, threads, ms: performance.now() - start },
  });
  const counted = (helper: ShardPlayer) => {
    threads++;
    return helper;
  };
  const simulation = await simulateLive(own, {
    ...job,
    recruit: () => Array.from({ length: CORES - 1 }, () => hireHelper(job).then(counted)),
    onPartial(soFar) {
      reporter.partial(runOf(soFar));
      reporter.progress(soFar.games / job.games);
    },
  });
  return runOf(simulation);
}

/** A helper's part in a run. */
let playShard: ShardPlayer;

export const tasks = {
  async simulate(job: SimulationJob, reporter: Reporter<SimulationRun>): Promise<SimulationRun> {
    const [board] = await raceBoardOf(job.source);
    return simulateOnAllCores(board, job, reporter);
  },

  async joinSimulation(job: SimulationJob): Promise<object> {
    const [board] = await raceBoardOf(job.source);
    playShard = await shardPlayerOf(board, job);
    return {};
  },

  playShard: (shard: Shard): Promise<Simulation> => playShard(shard),
};
