import { isUtf8 } from "node:buffer";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { formatCount, InputError, LimitError, quote } from "@korak/core-ts";
import iconv from "iconv-lite";
import { type Entry, fromBufferPromise, type ZipFile } from "yauzl";
import { isClutter } from "./handed-in.ts";

const MOST_MIB = 512;
const MOST_ENTRIES = 20_000;
const INSTEAD = "unpack it yourself, and give the folder";
const TWICE = "is in the zip more than once; unpack the right one yourself";

/** macOS writes UTF-8 without saying so, and a Slovene Windows writes its DOS code page. */
const nameOf = ({ fileNameRaw }: Entry) =>
  iconv.decode(fileNameRaw, isUtf8(fileNameRaw) ? "utf-8" : "cp852").normalize();

/** No part leads out of the folder, whatever the name says. */
const partsOf = (name: string) => name.split(/[/\\]/).filter((part) => !["", ".", ".."].includes(part));
const isFolder = (name: string) => /[/\\]$/.test(name);

/** Only lists, so that a limit is met before anything is unpacked. */
async function list(file: string): Promise<{ zip: ZipFile; entries: Entry[] }> {
  const at = { location: { file } };
  const tooMuch = (what: string) => new LimitError(`the limit for a zip is ${what}; ${INSTEAD}`, at);
  const tooLarge = () => tooMuch(`${MOST_MIB} MiB, packed or unpacked`);
  if (statSync(file).size > MOST_MIB * 2 ** 20) throw tooLarge();
  try {
    const zip = await fromBufferPromise(readFileSync(file), { decodeStrings: false });
    if (zip.entryCount > MOST_ENTRIES) throw tooMuch(`${formatCount(MOST_ENTRIES)} files and folders`);
    const entries: Entry[] = [];
    let bytes = 0;
    for await (const entry of zip.eachEntry()) {
      entries.push(entry);
      if (!partsOf(nameOf(entry)).some(isClutter))
        bytes += Math.max(entry.compressedSize, entry.uncompressedSize);
    }
    if (bytes > MOST_MIB * 2 ** 20) throw tooLarge();
    return { zip, entries };
  } catch (error) {
    if (error instanceof LimitError) throw error;
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall) throw new InputError(`cannot be read (${code})`, at);
    throw new InputError(`this is no zip, or is damaged; download it again, or ${INSTEAD}`, at);
  }
}

/** The stream fails as soon as it gives more than the size that was listed. */
async function contentOf(zip: ZipFile, entry: Entry): Promise<{ bytes?: Buffer; obstacle?: string }> {
  if (!entry.canDecodeFileData())
    return { obstacle: "has a password or an unusual compression; unpack it yourself" };
  const bytes = await zip
    .openReadStreamPromise(entry)
    .then(buffer)
    .catch(() => undefined);
  return bytes && crc32(bytes) === entry.crc32
    ? { bytes }
    : { obstacle: "is damaged in the zip; download the zip again" };
}

/**
 * Writes a zip's files into an empty folder, and makes no links. A file that cannot be unpacked is left empty, and
 * its path is given back with the reason.
 */
export async function unpack(file: string, folder: string): Promise<Map<string, string>> {
  const { zip, entries } = await list(file);
  const unreadable = new Map<string, string>();
  for (const entry of entries) {
    const name = nameOf(entry);
    const parts = partsOf(name);
    const clutter = parts.findIndex(isClutter);
    const path = join(folder, ...(clutter < 0 ? parts : parts.slice(0, clutter)));
    const isFile = clutter < 0 && parts.length > 0 && !isFolder(name);
    const { bytes = "", obstacle } = isFile ? await contentOf(zip, entry) : {};
    try {
      mkdirSync(isFile ? dirname(path) : path, { recursive: true });
      if (isFile) writeFileSync(path, bytes, { flag: "wx" });
      if (obstacle) unreadable.set(path, obstacle);
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (code === "EEXIST" && syscall === "open") unreadable.set(path, TWICE);
      else
        throw new InputError(`cannot unpack ${quote(name)} into TMPDIR (${code}); ${INSTEAD}`, {
          location: { file },
        });
    }
  }
  return unreadable;
}
