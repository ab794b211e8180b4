import { once } from "node:events";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type { Worker } from "node:worker_threads";
import type { Assignment, Workers } from "../job.ts";

const IDLE_MILLISECONDS = 2000;
const MOST_BYTES_HELD = 2 ** 30;

interface Member {
  worker: Worker;
  /** A worker makes too little garbage to collect, so it holds every memory that it has seen until it ends. */
  bytesHeld: number;
  lastMemory?: WeakRef<WebAssembly.Memory>;
  retirement?: NodeJS.Timeout;
}

/** Keeps workers between tasks. An idle one never keeps the process alive. */
export class WorkerPool implements Workers {
  private readonly script: () => URL;
  private readonly idle = new Set<Member>();

  constructor(script: () => URL) {
    this.script = script;
  }

  get cores(): number {
    return availableParallelism();
  }

  async run(assignment: Assignment, signal: AbortSignal): Promise<unknown> {
    const member = this.takeIdle(assignment.memory) ?? this.hire();
    const { worker } = member;
    if (member.lastMemory?.deref() !== assignment.memory)
      member.bytesHeld += assignment.memory.buffer.byteLength;
    member.lastMemory = new WeakRef(assignment.memory);
    worker.ref();
    worker.postMessage(assignment);
    try {
      const [result] = await once(worker, "message", { signal });
      worker.unref();
      member.retirement = setTimeout(() => this.retire(member), IDLE_MILLISECONDS).unref();
      this.idle.add(member);
      return result;
    } catch (error) {
      await worker.terminate();
      throw error;
    }
  }

  private hire(): Member {
    // Loaded here because a tiny job would notice it, and at once because this thread is about to be busy.
    const threads: typeof import("node:worker_threads") = createRequire(import.meta.url)(
      "node:worker_threads",
    );
    // The parent's flags may not suit a worker: --input-type, for one, is refused there.
    return { worker: new threads.Worker(this.script(), { execArgv: [] }), bytesHeld: 0 };
  }

  private takeIdle(memory: WebAssembly.Memory): Member | undefined {
    for (const member of this.idle) {
      clearTimeout(member.retirement);
      this.idle.delete(member);
      if (member.bytesHeld < MOST_BYTES_HELD || member.lastMemory?.deref() === memory) return member;
      this.retire(member);
    }
    return undefined;
  }

  private retire(member: Member): void {
    this.idle.delete(member);
    void member.worker.terminate();
  }
}
