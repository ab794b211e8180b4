import { existsSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { dirname, isAbsolute, join, sep } from "node:path";
import { printable } from "@korak/core-ts";
import type { ReadOptions } from "../input/source.ts";
import { warn } from "../input/text.ts";
import { RasterFile } from "../raster/file.ts";
import type { MeaningOptions } from "../raster/meaning.ts";
import { planFolder } from "../raster/mosaic/folder.ts";
import { joinMembers } from "../raster/mosaic/join.ts";
import { type Disk, type Member, Members, type Plan } from "../raster/mosaic/members.ts";
import { planVrt } from "../raster/mosaic/vrt.ts";
import type { Raster } from "../raster/raster.ts";
import { type ByteStore, storeOf } from "../raster/store.ts";
import { fileError } from "./errors.ts";
import { type FileStore, openFileStore, readSideFile } from "./store.ts";

export type MosaicOptions = ReadOptions & MeaningOptions;

/** By name, since the sidecars .ovr and .msk are TIFFs too. */
export const GEOTIFF_NAME = /\.(geo|g)?tiff?$/i;
const OTHER_RASTER = /\.(asc|bil|flt|img|map|nc|npy|sdat)$/i;
const PACKED_OR_PARTIAL = /(?<=\.tiff?)\.(gz|zip|part|crdownload)$/i;

/** A folder of adjoining GeoTIFFs, or a GDAL .vrt, as one raster. No file stays open between calls. */
export async function openMosaic(path: string, options: MosaicOptions = {}): Promise<Raster> {
  options.signal?.throwIfAborted();
  const disk = new OneFileAtATime();
  try {
    const isFolder = statSync(path).isDirectory();
    const store = isFolder ? storeOf(new Uint8Array(0)) : disk.storeAt(path);
    const whole = new RasterFile(store, { ...options, file: path });
    const members = new Members(whole, disk);
    const plan = await (isFolder ? readFolder : readVrt)(path, whole, members, options);
    const files = new Set(plan.placements.flatMap(({ member }) => [member.path, ...(member.files ?? [])]));
    return { ...joinMembers(whole, plan, members), files: [path, ...files] };
  } catch (error) {
    throw fileError(error, "read", path);
  } finally {
    disk.release();
  }
}

async function readFolder(
  path: string,
  folder: RasterFile,
  members: Members,
  options: MosaicOptions,
): Promise<Plan> {
  const names = readdirSync(path)
    .filter((name) => !name.startsWith("."))
    .sort();
  const found: Member[] = [];
  for (const name of names)
    if (GEOTIFF_NAME.test(name)) found.push(await members.describe(within(path, name)));
  if (found.length === 0) {
    if (names.some((name) => /^hdr\.adf$/i.test(name))) throw folder.unsupported("an ArcInfo grid");
    throw folder.invalid(
      "the folder has no GeoTIFF (.tif or .tiff) directly in it; give a file, or the folder that holds them",
    );
  }
  const missing = names.find(
    (name) => PACKED_OR_PARTIAL.test(name) && !names.includes(name.replace(PACKED_OR_PARTIAL, "")),
  );
  if (missing)
    throw folder.invalid(
      `${printable(missing)} would be a hole in the raster; unpack it, finish its download, or move it away`,
    );
  const other = names.find((name) => OTHER_RASTER.test(name));
  if (other)
    warn(folder.options, `only the folder's .tif and .tiff files are read, and not ${printable(other)}`);
  return planFolder(folder, found, options);
}

function readVrt(path: string, vrt: RasterFile, members: Members, options: MosaicOptions): Promise<Plan> {
  // As in GDAL, names are relative to the file itself, not to a link to it.
  const real = dirname(realpathSync.native(path));
  const folder = real === realpathSync.native(dirname(path)) ? dirname(path) : real;
  return planVrt(
    vrt,
    (name, isRelativeToVrt) => {
      const pathOf = (text: string) => (isRelativeToVrt && !isAbsolute(text) ? within(folder, text) : text);
      const isFromWindows = name.includes("\\") && !existsSync(pathOf(name));
      return members.describe(pathOf(isFromWindows ? name.replaceAll("\\", "/") : name));
    },
    options,
  );
}

/** `join` would cancel `..` against a folder that is a link. */
function within(folder: string, name: string): string {
  return `${folder}${name}`.includes("..") ? `${folder}${sep}${name}` : join(folder, name);
}

/** Reads are synchronous, so one descriptor serves any number of files. */
class OneFileAtATime implements Disk {
  readonly #opened = new Map<string, Stats>();
  #current: { path: string; store: FileStore } | undefined;

  storeAt(path: string): ByteStore {
    return { size: this.#open(path).size, read: (offset, into) => this.#open(path).read(offset, into) };
  }

  readSideFile = readSideFile;

  release(): void {
    this.#current?.store.close();
    this.#current = undefined;
  }

  #open(path: string): FileStore {
    if (this.#current?.path === path) return this.#current.store;
    this.release();
    const store = openFileStore(path, this.#opened.get(path));
    this.#opened.set(path, store.opened);
    this.#current = { path, store };
    return store;
  }
}
