import { readFile } from "node:fs/promises";
import {
  type ArrowBoard,
  type Compass,
  type Engine,
  InputError,
  KorakError,
  printable,
  RaceBoard,
  type RunOptions,
} from "@korak/core-ts";
import { OutsideCommand } from "../outside/command.ts";
import { excerpt, type Reply } from "../outside/reply.ts";
import type { Expectation } from "../protocol/expectation.ts";
import { type Answer, type Problem, solve } from "../protocol/problem.ts";
import type { Request } from "../protocol/request.ts";
import { OK, type Verdict } from "./report.ts";
import type { Sample } from "./rounds.ts";
import { timeCall } from "./time-call.ts";

export interface BenchEngine {
  engine: Engine;
  /** Reads a plain-text board the way that the engine's users would. */
  loadArrowBoard(path: string, options: RunOptions & { compass: Compass }): Promise<ArrowBoard>;
}

export interface RunSettings {
  compass: Compass;
  timeout: number;
  threads: number | undefined;
  signal: AbortSignal | undefined;
}

/** An engine or a command. Both get the same request, and the time of both includes reading its file. */
export interface Implementation {
  name: string;
  kind: "engine" | "command";
  ask(request: Request): Promise<Reply>;
  close?(): Promise<void>;
}

/** The time of a right answer, or what came in its place. */
export async function timeAnswer(
  implementation: Implementation,
  request: Request,
  { expected, mistakeIn }: Expectation,
): Promise<Sample | Verdict> {
  const reply = await implementation.ask(request);
  if (reply.kind === "unsupported") return { ...OK, status: "unsupported" };
  if (reply.kind !== "answer") return { status: reply.kind, note: reply.message, stderr: reply.stderr };
  const mistake = mistakeIn(reply.answer);
  if (mistake === undefined) return { ms: reply.ms };
  const note = `${mistake}; expected ${excerpt(JSON.stringify(expected))}, got ${excerpt(reply.line)}`;
  return { status: "wrong", note, stderr: reply.stderr };
}

function commandImplementation(command: string, { timeout, signal }: RunSettings): Implementation {
  const outside = new OutsideCommand(command, timeout, signal);
  return { name: command, kind: "command", ask: (it) => outside.ask(it), close: () => outside.close() };
}

export const TIMED_OUT = Symbol("timed out");

/** Runs work in this process under the timeout. */
export async function withinTimeout<Result>(
  { timeout, signal }: RunSettings,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | typeof TIMED_OUT> {
  signal?.throwIfAborted();
  const limit = AbortSignal.timeout(Math.ceil(timeout * 1000));
  try {
    return await work(signal ? AbortSignal.any([signal, limit]) : limit);
  } catch (error) {
    signal?.throwIfAborted();
    if (limit.aborted) return TIMED_OUT;
    throw error;
  }
}

function engineImplementation(
  { engine, loadArrowBoard }: BenchEngine,
  settings: RunSettings,
): Implementation {
  const { compass, threads, timeout } = settings;

  async function answer(request: Request, signal: AbortSignal): Promise<Answer> {
    const { file = "", ...details } = request;
    const board = request.task.startsWith("arrows.")
      ? await loadArrowBoard(file, { compass, threads, signal })
      : new RaceBoard(JSON.parse(await readFile(file, "utf8")));
    return solve({ ...details, board } as Problem, engine, { threads, signal });
  }

  return {
    name: engine.name,
    kind: "engine",
    async ask(request) {
      try {
        const timed = await withinTimeout(settings, (signal) => timeCall(() => answer(request, signal)));
        const message = `gave no answer within ${timeout} s; raise --timeout`;
        if (timed === TIMED_OUT) return { kind: "hang", message, stderr: "" };
        const { result, ms } = timed;
        return { kind: "answer", answer: result, line: JSON.stringify(result), ms, stderr: "" };
      } catch (error) {
        settings.signal?.throwIfAborted();
        const message = error instanceof KorakError ? printable(error.message) : excerpt(String(error));
        return { kind: "crash", message: `failed: ${message}`, stderr: "" };
      }
    },
  };
}

/** Each has a name of its own. */
export function implementationsOf(
  engines: readonly BenchEngine[],
  commands: readonly string[],
  settings: RunSettings,
) {
  const all = [
    ...engines.map((it) => engineImplementation(it, settings)),
    ...commands.map((it) => commandImplementation(it, settings)),
  ];
  if (all.length === 0)
    throw new InputError("there is nothing to time; give --with, or leave out --no-engines");
  return all.map((it, at) => {
    const copies = all.slice(0, at + 1).filter(({ name }) => name === it.name).length;
    return { ...it, name: copies > 1 ? `${it.name} (${copies})` : it.name };
  });
}
