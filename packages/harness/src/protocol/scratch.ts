import { mkdtempSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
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

  /** Gives the path, which is never the same twice, since an implementation may remember boards by their path. */
  async write(name: string, content: string | Iterable<Uint8Array>, signal?: AbortSignal): Promise<string> {
    const path = join(this.#path, `${++this.#files}-${name}`);
    await writeFile(path, content, { signal }).catch((error) => {
      signal?.throwIfAborted();
      throw scratchError(error);
    });
    return path;
  }

  /** Gives the path of a new, empty folder. */
  folder(): string {
    return mkdtempSync(join(this.#path, "folder-"));
  }

  readonly remove = (): void => {
    rmSync(this.#path, { recursive: true, force: true });
    process.off("exit", this.remove);
  };
}

/** Turns the system's refusal to write a temporary file into advice, and leaves other errors alone. */
function scratchError(error: unknown): unknown {
  if (!(error instanceof Error && "syscall" in error)) return error;
  return new InputError(
    `cannot write a temporary file (${printable(error.message)}); set TMPDIR to a folder with room`,
  );
}
