import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readFileSync,
  readSync,
  type Stats,
  statSync,
} from "node:fs";
import { InputError } from "@korak/core-ts";
import { beginsLikeVrt, VRT_HEAD_BYTES } from "../input/binary.ts";
import { binaryFormatOf } from "../raster/sniff.ts";
import type { ByteStore } from "../raster/store.ts";
import { errorCode, fileError } from "./errors.ts";

export interface FileStore extends ByteStore {
  /** What the file was like when it was opened. */
  opened: Stats;
  descriptor: number;
  close(): void;
}

const LARGEST_READ = 1 << 30;

/**
 * Opens a regular file, to be read in several passes. Reading fails once the file has changed, also since
 * an `earlier` opening.
 */
export function openFileStore(path: string, earlier?: Stats): FileStore {
  const invalid = (reason: string) => new InputError(reason, { location: { file: path } });
  const guarded = <Result>(call: () => Result): Result => {
    try {
      return call();
    } catch (error) {
      throw fileError(error, "read", path);
    }
  };
  // A pipe must not block the opening.
  let descriptor: number | undefined = guarded(() =>
    openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0)),
  );
  const close = () => {
    if (descriptor !== undefined) closeSync(descriptor);
    descriptor = undefined;
  };
  const now = fstatSync(descriptor);
  const opened = earlier ?? now;
  if (!now.isFile()) {
    close();
    throw invalid(
      `cannot read the file: it is ${now.isDirectory() ? "a folder" : "a pipe or a device"}, not a file`,
    );
  }
  const read = (offset: number, into: Uint8Array) => {
    if (descriptor === undefined) throw new Error(`${path} is read after it was closed`);
    let done = 0;
    for (let got = 1; got > 0 && done < into.length; done += got) {
      got = readSync(descriptor, into, done, Math.min(LARGEST_READ, into.length - done), offset + done);
    }
    const { size, mtimeMs, ino } = fstatSync(descriptor);
    if (done < into.length || size !== opened.size || mtimeMs !== opened.mtimeMs || ino !== opened.ino) {
      throw invalid("the file changed while it was read; try again once it is complete");
    }
  };
  return {
    size: opened.size,
    opened,
    descriptor,
    read: (offset, into) => guarded(() => read(offset, into)),
    close,
  };
}

/** The file, if it is a regular one. Any trouble is left to its reader, and a pipe, whose data would be lost, is not touched. */
export function regularFileAt(path: string): FileStore | undefined {
  try {
    return path !== "-" && statSync(path).isFile() ? openFileStore(path) : undefined;
  } catch {
    return undefined;
  }
}

/** A folder or a GDAL .vrt is a mosaic. */
export function kindOfPath(path: string): "mosaic" | "binary raster" | "other" {
  const store = regularFileAt(path);
  if (!store) return path !== "-" && existsSync(path) && statSync(path).isDirectory() ? "mosaic" : "other";
  try {
    const head = new Uint8Array(Math.min(store.size, VRT_HEAD_BYTES));
    store.read(0, head);
    return binaryFormatOf(head) ? "binary raster" : beginsLikeVrt(head) ? "mosaic" : "other";
  } finally {
    store.close();
  }
}

/** Side files are small, and so is a mask, since it packs well. */
export function readSideFile(path: string): Uint8Array | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined;
  } catch (error) {
    if (errorCode(error) === "ENAMETOOLONG") return undefined;
    throw fileError(error, "read", path);
  }
}
