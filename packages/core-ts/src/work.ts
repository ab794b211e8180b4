import { InputError, quote } from "./errors.ts";
import { LIMITS, requireOptions, requireWhole } from "./limits.ts";

export interface RunOptions {
  /** Stops the work; the call then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called now and then with the share of the work that is done, from 0 to 1. */
  onProgress?: ((fraction: number) => void) | undefined;
  /** By default as many cores as the job is big enough to use. The reference engine uses one. */
  threads?: number | undefined;
}

/** Checks the options that every long call shares, and rejects one that is aborted already. */
export function checkRunOptions(options: RunOptions & { onWarning?: unknown }): void {
  requireOptions(options);
  const { signal, threads } = options;
  if (threads !== undefined) requireWhole("the number of threads", threads, 1, LIMITS.threads);
  for (const name of ["onProgress", "onWarning"] as const) {
    if (options[name] == null || typeof options[name] === "function") continue;
    throw new InputError(`{ ${name} } must be a function, not ${quote(options[name])}`);
  }
  if (signal != null && typeof signal.throwIfAborted !== "function") {
    throw new InputError(`{ signal } must be an AbortSignal, not ${quote(signal)}`);
  }
  signal?.throwIfAborted();
}

/** A long computation that yields the share done after every few milliseconds of work. */
export type Work<Result> = Generator<number, Result, void>;

export function runToEnd<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const MILLISECONDS_BETWEEN_PAUSES = 25;

/** Pauses a long computation now and then, so that the event loop can deliver an abort. */
export class Pauses {
  private readonly options: RunOptions;
  private pausedAt = Date.now();

  constructor(options: RunOptions) {
    this.options = options;
  }

  get isDue(): boolean {
    return Date.now() - this.pausedAt >= MILLISECONDS_BETWEEN_PAUSES;
  }

  async take(done: number): Promise<void> {
    this.options.onProgress?.(done);
    await nextTurn();
    this.options.signal?.throwIfAborted();
    this.pausedAt = Date.now();
  }
}

export async function runInSlices<Result>(work: Work<Result>, options: RunOptions = {}): Promise<Result> {
  for (const pauses = new Pauses(options); ; ) {
    options.signal?.throwIfAborted();
    const step = work.next();
    if (step.done) return step.value;
    if (pauses.isDue) await pauses.take(step.value);
  }
}

/** Lets the event loop turn once. A timer would idle for up to 4 ms each time. */
export function nextTurn(): Promise<void> {
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
  return new Promise((resolve) => {
    if (setImmediate) return setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** The options for one part of a job, which reports its progress between `from` and `to`. */
export function withinProgress<Options extends RunOptions>(
  options: Options,
  from: number,
  to: number,
): Options {
  const { onProgress } = options;
  return onProgress
    ? { ...options, onProgress: (done: number) => onProgress(from + done * (to - from)) }
    : options;
}

/** Reports the progress of one stage as part of the whole, and never backwards. */
export function* between<Result>(from: number, to: number, work: Work<Result>): Work<Result> {
  for (let done = 0; ; ) {
    const slice = work.next();
    if (slice.done) return slice.value;
    done = Math.min(Math.max(done, slice.value), 1);
    yield from + done * (to - from);
  }
}
