// What `check` and `bench` put requests to: engines, commands and modules, all behind one face.
import { readFile } from "node:fs/promises";
import { type Compass, type Engine, InputError, KorakError, printable } from "@korak/core-ts";
import { timeCall } from "../bench/time-call.ts";
import {
  type Answer,
  canSolve,
  isRasterTask,
  LIBRARY,
  type Library,
  type Methods,
  methodsOf,
  type Problem,
  solve,
} from "../protocol/problem.ts";
import type { Request } from "../protocol/request.ts";
import { OutsideCommand } from "./command.ts";
import { importLibrary, importMethods } from "./module.ts";
import { excerpt, type Reply, readLine } from "./reply.ts";

export interface BenchEngine {
  engine: Engine;
  /** Reads a board the way that the engine's users would. */
  loadArrowBoard: Library["loadArrowBoard"];
}

/** A shell command, or a module's file. `library` is the URL of Korak's library as that module would import it. */
export type Contestant = { name?: string | undefined } & (
  | { command: string }
  | { module: string; library?: string }
);

export interface RunSettings {
  compass: Compass;
  timeout: number;
  threads: number | undefined;
  signal: AbortSignal | undefined;
}

/** All kinds get the same request, and the time of each includes reading its file. */
export interface Implementation {
  name: string;
  kind: "engine" | "command" | "module";
  ask(request: Request): Promise<Reply>;
  /** Whether it has ever followed the protocol. */
  hasReplied(): boolean;
  /** The processes that do its work. */
  processes(): number[];
  close(): Promise<void>;
}

export const TIMED_OUT = Symbol("timed out");

/** Runs work in this process under the timeout. Work that never lets the event loop turn cannot be stopped. */
export async function withinTimeout<Result>(
  { timeout, signal }: RunSettings,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | typeof TIMED_OUT> {
  signal?.throwIfAborted();
  const limit = new AbortController();
  const stop = () => limit.abort();
  const timer = setTimeout(stop, timeout * 1000);
  signal?.addEventListener("abort", stop);
  // A module need not heed the signal.
  const stopped = new Promise<never>((_, reject) => limit.signal.addEventListener("abort", reject));
  try {
    return await Promise.race([work(limit.signal), stopped]);
  } catch (error) {
    signal?.throwIfAborted();
    if (limit.signal.aborted) return TIMED_OUT;
    throw error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}

function inProcess(methods: Partial<Methods>, library: Library, settings: RunSettings) {
  const { compass, threads, timeout } = settings;

  async function answer(request: Request, signal: AbortSignal): Promise<Answer> {
    if (!canSolve(request.task, methods)) return { unsupported: true };
    const { file, tif, ...details } = request;
    const options = { threads, signal };
    let board: unknown;
    if (tif) board = await library.loadArrowBoard(tif, { ...options, encoding: "esri" });
    else if (file && request.task.startsWith("race."))
      board = new library.RaceBoard(JSON.parse(await readFile(file, "utf8")));
    else if (file) board = await library.loadArrowBoard(file, { ...options, compass });
    return solve({ ...details, board } as Problem, methods, options, library);
  }

  async function ask(request: Request): Promise<Reply> {
    try {
      const timed = await withinTimeout(settings, (signal) => timeCall(() => answer(request, signal)));
      const message = `gave no answer within ${timeout} s; raise --timeout`;
      if (timed === TIMED_OUT) return { kind: "hang", message, stderr: "" };
      // Through JSON, so that it is judged as a command's answer is.
      return { ...readLine(JSON.stringify(timed.result), timed.ms), stderr: "" };
    } catch (error) {
      settings.signal?.throwIfAborted();
      const message = error instanceof KorakError ? printable(error.message) : excerpt(String(error));
      return { kind: "crash", message: `failed: ${message}`, stderr: "" };
    }
  }

  return { ask, hasReplied: () => true, processes: () => [process.pid], close: async () => {} };
}

export async function implementationOf(
  contestant: Contestant,
  settings: RunSettings,
): Promise<Implementation> {
  if ("module" in contestant) {
    const { module, name = module, library } = contestant;
    const [methods, own] = [await importMethods(module), library ? await importLibrary(library) : LIBRARY];
    return { name, kind: "module", ...inProcess(methods, own, settings) };
  }
  const outside = new OutsideCommand(contestant.command, settings.timeout, settings.signal);
  return {
    name: contestant.name ?? contestant.command,
    kind: "command",
    ask: (request) => outside.ask(request),
    hasReplied: () => outside.hasReplied,
    processes: () => outside.processes(),
    close: () => outside.close(),
  };
}

/** Each has a name of its own. */
export async function implementationsOf(
  engines: readonly BenchEngine[],
  contestants: readonly Contestant[],
  settings: RunSettings,
): Promise<Implementation[]> {
  const all = engines.map(
    ({ engine, loadArrowBoard }): Implementation => ({
      name: engine.name,
      kind: "engine",
      ...inProcess(methodsOf(engine), { ...LIBRARY, loadArrowBoard }, settings),
    }),
  );
  for (const contestant of contestants) all.push(await implementationOf(contestant, settings));
  if (all.length === 0)
    throw new InputError("there is nothing to time; give --with, or leave out --no-engines");
  return all.map((it, at) => {
    const copies = all.slice(0, at + 1).filter(({ name }) => name === it.name).length;
    return { ...it, name: copies > 1 ? `${it.name} (${copies})` : it.name };
  });
}

/**
 * Whether the reply to a first, tiny request shows a command that has never heard of the task. One that answers the six
 * tasks of the games need not expect any other, and is then excused however it takes a raster.
 */
export function isUnknownTask({ kind }: Implementation, { task }: Request, reply: Reply): boolean {
  const isAnswer = reply.kind === "answer" && ("max" in reply.answer || "basins" in reply.answer);
  return kind === "command" && isRasterTask(task) && !isAnswer;
}
