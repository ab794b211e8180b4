// Times one hot loop of the built library, in a process of its own, and prints the answer with the times.
// Usage: kernel.js JOB_AS_JSON WARM_RUNS
import { createHash } from "node:crypto";
import { pathToFileURL } from "node:url";
import { Bench } from "tinybench";
import { fromRoot } from "./paths.ts";

export interface KernelJob {
  loop: "analyze" | "simulate" | "shortest";
  file: string;
  engine: "ts" | "wasm";
  threads: number;
  games?: number;
}

const korak: typeof import("@korak/library") = await import(
  pathToFileURL(fromRoot("dist/lib/index.js")).href
);
const { loop, file, engine: engineName, threads, games }: KernelJob = JSON.parse(process.argv[2]);
const engine = engineName === "ts" ? korak.referenceEngine : korak.wasmEngine;

/** Reads the input, and returns the timed call. That returns a function for the answer, which is not timed. */
async function prepare(): Promise<() => Promise<() => object>> {
  if (loop === "analyze") {
    const board = await korak.loadArrowBoard(file, { engine, compass: "en", threads: 1 });
    return async () => {
      const { summary, steps, cycle } = await engine.analyzeArrows(board, { threads });
      return () => ({
        ...summary,
        lcm: String(summary.lcm),
        labels: createHash("sha1").update(steps).update(cycle).digest("hex"),
      });
    };
  }
  const board = await korak.loadRaceBoard(file);
  return async () => {
    const result = await (loop === "simulate"
      ? engine.simulate(board, { games, seed: 1, threads })
      : engine.findShortestGame(board));
    return () => result;
  };
}

const run = await prepare();
async function coldRun() {
  const started = performance.now();
  const answer = await run();
  const kernelMs = performance.now() - started;
  return { ...answer(), kernelMs };
}

async function warmMs(iterations: number): Promise<number | undefined> {
  if (iterations === 0) return undefined;
  const bench = new Bench({ iterations, time: 0, warmup: false, throws: true }).add(loop, run, {
    async: true,
  });
  const [{ result }] = await bench.run();
  return result.state === "completed" ? result.latency.p50 : undefined;
}

console.log(JSON.stringify({ ...(await coldRun()), warmMs: await warmMs(Number(process.argv[3])) }));
