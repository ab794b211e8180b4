import { closeSync, constants, fstatSync, openSync, readSync, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { InputError, nextTurn, type RunOptions } from "@korak/core-ts";
import { fileError } from "./errors.ts";

type InputOptions = Pick<RunOptions, "signal" | "onProgress">;

const CHUNK_BYTES = 1 << 20;
const SMALLEST_READ = 1 << 12;

/** What messages call the input at `path`. */
export function inputName(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** The bytes of a file in fresh chunks, or of standard input for `-`. Nothing is opened until they are read. */
export async function* openInput(path: string, options: InputOptions = {}): AsyncIterable<Uint8Array> {
  const { signal } = options;
  signal?.throwIfAborted();
  try {
    if (path === "-" || path === "/dev/stdin") {
      // As a stream, a redirected folder would seem empty, and a change to a file would go unseen.
      const stats = fstatSync(0);
      const isStream = !stats.isFile() && !stats.isDirectory();
      yield* isStream ? streamChunks(process.stdin, signal) : fileChunks(0, inputName(path), options);
    } else if (statSync(path).isFIFO()) {
      yield* streamChunks(await openPipe(path), signal);
    } else {
      const descriptor = openSync(path, "r");
      try {
        yield* fileChunks(descriptor, path, options);
      } finally {
        closeSync(descriptor);
      }
    }
  } catch (error) {
    signal?.throwIfAborted();
    throw fileError(error, "read", inputName(path));
  }
}

async function* fileChunks(
  descriptor: number,
  file: string,
  { signal, onProgress }: InputOptions,
): AsyncIterable<Uint8Array> {
  const requireUnchanged = changeCheck(descriptor, file);
  const { size } = fstatSync(descriptor);
  for (let done = 0; ; ) {
    const chunk = new Uint8Array(
      Math.min(CHUNK_BYTES, Math.max(size - done, size ? 1 : SMALLEST_READ, done - size)),
    );
    const length = readSync(descriptor, chunk);
    requireUnchanged();
    if (length === 0) return;
    yield chunk.subarray(0, length);
    done += length;
    if (size > 0) onProgress?.(Math.min(1, done / size));
    if (done >= CHUNK_BYTES) await nextTurn();
    signal?.throwIfAborted();
  }
}

/** A pipe is read through the event loop: a read that blocks a thread could not be aborted. */
async function openPipe(path: string): Promise<Readable> {
  const { Socket } = await import("node:net");
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  return new Socket({ fd, readable: true, writable: false });
}

async function* streamChunks(stream: Readable, signal: AbortSignal | undefined): AsyncIterable<Uint8Array> {
  const { addAbortSignal } = await import("node:stream");
  yield* signal ? addAbortSignal(signal, stream) : stream;
}

/**
 * Gives a check that throws once an open file has been written to. A file that is replaced by another
 * stays whole for its reader, and passes.
 */
function changeCheck(descriptor: number, file: string): () => void {
  const before = fstatSync(descriptor);
  return () => {
    const now = fstatSync(descriptor);
    if (!before.isFile() || (now.size === before.size && now.mtimeMs === before.mtimeMs)) return;
    throw new InputError("the file changed while it was read; try again when it is complete", {
      location: { file },
    });
  };
}
