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
  type Stats,
  statSync,
  writeSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, nextTurn, Pauses } from "@korak/core-ts";
import type { Piece } from "../raster/pieces.ts";
import { errorCode, fileError } from "./errors.ts";

type Chunk = Uint8Array | string;
type Content = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;
type FileContent = Content | AsyncIterable<Piece>;

const LARGEST_WRITE = 1 << 20;
const RETRY_MILLISECONDS = 2;

/**
 * Writes a file that appears whole or not at all. A symbolic link is followed, and a device or a pipe
 * is written straight through. A piece `{ at, bytes }` goes to that offset, which a pipe refuses.
 */
export async function writeFileAtomically(
  path: string,
  content: FileContent,
  { signal }: { signal?: AbortSignal | undefined } = {},
): Promise<void> {
  signal?.throwIfAborted();
  try {
    const inherited = inheritedDescriptor(path);
    if (inherited !== undefined) return await writeAll(inherited, content, signal, false);
    const existing = existingAt(path);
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

/** Throws what writing to `path` would, as far as is known without a trial file, which Ctrl-C could leave behind. */
export function requireWritable(path: string): void {
  try {
    if (inheritedDescriptor(path) !== undefined) return;
    const existing = existingAt(path);
    if (existing && !existing.isFile()) return;
    accessSync(`${dirname(followLinks(path))}/.`, constants.W_OK);
  } catch (error) {
    throw fileError(error, "write", path);
  }
}

/** Standard output may itself be a file that the shell holds open, so it is never replaced. */
function inheritedDescriptor(path: string): number | undefined {
  const named = /^\/(?:dev\/(?:(stdout)|(stderr))|(?:dev|proc\/self)\/fd\/(\d+))$/.exec(path);
  return named ? (named[1] ? 1 : Number(named[3] ?? 2)) : undefined;
}

/** What is at `path` now, if that may be written to. */
function existingAt(path: string): Stats | undefined {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
  if (existing) accessSync(path, constants.W_OK);
  else if (!/[^/\\]$/.test(path)) {
    throw new InputError("cannot write the file: the path needs a file name", { location: { file: path } });
  }
  return existing;
}

function temporaryBeside(path: string): string {
  const unique = Math.random().toString(36).slice(2);
  return join(dirname(path), `.${basename(path).slice(0, 40)}.${unique}.tmp`);
}

/** Unlike `realpath`, this also follows a link to a file that is not there yet. */
function followLinks(path: string): string {
  let target = path;
  while (lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) {
    target = resolve(realpathSync(dirname(target)), readlinkSync(target));
  }
  return target;
}

async function replaceFile(
  path: string,
  mode: number | undefined,
  content: FileContent,
  signal?: AbortSignal,
) {
  const temporary = temporaryBeside(path);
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
    // A Ctrl-C during the last writes is heard when the event loop polls, which the first turn may be past.
    await nextTurn();
    await nextTurn();
    signal?.throwIfAborted();
    renameSync(temporary, path);
  } finally {
    process.off("exit", discard);
    discard();
  }
}

const notContent = () => new InputError("the content to write must be text, bytes, or an iterable of those");

async function writeAll(
  descriptor: number,
  content: FileContent,
  signal?: AbortSignal,
  maySeek = true,
): Promise<void> {
  const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  if (!(Symbol.asyncIterator in Object(pieces) || Symbol.iterator in Object(pieces))) throw notContent();
  const pauses = new Pauses({ signal });
  for await (const piece of pieces) {
    const { at, bytes } = placeOf(piece);
    if (at !== undefined && !maySeek) throw Object.assign(new Error(), { code: "ESPIPE" });
    for (let from = 0; from < bytes.length; ) {
      const length = Math.min(LARGEST_WRITE, bytes.length - from);
      const position = at === undefined ? null : at + from;
      from += await patiently(() => writeSync(descriptor, bytes, from, length, position), "EAGAIN", signal);
      if (pauses.isDue) await pauses.take(0);
    }
  }
}

function placeOf(piece: Chunk | Piece): { at?: number; bytes: Uint8Array } {
  if (typeof piece === "string") return { bytes: Buffer.from(piece) };
  if (piece instanceof Uint8Array) return { bytes: piece };
  if (piece?.bytes instanceof Uint8Array && Number.isSafeInteger(piece.at) && piece.at >= 0) return piece;
  throw notContent();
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
