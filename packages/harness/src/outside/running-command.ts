import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { printable } from "@korak/core-ts";
import { descendantsOf, HAS_PROCESS_GROUPS, killTree } from "./process-tree.ts";
import { endedFault, excerpt, type Fault, type Outcome, readLine } from "./reply.ts";

/** What a command may print for one request, on each of its two outputs. */
const MOST_OUTPUT_MIB = 16;
const STDERR_CHARACTERS_KEPT = 2000;
const STDERR_LINES_KEPT = 12;
/** How long a command gets to end by itself, and its pipes to run dry. */
const GRACE_MS = 300;

/** One run of a shell command. After a fault it is of no more use and must be stopped. */
export class RunningCommand {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<void>;
  #exited = false;
  #hasReplied = false;
  #fault: Fault | undefined;
  #waiting: ((outcome: Outcome) => void) | undefined;
  #askedAt = 0;
  #partialLine = "";
  #stderr = "";
  #printed = { output: 0, error: 0 };

  constructor(command: string) {
    const child = spawn(command, { shell: true, detached: HAS_PROCESS_GROUPS, windowsHide: true });
    this.#child = child;
    this.#closed = new Promise((resolve) => child.once("close", () => resolve()));
    process.on("exit", this.#kill);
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
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text) => this.#onOutput(text));
    child.stderr.setEncoding("utf8").on("data", (text) => this.#onError(text));
  }

  get stderr(): string {
    const lines = this.#stderr.trimEnd().split(/\r?\n/).slice(-STDERR_LINES_KEPT);
    return lines.map((line) => printable(line.replaceAll("\t", "  "))).join("\n");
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
      this.#child.stdin.write(`${line}\n`);
    });
  }

  /** Ends the command and all that it started. If `gently`, it first gets the end of its input. */
  async stop(gently: boolean): Promise<void> {
    const { pid, stdin, stdout, stderr } = this.#child;
    if (gently && pid !== undefined && !this.#exited) {
      // Listed now, because they can no longer be traced once their parent has gone.
      const descendants = descendantsOf(pid);
      stdin.end();
      await this.#closedOrGraceOver();
      killTree(pid, descendants);
    }
    this.#kill();
    await this.#closedOrGraceOver();
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
    process.off("exit", this.#kill);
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
