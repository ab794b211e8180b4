import { type ChildProcess, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { printable } from "@korak/core-ts";
import { descendantsOf, HAS_PROCESS_GROUPS, killTree } from "./process-tree.ts";
import { endedFault, excerpt, type Fault, type Outcome, readLine } from "./reply.ts";

/** What a command may print for one request, on each of its two outputs. */
const MOST_OUTPUT_MIB = 16;
const STDERR_CHARACTERS_KEPT = 2000;
/** Enough for Node's message above its stack trace. */
const STDERR_LINES_KEPT = 16;
/** How long a command gets to end by itself, and its pipes to run dry. */
const GRACE_MS = 300;

/** A program that takes requests on descriptor 3 and answers on 4. It has no standard input or output. */
export interface Launch {
  program: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

type Pipes = [requests: Writable, answers: Readable, errors: Readable];

function start(command: string | Launch): [ChildProcess, Pipes] {
  const options = { detached: HAS_PROCESS_GROUPS, windowsHide: true };
  if (typeof command === "string") {
    const child = spawn(command, { ...options, shell: true });
    return [child, [child.stdin, child.stdout, child.stderr]];
  }
  const { program, args, cwd, env } = command;
  const stdio = ["ignore", "ignore", "pipe", "pipe", "pipe"] as const;
  const child = spawn(program, args, { ...options, cwd, env, stdio: [...stdio] });
  return [child, [child.stdio[3], child.stdio[4], child.stderr] as Pipes];
}

/** How to kill each command that is running. One listener serves them all, however many run side by side. */
const KILLS = new Set<() => void>();

function killAll(): void {
  for (const kill of KILLS) kill();
}

/** One run of a shell command or a program. After a fault it is of no more use and must be stopped. */
export class RunningCommand {
  readonly #child: ChildProcess;
  readonly #pipes: Pipes;
  readonly #closed: Promise<void>;
  #exited = false;
  #hasReplied = false;
  #fault: Fault | undefined;
  #waiting: ((outcome: Outcome) => void) | undefined;
  #askedAt = 0;
  #partialLine = "";
  #stderr = "";
  #printed = { output: 0, error: 0 };

  constructor(command: string | Launch) {
    [this.#child, this.#pipes] = start(command);
    const child = this.#child;
    const [, answers, errors] = this.#pipes;
    this.#closed = new Promise((resolve) => child.once("close", () => resolve()));
    if (KILLS.size === 0) process.on("exit", killAll);
    KILLS.add(this.#kill);
    child.on("error", ({ message }) =>
      this.#fail({ kind: "not-found", message: `could not be started: ${printable(message)}` }),
    );
    child.on("exit", async (code, signal) => {
      // What it left running would hold its pipes open.
      this.#kill();
      this.#exited = true;
      await this.#closedOrGraceOver();
      this.#onOutput("\n");
      this.#fail(endedFault(code, signal, this.#hasReplied));
    });
    // A broken pipe shows as the command's exit or silence, which says more.
    for (const pipe of this.#pipes) pipe.on("error", () => {});
    answers.setEncoding("utf8").on("data", (text) => this.#onOutput(text));
    errors.setEncoding("utf8").on("data", (text) => this.#onError(text));
  }

  get stderr(): string {
    const lines = this.#stderr.trimEnd().split(/\r?\n/).slice(-STDERR_LINES_KEPT);
    return lines.map((line) => printable(line.replaceAll("\t", "  "))).join("\n");
  }

  /** Its own and all that it has started. */
  processes(): number[] {
    const { pid } = this.#child;
    return pid === undefined || this.#exited ? [] : [pid, ...descendantsOf(pid)];
  }

  /** Sends a line and waits for the next line or fault. An abort rejects. */
  exchange(line: string, timeout: number, signal: AbortSignal | undefined): Promise<Outcome> {
    if (this.#fault) return Promise.resolve(this.#fault);
    this.#stderr = "";
    this.#printed = { output: 0, error: 0 };
    return new Promise((resolve, reject) => {
      const message = `hung: no answer within ${timeout} s; end each answer with a newline and flush it, or raise --timeout`;
      const timer = setTimeout(() => this.#fail({ kind: "hang", message }), timeout * 1000);
      const stopWaiting = () => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", onAbort);
        this.#waiting = undefined;
      };
      const onAbort = () => {
        stopWaiting();
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", onAbort);
      this.#waiting = (outcome) => {
        stopWaiting();
        resolve(outcome);
      };
      this.#askedAt = performance.now();
      this.#pipes[0].write(`${line}\n`);
    });
  }

  /** Ends the command and all that it started. If `gently`, it first gets the end of its input. */
  async stop(gently: boolean): Promise<void> {
    const { pid } = this.#child;
    if (gently && pid !== undefined && !this.#exited) {
      // Listed now, because they can no longer be traced once their parent has gone.
      const descendants = descendantsOf(pid);
      this.#pipes[0].end();
      await this.#closedOrGraceOver();
      killTree(pid, descendants);
    }
    this.#kill();
    await this.#closedOrGraceOver();
    for (const pipe of this.#pipes) pipe.destroy();
    KILLS.delete(this.#kill);
    if (KILLS.size === 0) process.off("exit", killAll);
  }

  readonly #kill = (): void => {
    const { pid } = this.#child;
    if (pid !== undefined && !this.#exited) killTree(pid, descendantsOf(pid));
  };

  #closedOrGraceOver(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, GRACE_MS);
      this.#closed.then(resolve).then(() => clearTimeout(timer));
    });
  }

  #onOutput(text: string): void {
    if (this.#fault || this.#floods("output", text)) return;
    const ms = performance.now() - this.#askedAt;
    const pieces = text.split("\n");
    pieces[0] = this.#partialLine + pieces[0];
    this.#partialLine = pieces.pop() ?? "";
    const lines = pieces.map((line) => line.trim()).filter(Boolean);
    if (lines.length === 0) return;
    const outcome = readLine(lines[0], ms);
    const surplus = lines.at(this.#waiting ? 1 : 0);
    if ("message" in outcome) this.#fail(outcome);
    else if (surplus) {
      this.#fail({ kind: "flood", message: `printed more than one line for a request: ${excerpt(surplus)}` });
    } else {
      this.#hasReplied = true;
      this.#waiting?.(outcome);
    }
  }

  #onError(text: string): void {
    this.#stderr = (this.#stderr + text).slice(-STDERR_CHARACTERS_KEPT);
    this.#floods("error", text);
  }

  #floods(stream: "output" | "error", text: string): boolean {
    this.#printed[stream] += Buffer.byteLength(text);
    if (this.#printed[stream] <= MOST_OUTPUT_MIB * 2 ** 20) return false;
    const message = `flooded its standard ${stream}: over ${MOST_OUTPUT_MIB} MiB for one request`;
    this.#fail({ kind: "flood", message });
    return true;
  }

  #fail(fault: Fault): void {
    this.#fault ??= fault;
    this.#waiting?.(this.#fault);
  }
}
