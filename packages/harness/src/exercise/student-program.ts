// Our side of the adapters in adapters/. They take one JSON request a line:
//
//   {names, loadSeconds}                        load the file → {defined, faults}, or {fatal}
//   {calls, seconds, loadSeconds, mostItems,    run lines → {outcomes}, up to the first fault, or as many as
//    fresh, data}                               take a moment. `fresh` loads the file anew first, and `data`
//                                               is a JSON file with the variables `plosca` and `zacetki`
import { type Launch, RunningCommand } from "../outside/running-command.ts";
import type { CallFault } from "./faults.ts";
import { NAMES, type Name } from "./names.ts";
import type { Value } from "./question.ts";

export type Loaded = { defined: Name[]; faults: CallFault[] } | { fatal: CallFault };
/** `text` is the value as its own language prints it. */
export type CallResult = { value: Value; text: string; ms: number } | CallFault;

export interface CallOptions {
  seconds: number;
  mostItems: number;
  fresh?: boolean;
  data?: string;
}

/** An adapter stops a call by itself, at the latest after three times its limit. Past this deadline it is killed. */
const deadlineFor = (seconds: number) => 3 * seconds + 2;

/** A student's file in a process of its own, which starts again after whatever ends it. */
export class StudentProgram {
  readonly #launch: Launch;
  readonly #loadSeconds: number;
  readonly #signal: AbortSignal | undefined;
  #running: RunningCommand | undefined;
  #loadMs = 0;

  constructor(launch: Launch, loadSeconds: number, signal: AbortSignal | undefined) {
    this.#launch = launch;
    this.#loadSeconds = loadSeconds;
    this.#signal = signal;
  }

  async load(): Promise<Loaded> {
    const started = performance.now();
    this.#running = new RunningCommand(this.#launch);
    const answer = await this.#ask<Loaded>(
      { names: NAMES },
      deadlineFor(this.#loadSeconds) + this.#loadSeconds,
    );
    this.#loadMs = performance.now() - started;
    if ("defined" in answer) return answer;
    await this.close();
    return "fatal" in answer ? answer : { fatal: answer };
  }

  /** The outcomes of the first calls, at least one. */
  async call(calls: string[][], options: CallOptions): Promise<CallResult[]> {
    const fresh = Boolean(options.fresh && this.#running);
    const loaded = this.#running ? undefined : await this.load();
    if (loaded && "fatal" in loaded) return [loaded.fatal];
    const seconds = deadlineFor(options.seconds) + (fresh ? deadlineFor(this.#loadMs / 1000) : 0);
    // Describing a large value takes time of its own.
    const extra = options.mostItems / 100_000;
    const answer = await this.#ask<{ outcomes: CallResult[] }>({ ...options, calls, fresh }, seconds + extra);
    if ("outcomes" in answer) {
      // What filled the memory may still hold it.
      if (answer.outcomes.some((it) => "kind" in it && it.kind === "memory")) await this.close();
      return answer.outcomes;
    }
    if (calls.length === 1) return [answer];
    // Which of them ended it shows only one at a time.
    const outcomes: CallResult[] = [];
    for (const statements of calls) {
      outcomes.push(...(await this.call([statements], { ...options, fresh: false })));
      if ("kind" in outcomes[outcomes.length - 1]) break;
    }
    return outcomes;
  }

  async close(): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    await running?.stop(false);
  }

  async #ask<Answer extends object>(request: object, seconds: number): Promise<Answer | CallFault> {
    this.#signal?.throwIfAborted();
    const running = this.#running as RunningCommand;
    const line = JSON.stringify({ ...request, loadSeconds: this.#loadSeconds });
    const reply = await running.exchange(line, Math.min(seconds, 2e6), this.#signal);
    if (reply.kind === "answer") return reply.answer as Answer;
    await this.close();
    if (/MemoryError|out of memory|invalid (array|table|size)/i.test(running.stderr))
      return { kind: "memory" };
    if (reply.kind === "hang") return { kind: "timeout" };
    if (reply.kind === "flood") return { kind: "endless" };
    return { kind: "crash", error: "message" in reply ? (reply.ending ?? reply.message) : "gave no answer" };
  }
}
