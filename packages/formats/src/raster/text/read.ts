import { copyShared, formatCount, LIMITS } from "@korak/core-ts";
import { peek, textChunks } from "../../input/source.ts";
import { assignmentIn } from "../../input/syntax.ts";
import { linesOf, warn } from "../../input/text.ts";
import type { RasterFile } from "../file.ts";
import { createRaster, type StoredRaster } from "../raster.ts";
import { RASTER_HEAD_BYTES, rasterFormatOf } from "../sniff.ts";
import { AscCells, readAscHeader } from "./asc.ts";
import { Brackets, Lines } from "./bare.ts";
import { Collector } from "./collector.ts";
import { NumberScanner } from "./scanner.ts";

const CHUNK_BYTES = 1 << 20;

/** Reads an ASCII grid or bare numbers into memory. */
export async function openText(file: RasterFile): Promise<StoredRaster> {
  const text = textChunks(chunksOf(file), file.options);
  try {
    const [head, chunks] = await peek(text, RASTER_HEAD_BYTES);
    const start = new TextDecoder().decode(head);
    const header = rasterFormatOf(head) === "asc" ? readAscHeader(file, start) : undefined;
    const listOffset = header ? undefined : findList(start);
    const [scanner, numbers] = [new NumberScanner(file.options.file), new Collector()];
    const grid = header
      ? new AscCells(scanner, numbers, header)
      : new (listOffset === undefined ? Lines : Brackets)(scanner, numbers);
    const check = () => {
      if (Math.max(numbers.count, grid.width * grid.height) <= LIMITS.cells) return;
      throw file.tooLarge(
        `text is held in memory, and this is past its limit of ${formatCount(LIMITS.cells)} numbers`,
      );
    };
    await scanner.scan(chunks, header?.offset ?? listOffset ?? 0, grid, check);
    if (numbers.count === 0) throw file.invalid("there are no numbers");

    const { type, values: all } = numbers.finish();
    const { isList } = grid;
    const [width, rows] = isList && grid instanceof Brackets ? [all.length, 1] : [grid.width, grid.height];
    // pandas writes the columns' numbers above a table.
    const hasHeader =
      grid instanceof Lines && !isList && width > 2 && all.subarray(0, width).every((it, x) => it === x);
    if (hasHeader)
      warn(file.options, "0, 1, 2, … was read as the columns' numbers; if it is a row, write those above it");
    const [height, values] = hasHeader ? [rows - 1, all.subarray(width)] : [rows, all];
    const whole = { window: { left: 0, top: 0, columns: width, rows: height }, values };
    const [format, block] = [header ? "asc" : "numbers", { columns: 1, rows: 1 }] as const;
    const { noData, georeference, scale } = header ?? {};
    const facts = { format, width, height, type, isList, hasHeader, noData, georeference, block };
    return { ...createRaster(facts, (window, values) => copyShared(whole, { window, values })), scale };
  } finally {
    await text.return();
  }
}

function* chunksOf(file: RasterFile): Iterable<Uint8Array> {
  for (let at = 0; at < file.store.size; at += CHUNK_BYTES) {
    yield file.bytes(at, Math.min(CHUNK_BYTES, file.store.size - at), "the text");
  }
}

/** The offset of the bracket that opens the text, after any comments and any `name = np.array(`. */
function findList(head: string): number | undefined {
  for (const { text, offset } of linesOf(head)) {
    if (/^\s*([#`]|$)/.test(text)) continue;
    const at = offset + assignmentIn(text).valueAt;
    return /^\s*[[(]/.test(head.slice(at)) ? new TextEncoder().encode(head.slice(0, at)).length : undefined;
  }
  return undefined;
}
