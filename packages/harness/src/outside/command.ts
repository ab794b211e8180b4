import { InputError, quote } from "@korak/core-ts";
import type { Request } from "../protocol/request.ts";
import type { Reply } from "./reply.ts";
import { RunningCommand } from "./running-command.ts";

/** An outside implementation. It starts at the first request, and again only after a fault. */
export class OutsideCommand {
  /** Whether it has ever followed the protocol. */
  hasReplied = false;
  readonly #command: string;
  readonly #timeout: number;
  readonly #signal: AbortSignal | undefined;
  #running: RunningCommand | undefined;

  constructor(command: string, timeout: number, signal: AbortSignal | undefined) {
    if (typeof command !== "string" || command.trim() === "" || command.includes("\0")) {
      throw new InputError(`${quote(command)} is not a command; give one such as --with "python3 mine.py"`);
    }
    this.#command = command;
    this.#timeout = timeout;
    this.#signal = signal;
  }

  async ask(request: Request): Promise<Reply> {
    this.#signal?.throwIfAborted();
    this.#running ??= new RunningCommand(this.#command);
    const running = this.#running;
    const outcome = await running.exchange(JSON.stringify(request), this.#timeout, this.#signal);
    // Its answers may now be out of step with the requests. Stopping it also drains its standard error.
    if ("message" in outcome) await this.#stop(false);
    else this.hasReplied = true;
    return { ...outcome, stderr: running.stderr };
  }

  processes(): number[] {
    return this.#running?.processes() ?? [];
  }

  close(): Promise<void> {
    return this.#stop(!this.#signal?.aborted);
  }

  async #stop(gently: boolean): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    await running?.stop(gently);
  }
}
