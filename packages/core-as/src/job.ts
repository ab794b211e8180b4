// A job is one memory and the threads that work on it. The host lays out a fresh memory for each job, since one never
// shrinks. Each thread has its own instance of the kernels and takes work from a shared counter, so a job needs no
// particular number of workers, and all jobs share one pool. Kernels are called in short slices: that gives progress
// and aborts, and lets V8 swap in optimised code.
//
// Large results are views of their job's memory. Small ones are copied out, since each memory reserves about 10 GiB of
// address space.
//
// What the host and the kernels both need has one source:
//
//   offsets, sizes and status codes   layout.ts in each folder of assembly/
//   the rules' own numbers            constants.ts in core-ts
//   each kernel's signature           assembly/index.ts
import { nextTurn, type RunOptions, runInSlices, type Work } from "@korak/core-ts";
import { instantiate, type Kernel } from "./kernel.ts";
import { type Address, createMemory } from "./memory.ts";

/** One thread's view of a job. */
export interface Thread {
  kernel: Kernel;
  memory: WebAssembly.Memory;
  /** 0 on the calling thread. */
  index: number;
}

/**
 * Code that takes pieces of work until none is left, so any number of threads may run it. Workers find it
 * by name.
 */
export interface Task<Plan, Result> {
  name: string;
  run(thread: Thread, plan: Plan): Work<Result>;
}

/** Does those of `count` pieces that this thread is the first to take from a shared counter, which begins at 0. */
export function* takePieces(
  { memory }: Thread,
  counterAt: Address,
  count: number,
  run: (piece: number) => void,
): Work<void> {
  const counter = new Int32Array(memory.buffer, counterAt, 1);
  for (let piece = Atomics.add(counter, 0, 1); piece < count; piece = Atomics.add(counter, 0, 1)) {
    run(piece);
    yield piece / count;
  }
}

export interface Assignment {
  task: string;
  plan: unknown;
  index: number;
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  job: number;
}

export interface Workers {
  cores: number;
  /** Whether a job of this many threads may have one more worker now. All jobs share the workers. */
  hasRoom(threads: number): boolean;
  /** Rejects if `signal` aborts, once the worker has stopped. */
  run(assignment: Assignment, signal: AbortSignal): Promise<unknown>;
}

/** What differs between Node and a browser. */
export interface Platform {
  compile(): Promise<WebAssembly.Module>;
  /** With workers, the module expects shared memory. */
  workers?: Workers;
}

/** The threads to use: as many as asked for, or else as many cores as the job has `shares` worth a thread. */
export function threadsFor({ workers }: Platform, { threads }: RunOptions, shares: number): number {
  if (!workers) return 1;
  return threads ?? (shares < 2 ? 1 : Math.min(Math.floor(shares), workers.cores));
}

const TRIAL_MILLISECONDS = 10;
/** A worker takes about 40 ms to start. */
const WORTH_A_WORKER_MILLISECONDS = 100;

interface Sharing {
  /** Calls for a worker only once the task's progress shows that it will gain. */
  asNeeded?: boolean;
  /** No more threads than this can find work. */
  pieces?: number;
}

let jobsCreated = 0;
let latestStart = Promise.resolve();

/** One memory, and the threads that work on it. */
export class Job {
  readonly memory: WebAssembly.Memory;
  private readonly id = jobsCreated++;
  private readonly module: WebAssembly.Module;
  private readonly workers: Workers | undefined;
  private readonly threads: number;

  private constructor(
    platform: Platform,
    module: WebAssembly.Module,
    memory: WebAssembly.Memory,
    threads: number,
  ) {
    this.memory = memory;
    this.module = module;
    this.workers = platform.workers;
    this.threads = threads;
  }

  /** Only the bytes that will be `touched` bring the next garbage collection nearer. */
  static async create(platform: Platform, bytes: number, threads = 1, touched = bytes): Promise<Job> {
    const module = await platform.compile();
    // One job starts in each turn of the event loop, so thousands of calls at once hold few memories.
    latestStart = latestStart.then(nextTurn);
    await latestStart;
    return new Job(platform, module, createMemory(bytes, platform.workers !== undefined, touched), threads);
  }

  /** The calling thread, with a fresh instance of the kernels. */
  ownThread(): Thread {
    return { kernel: instantiate(this.module, this.memory), memory: this.memory, index: 0 };
  }

  /** Runs a task on the calling thread and on the workers that are to be had, and returns their results. */
  async share<Plan, Result>(
    task: Task<Plan, Result>,
    plan: Plan,
    options: RunOptions,
    sharing: Sharing = {},
  ): Promise<Result[]> {
    return this.begin(task, plan, options, sharing)();
  }

  /** Sets the workers going. The calling thread may do something else, and then joins in through the result. */
  begin<Plan, Result>(
    task: Task<Plan, Result>,
    plan: Plan,
    options: RunOptions,
    { asNeeded = false, pieces = Infinity }: Sharing = {},
  ): () => Promise<Result[]> {
    const { id: job, module, memory, workers, threads } = this;
    const failure = new AbortController();
    const fail = (reason: unknown) => failure.abort(reason);
    const forwardAbort = () => fail(options.signal?.reason);
    const others: Promise<unknown>[] = [];
    const started = Date.now();
    const recruit = (done: number) => {
      const wanted = Math.min(
        threads - 1,
        pieces - 1,
        asNeeded ? workersWorthHaving(Date.now() - started, done) : Infinity,
      );
      while (others.length < wanted && workers?.hasRoom(threads)) {
        const assignment = { task: task.name, plan, index: others.length + 1, module, memory, job };
        others.push(workers.run(assignment, failure.signal).catch(fail));
      }
    };
    options.signal?.throwIfAborted();
    recruit(0);
    return async () => {
      if (options.signal?.aborted) forwardAbort();
      options.signal?.addEventListener("abort", forwardAbort);
      const work = afterEachSlice(task.run(this.ownThread(), plan), recruit);
      const first = await runInSlices(work, { ...options, signal: failure.signal }).catch(fail);
      const results = [first, ...(await Promise.all(others))];
      options.signal?.removeEventListener("abort", forwardAbort);
      failure.signal.throwIfAborted();
      return results as Result[];
    };
  }
}

function workersWorthHaving(elapsed: number, done: number): number {
  if (elapsed < TRIAL_MILLISECONDS || done >= 1) return 0;
  return Math.floor((elapsed * (1 - done)) / done / WORTH_A_WORKER_MILLISECONDS);
}

function* afterEachSlice<Result>(work: Work<Result>, hear: (done: number) => void): Work<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    hear(step.value);
    yield step.value;
  }
}
