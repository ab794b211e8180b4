import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, nextTurn } from "@korak/core-ts";
import { errorCode, fileError } from "./errors.ts";

type Piece = Uint8Array | string;
type Content = Piece | Iterable<Piece> | AsyncIterable<Piece>;

const LARGEST_WRITE = 1 << 20;
const RETRY_MILLISECONDS = 2;

/**
 * Writes a file that appears whole or not at all. A symbolic link is followed, and a device or a pipe
 * is written straight through.
 */
export async function writeFileAtomically(
  path: string,
  content: Content,
  { signal }: { signal?: AbortSignal | undefined } = {},
): Promise<void> {
  signal?.throwIfAborted();
  try {
    // Standard output may itself be a file that the shell holds open, so it is never replaced.
    const inherited = /^\/(?:dev\/(?:(stdout)|(stderr))|(?:dev|proc\/self)\/fd\/(\d+))$/.exec(path);
    if (inherited) return await writeAll(inherited[1] ? 1 : Number(inherited[3] ?? 2), content, signal);
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing && !/[^/\\]$/.test(path)) {
      throw new InputError("cannot write the file: the path needs a file name", { location: { file: path } });
    }
    if (!existing || existing.isFile())
      return await replaceFile(followLinks(path), existing?.mode, content, signal);
    const flags = constants.O_WRONLY | (constants.O_NONBLOCK ?? 0);
    const descriptor = await patiently(
      () => openSync(path, flags),
      existing.isFIFO() ? "ENXIO" : "EAGAIN",
      signal,
    );
    await writeAll(descriptor, content, signal).finally(() => closeSync(descriptor));
  } catch (error) {
    throw fileError(error, "write", path);
  }
}

/** Unlike `realpath`, this also follows a link to a file that is not there yet. */
function followLinks(path: string): string {
  let target = path;
  while (lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) {
    target = resolve(realpathSync(dirname(target)), readlinkSync(target));
  }
  return target;
}

async function replaceFile(path: string, mode: number | undefined, content: Content, signal?: AbortSignal) {
  if (mode !== undefined) accessSync(path, constants.W_OK);
  const unique = Math.random().toString(36).slice(2);
  const temporary = join(dirname(path), `.${basename(path).slice(0, 40)}.${unique}.tmp`);
  const descriptor = openSync(temporary, "wx");
  const discard = () => rmSync(temporary, { force: true });
  process.once("exit", discard);
  try {
    try {
      if (mode !== undefined) fchmodSync(descriptor, mode & 0o777);
      await writeAll(descriptor, content, signal);
    } finally {
      closeSync(descriptor);
    }
    signal?.throwIfAborted();
    renameSync(temporary, path);
  } finally {
    process.off("exit", discard);
    discard();
  }
}

async function writeAll(descriptor: number, content: Content, signal?: AbortSignal): Promise<void> {
  const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  for await (const piece of pieces) {
    const bytes = typeof piece === "string" ? Buffer.from(piece) : piece;
    for (let from = 0; from < bytes.length; ) {
      const length = Math.min(LARGEST_WRITE, bytes.length - from);
      from += await patiently(() => writeSync(descriptor, bytes, from, length), "EAGAIN", signal);
      await nextTurn();
    }
  }
}

/** Repeats a call for as long as it fails with the code that means "not yet". */
async function patiently(call: () => number, notYet: string, signal?: AbortSignal): Promise<number> {
  for (;;) {
    signal?.throwIfAborted();
    try {
      return call();
    } catch (error) {
      if (errorCode(error) !== notYet) throw error;
    }
    await new Promise((wake) => setTimeout(wake, RETRY_MILLISECONDS));
  }
}
