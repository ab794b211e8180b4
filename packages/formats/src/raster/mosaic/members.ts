import { type Georeference, nextTurn, printable, type Window } from "@korak/core-ts";
import { beginsLikeVrt, VRT_HEAD_BYTES } from "../../input/binary.ts";
import { crsName, haveOneSystem } from "../../places/crs.ts";
import { RasterFile } from "../file.ts";
import type { MarkedRaster } from "../meaning.ts";
import { openStored } from "../open.ts";
import type { StoredRaster } from "../raster.ts";
import type { SideFileReader } from "../side-files.ts";
import { binaryFormatOf } from "../sniff.ts";
import type { ByteStore } from "../store.ts";
import { ChunkCache } from "../tiff/cache.ts";

/** Where the files of a mosaic come from. */
export interface Disk {
  /** A store whose every read, even of no bytes, fails if the file has changed since the first call. */
  storeAt(path: string): ByteStore;
  readSideFile: SideFileReader;
  /** Closes what is open. A later read opens it again. */
  release(): void;
}

/** A file of a mosaic. */
export interface Member extends StoredRaster {
  path: string;
}

/** A member in its place. */
export interface Placement {
  member: MarkedRaster & { path: string };
  window: Window;
  /** Its cells with no data hide those of earlier files, as a .vrt's do unless it names the source's mark or mask. */
  isOpaque?: boolean;
}

export interface Plan {
  width: number;
  height: number;
  georeference: Georeference | undefined;
  placements: Placement[];
  /** Whether a later file is drawn over an earlier one, as in a .vrt. Otherwise they must agree. */
  isLayered: boolean;
}

/** An open raster holds the places of all its chunks, so only the latest are kept. */
const MOST_OPEN = 64;
const FILES_BETWEEN_PAUSES = 64;

/** Reads the files of a mosaic, in memory that does not grow with their contents. */
export class Members {
  readonly #whole: RasterFile;
  readonly #disk: Disk;
  readonly #known = new Map<string, Member>();
  readonly #latest = new Map<string, Promise<StoredRaster>>();
  readonly #cache = new ChunkCache();
  readonly #warned = new Set<string>();

  constructor(whole: RasterFile, disk: Disk) {
    this.#whole = whole;
    this.#disk = disk;
  }

  async describe(path: string): Promise<Member> {
    const known = this.#known.get(path);
    if (known) return known;
    if ((this.#known.size + 1) % FILES_BETWEEN_PAUSES === 0) await nextTurn();
    this.#whole.options.signal?.throwIfAborted();
    const file = new RasterFile(this.#disk.storeAt(path), { file: path });
    const head = file.head(VRT_HEAD_BYTES);
    if (binaryFormatOf(head) !== "tiff") {
      if (beginsLikeVrt(head))
        throw this.#whole.unsupported(`a mosaic with a nested .vrt (${printable(path)})`);
      if (head.length === 0) throw file.damaged("it is empty");
      throw file.unsupported("a file of a mosaic that is not a GeoTIFF");
    }
    const { mask, parts: _, ...facts } = await this.#open(path);
    const member: Member = {
      ...facts,
      path,
      read: async (window, options) => (await this.#open(path)).read(window, options),
      mask:
        mask &&
        (async (window, signal) =>
          (await (await this.#open(path)).mask?.(window, signal)) ?? new Uint8Array()),
    };
    this.#known.set(path, member);
    return member;
  }

  release(): void {
    this.#disk.release();
  }

  #open(path: string): Promise<StoredRaster> {
    const store = this.#disk.storeAt(path);
    // A change is to be seen even if every chunk comes from the cache.
    store.read(0, new Uint8Array(0));
    const { onWarning, onWarningAt } = this.#whole.options;
    const options = { file: path, onWarning, onWarningAt, warned: this.#warned };
    const raster =
      this.#latest.get(path) ??
      openStored(new RasterFile(store, options), this.#disk.readSideFile, this.#cache);
    this.#latest.set(path, raster);
    const [oldest] = this.#latest.keys();
    if (this.#latest.size > MOST_OPEN) this.#latest.delete(oldest);
    return raster;
  }
}

export const namesOf = (...members: { path: string }[]) =>
  members.map(({ path }) => printable(path)).join(" and ");

/** The members must all have a place. */
export async function requireOneSystem(whole: RasterFile, [first, ...others]: Member[]): Promise<void> {
  const compared = new Set<string>();
  for (const other of others) {
    const [a, b] = [first, other].map(({ georeference }) => georeference as Georeference);
    const description = JSON.stringify(b.crs);
    if (compared.has(description)) continue;
    compared.add(description);
    if (!a.crs === !b.crs && (await haveOneSystem(a, b))) continue;
    throw whole.invalid(
      `${namesOf(first, other)} differ in their coordinate systems (${crsName(a.crs)} and ${crsName(b.crs)}); give only files of one grid`,
    );
  }
}
