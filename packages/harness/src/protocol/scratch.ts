import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { InputError, printable } from "@korak/core-ts";

/** A temporary folder for the boards that requests name. It goes away even if the process exits early. */
export class ScratchFolder {
  readonly #path: string;
  #files = 0;

  constructor() {
    try {
      this.#path = mkdtempSync(resolve(tmpdir(), "korak-"));
    } catch (error) {
      throw scratchError(error);
    }
    process.on("exit", this.remove);
  }

  /** Never the same path twice, since an implementation may remember boards by their path. */
  newPath(name: string): string {
    return join(this.#path, `${++this.#files}-${name}`);
  }

  readonly remove = (): void => {
    rmSync(this.#path, { recursive: true, force: true });
    process.off("exit", this.remove);
  };
}

/** Turns the system's refusal to write a temporary file into advice, and leaves other errors alone. */
export function scratchError(error: unknown): unknown {
  if (!(error instanceof Error && "syscall" in error)) return error;
  return new InputError(
    `cannot write a temporary file (${printable(error.message)}); set TMPDIR to a folder with room`,
  );
}
