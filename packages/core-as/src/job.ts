import { type RunOptions, runInSlices, type Work } from "@korak/core-ts";
import { instantiate, type Kernel } from "./kernel.ts";
import { createMemory } from "./memory.ts";

export interface Seat {
  kernel: Kernel;
  memory: WebAssembly.Memory;
  /** 0 on the calling thread. */
  thread: number;
}

/** Code that every thread of a job runs, taking pieces of work until none is left. Workers find it by name. */
export interface Task<Plan, Result> {
  name: string;
  run(seat: Seat, plan: Plan): Work<Result>;
}

export interface Assignment {
  job: number;
  task: string;
  plan: unknown;
  thread: number;
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
}

export interface Workers {
  cores: number;
  /** Rejects if `signal` aborts, once the worker has stopped. */
  run(assignment: Assignment, signal: AbortSignal): Promise<unknown>;
}

/** What differs between Node and a browser. */
export interface Platform {
  compile(): Promise<WebAssembly.Module>;
  /** With workers, the module expects shared memory. */
  workers?: Workers;
}

/** The threads to use: as many as asked for, or else the cores if the job is big enough to gain. */
export function threadsFor({ workers }: Platform, { threads }: RunOptions, isBig: boolean): number {
  return workers ? (threads ?? (isBig ? workers.cores : 1)) : 1;
}

/** A worker takes about 40 ms to start. */
const TRIAL_MILLISECONDS = 10;
const WORTH_A_WORKER_MILLISECONDS = 100;

let jobsCreated = 0;

/** One memory, and the threads that work on it. */
export class Job {
  readonly memory: WebAssembly.Memory;
  private readonly id = jobsCreated++;
  private readonly module: WebAssembly.Module;
  private readonly workers: Workers | undefined;
  private readonly threads: number;

  private constructor(platform: Platform, module: WebAssembly.Module, bytes: number, threads: number) {
    this.memory = createMemory(bytes, platform.workers !== undefined);
    this.module = module;
    this.workers = platform.workers;
    this.threads = threads;
  }

  static async create(platform: Platform, bytes: number, threads = 1): Promise<Job> {
    return new Job(platform, await platform.compile(), bytes, threads);
  }

  /** A fresh instance for the calling thread. */
  seat(): Seat {
    return { kernel: instantiate(this.module, this.memory), memory: this.memory, thread: 0 };
  }

  /**
   * Runs a task on all threads, the calling one included, and returns their results.
   * `onlyIfLong` calls for workers only once the task's progress shows that they will gain.
   */
  async share<Plan, Result>(
    task: Task<Plan, Result>,
    plan: Plan,
    options: RunOptions,
    { onlyIfLong = false } = {},
  ): Promise<Result[]> {
    const { module, memory, workers, threads } = this;
    const failure = new AbortController();
    const fail = (reason: unknown) => failure.abort(reason);
    const forwardAbort = () => fail(options.signal?.reason);
    const others: Promise<unknown>[] = [];
    const recruit = () => {
      for (let thread = 1; workers && thread < threads; thread++) {
        others.push(
          workers
            .run({ job: this.id, task: task.name, plan, thread, module, memory }, failure.signal)
            .catch(fail),
        );
      }
    };
    options.signal?.throwIfAborted();
    options.signal?.addEventListener("abort", forwardAbort);
    if (!onlyIfLong) recruit();
    const own = task.run(this.seat(), plan);
    const work = onlyIfLong ? recruitingIfLong(own, recruit) : own;
    const first = await runInSlices(work, { ...options, signal: failure.signal }).catch(fail);
    const results = [first, ...(await Promise.all(others))];
    options.signal?.removeEventListener("abort", forwardAbort);
    failure.signal.throwIfAborted();
    return results as Result[];
  }
}

function* recruitingIfLong<Result>(work: Work<Result>, recruit: () => void): Work<Result> {
  const started = Date.now();
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    const elapsed = Date.now() - started;
    if (
      elapsed >= TRIAL_MILLISECONDS &&
      elapsed * (1 - step.value) > WORTH_A_WORKER_MILLISECONDS * step.value
    ) {
      recruit();
      return yield* work;
    }
    yield step.value;
  }
}
