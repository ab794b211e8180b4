import { readFile } from "node:fs/promises";
import {
  type ArrowBoard,
  type Compass,
  type Engine,
  KorakError,
  printable,
  RaceBoard,
  type RunOptions,
} from "@korak/core-ts";
import { OutsideCommand } from "../outside/command.ts";
import { excerpt, type Reply } from "../outside/reply.ts";
import { type Problem, solve } from "../protocol/problem.ts";
import type { Request } from "../protocol/request.ts";

export interface BenchEngine {
  engine: Engine;
  /** Reads a plain-text board the way that the engine's users would. */
  loadArrowBoard(path: string, options: RunOptions & { compass: Compass }): Promise<ArrowBoard>;
}

/** With `start`, loading the engine counts toward its start-up. */
export type BenchEngineSource = BenchEngine | { name: string; start(): Promise<BenchEngine> };

export interface RunSettings {
  compass: Compass;
  timeout: number;
  threads: number | undefined;
  signal: AbortSignal | undefined;
}

/** An engine or a command. Both get the same request, and both read its file on the clock. */
export interface Contestant {
  name: string;
  kind: "engine" | "command";
  ask(request: Request): Promise<Reply>;
  close?(): Promise<void>;
}

export function commandContestant(command: string, { timeout, signal }: RunSettings): Contestant {
  const outside = new OutsideCommand(command, timeout, signal);
  return {
    name: command,
    kind: "command",
    ask: (request) => outside.ask(request),
    close: () => outside.close(),
  };
}

export const TIMED_OUT = Symbol("timed out");

/** Runs work in this process under the timeout. */
export async function withinTimeout<Result>(
  { timeout, signal }: RunSettings,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | typeof TIMED_OUT> {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, timeout * 1000);
  signal?.addEventListener("abort", abort);
  try {
    return await work(controller.signal);
  } catch (error) {
    signal?.throwIfAborted();
    if (controller.signal.aborted) return TIMED_OUT;
    throw error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

export function engineContestant(source: BenchEngineSource, settings: RunSettings): Contestant {
  const { compass, threads, timeout } = settings;
  let started: BenchEngine | undefined;

  async function answer(request: Request, signal: AbortSignal): Promise<Reply> {
    started ??= "start" in source ? await source.start() : source;
    const askedAt = performance.now();
    const { file = "", ...details } = request;
    const board = request.task.startsWith("arrows.")
      ? await started.loadArrowBoard(file, { compass, threads, signal })
      : new RaceBoard(JSON.parse(await readFile(file, "utf8")));
    const solved = await solve({ ...details, board } as Problem, started.engine, { threads, signal });
    const ms = performance.now() - askedAt;
    return { kind: "answer", answer: solved, line: JSON.stringify(solved), ms, stderr: "" };
  }

  return {
    name: "start" in source ? source.name : source.engine.name,
    kind: "engine",
    async ask(request) {
      try {
        const reply = await withinTimeout(settings, (signal) => answer(request, signal));
        if (reply !== TIMED_OUT) return reply;
        return { kind: "hang", message: `gave no answer within ${timeout} s; raise --timeout`, stderr: "" };
      } catch (error) {
        settings.signal?.throwIfAborted();
        const message = error instanceof KorakError ? printable(error.message) : excerpt(String(error));
        return { kind: "crash", message: `failed: ${message}`, stderr: "" };
      }
    },
  };
}
