// The engine on all cores, for a cross-origin isolated page. The app starts the workers, since only its
// bundler knows where their script is.
import type { Engine } from "@korak/core-ts";
import { carryOut } from "../assignment.ts";
import { createWasmEngine } from "../engine.ts";
import type { Workers } from "../job.ts";
import { moduleAt } from "./module.ts";

/** An idle worker holds on to its last job's memory, so it does not stay for long. */
const IDLE_MILLISECONDS = 2000;

function workerPool(hire: () => Worker, cores: number): Workers {
  /** Each with the timer that will end it. */
  const idle = new Map<Worker, ReturnType<typeof setTimeout>>();
  let busy = 0;
  const takeOffIdle = (worker: Worker) => {
    clearTimeout(idle.get(worker));
    idle.delete(worker);
    return worker;
  };
  return {
    cores,
    hasRoom: (threads) => busy < Math.max(threads, cores) - 1,
    async run(assignment, signal) {
      const [worker = hire()] = idle.keys();
      takeOffIdle(worker).postMessage(assignment);
      busy++;
      try {
        const result = await new Promise((resolve, reject) => {
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = (event) => {
            event.preventDefault();
            // The event has no message when the script did not load.
            reject(event.message ? new Error(event.message) : new TypeError("Failed to fetch a worker"));
          };
          signal.addEventListener("abort", () => reject(signal.reason));
        });
        const retire = () => takeOffIdle(worker).terminate();
        idle.set(worker, setTimeout(retire, IDLE_MILLISECONDS));
        return result;
      } catch (error) {
        worker.terminate();
        throw error;
      } finally {
        busy--;
      }
    },
  };
}

/** `hire` starts a worker whose script calls `serveAsThread`. */
export function createThreadedEngine(hire: () => Worker, cores: number): Engine {
  return createWasmEngine({
    compile: moduleAt(() => new URL("../../kernels/shared.wasm", import.meta.url)),
    workers: workerPool(hire, cores),
  });
}

export function serveAsThread(): void {
  self.onmessage = ({ data }) => self.postMessage(carryOut(data));
}
