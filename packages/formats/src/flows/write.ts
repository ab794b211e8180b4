// Planes and boards as raster files.
import {
  type ArrowBoard,
  type Block,
  DIRECTION_BITS,
  DIRECTION_MASK,
  DIRECTIONS,
  describePlace,
  InputError,
  type Moves,
  NO_DATA,
  PIT,
  type Plane,
} from "@korak/core-ts";
import { type PlaneFormat, RASTER_OUTPUTS } from "../raster/outputs.ts";
import type { Piece } from "../raster/pieces.ts";
import type { RasterLayout } from "../raster/raster.ts";
import { ARRAYS, narrowestType, sizeOf, type Values, type ValueType } from "../raster/values.ts";
import { writeRaster } from "../raster/write.ts";
import { requireRoomForBand, wholeBands } from "./bands.ts";
import { CLOCKWISE, type Encoding, southFirst } from "./encodings.ts";

export interface FileKind {
  format: PlaneFormat;
  compress?: RasterLayout["compress"];
  threads?: number | undefined;
  memory?: number | undefined;
}

type Grid = Pick<ArrowBoard, "width" | "height" | "georeference"> & Partial<Pick<ArrowBoard, "source">>;

export function gridFile(
  board: Grid,
  { format, compress, threads, memory }: FileKind,
  content: Pick<RasterLayout, "type" | "noData" | "isList" | "coding">,
  blocks: AsyncIterable<Block<Values | Plane>>,
): AsyncIterable<Piece> {
  const { width, height, georeference } = board;
  const isByRows = RASTER_OUTPUTS[format].isByRows && height > 1;
  if (isByRows) requireRoomForBand(board, sizeOf(content.type), memory);
  const layout = { width, height, georeference, compress, ...content };
  return writeRaster(format, layout, isByRows ? wholeBands(width, blocks) : blocks, { threads });
}

/** A board's moves as the codes of an encoding. */
export function codeFile(
  board: ArrowBoard,
  kind: FileKind,
  encoding: Encoding,
  blocks: AsyncIterable<Block<Moves>>,
): AsyncIterable<Piece> {
  // North keeps its meaning, unless the map itself has it at the top.
  const isNorthUp = (board.georeference?.transform[5] ?? 0) < 0;
  const firstRow = isNorthUp ? "north" : (board.traits.firstRow ?? "north");
  const [codes] = (firstRow === "south" ? southFirst(encoding) : encoding).codes;
  const { hasTag } = RASTER_OUTPUTS[kind.format];
  const mayHaveHoles =
    typeof board.source === "function" ||
    board.moves.includes(board.moves instanceof Int8Array ? NO_DATA : NO_DATA >>> 0);
  const spare = [255, -9999, -9998].find((value) => !codes.includes(value)) ?? Number.NaN;
  // With neither a code nor a tag for it, only NaN says no data to every reader.
  const noData = encoding.noData[0] ?? (!mayHaveHoles ? undefined : hasTag ? spare : Number.NaN);
  const used = [...codes, 0, noData ?? 0];
  // Signed bytes are new to GDAL.
  const whole = (): ValueType => narrowestType(Math.min(...used), Math.max(...used, 128));
  const type = Number.isNaN(noData) ? "float32" : whole();

  const codeOf = new Map<number, number | undefined>(
    CLOCKWISE.map((direction, at) => [(1 << DIRECTION_BITS) | direction, codes[at]]),
  );
  codeOf.set(PIT, encoding.pits[0]).set(NO_DATA, noData);
  const table = Array.from({ length: 18 }, (_, at) => codeOf.get(at + NO_DATA));
  async function* encoded() {
    let room: Values | undefined;
    for await (const { window, values: moves } of blocks) {
      if (!room || room.length < moves.length) room = new ARRAYS[type](moves.length);
      const failed = lookUp(moves, table, room);
      if (failed >= 0) {
        const { left, top, columns } = window;
        throw noCodeFor(
          moves[failed],
          encoding,
          describePlace(board, [left + (failed % columns), top + Math.floor(failed / columns)]),
        );
      }
      yield { window, values: room };
    }
  }
  return gridFile(board, kind, { type, noData, coding: { encoding: encoding.name, firstRow } }, encoded());
}

/** Returns the place of the first move that has no code, or −1. */
function lookUp(moves: Moves, table: (number | undefined)[], into: Values): number {
  for (let at = 0; at < moves.length; at++) {
    const code = table[(moves[at] | 0) - NO_DATA];
    if (code === undefined) return at;
    into[at] = code;
  }
  return -1;
}

function noCodeFor(move: number, { name }: Encoding, place: string): InputError {
  if ((move | 0) === PIT)
    return new InputError(`${place} is a pit, and the encoding ${name} has none; give another { to }`);
  return new InputError(
    `${place} moves ${move >>> DIRECTION_BITS} cells ${DIRECTIONS[move & DIRECTION_MASK]}, but in a raster every cell points to a neighbour; give { to: "successors" }`,
  );
}
