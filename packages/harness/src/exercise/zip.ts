import { isUtf8 } from "node:buffer";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { formatCount, InputError, LimitError, quote } from "@korak/core-ts";
import { type UnzipFileInfo, unzipSync } from "fflate";
import iconv from "iconv-lite";
import { isClutter } from "./handed-in.ts";

const MOST_MIB = 512;
const MOST_ENTRIES = 20_000;
const [STORED, DEFLATED] = [0, 8];

/** macOS writes UTF-8 without saying so, and a Slovene Windows writes its DOS code page. */
const filenameDecoder = (name: Uint8Array) =>
  iconv.decode(Buffer.from(name), isUtf8(name) ? "utf-8" : "cp852");

/** No part leads out of the folder, whatever the name says. */
const partsOf = (name: string) => name.split(/[/\\]/).filter((part) => !["", ".", ".."].includes(part));
const isFolder = (name: string) => /[/\\]$/.test(name);
const TWICE = "is in the zip more than once; unpack the right one yourself";

function obstacleIn({ compression, size, originalSize }: UnzipFileInfo): string | undefined {
  const isPlain = compression === DEFLATED || (compression === STORED && size === originalSize);
  return isPlain ? undefined : "has a password or an unusual compression; unpack it yourself";
}

/**
 * Writes a zip's files into an empty folder, and makes no links. A file that cannot be unpacked is left empty, and
 * its path is given back with the reason.
 */
export function unpack(zip: string, folder: string): Map<string, string> {
  const at = { location: { file: zip } };
  const instead = "unpack it yourself, and give the folder";
  const tooMuch = (what: string) => new LimitError(`the limit for a zip is ${what}; ${instead}`, at);
  const tooLarge = () => tooMuch(`${MOST_MIB} MiB, packed or unpacked`);
  if (statSync(zip).size > MOST_MIB * 2 ** 20) throw tooLarge();

  const entries = new Map<string, string | undefined>();
  let [count, bytes] = [0, 0];
  const list = (entry: UnzipFileInfo) => {
    if (++count > MOST_ENTRIES) throw tooMuch(`${formatCount(MOST_ENTRIES)} files and folders`);
    entries.set(entry.name, entries.has(entry.name) ? TWICE : obstacleIn(entry));
    if (isWanted(entry)) bytes += Math.max(entry.size, entry.originalSize);
    if (bytes > MOST_MIB * 2 ** 20) throw tooLarge();
    return false;
  };
  const isWanted = ({ name }: UnzipFileInfo) => !entries.get(name) && !partsOf(name).some(isClutter);

  let contents: Record<string, Uint8Array>;
  try {
    const packed = readFileSync(zip);
    // The first pass only lists, so that a limit is met before anything is unpacked.
    unzipSync(packed, { filenameDecoder, filter: list });
    contents = unzipSync(packed, { filenameDecoder, filter: isWanted });
  } catch (error) {
    if (error instanceof LimitError) throw error;
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall) throw new InputError(`cannot be read (${code})`, at);
    throw new InputError(
      `this is no zip, or is damaged or has a password; download it again, or ${instead}`,
      at,
    );
  }

  const unreadable = new Map<string, string>();
  for (const [name, obstacle] of entries) {
    const parts = partsOf(name.normalize());
    const clutter = parts.findIndex(isClutter);
    const path = join(folder, ...(clutter < 0 ? parts : parts.slice(0, clutter)));
    const isFile = clutter < 0 && parts.length > 0 && !isFolder(name);
    try {
      mkdirSync(isFile ? dirname(path) : path, { recursive: true });
      if (isFile) writeFileSync(path, contents[name] ?? "", { flag: "wx" });
      if (isFile && obstacle) unreadable.set(path, obstacle);
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (code === "EEXIST" && syscall === "open") unreadable.set(path, TWICE);
      else throw new InputError(`cannot unpack ${quote(name)} into TMPDIR (${code}); ${instead}`, at);
    }
  }
  return unreadable;
}
