import { type ArrowBoard, NO_DATA } from "@korak/core-ts";
import { partsIn, type Tiling, windowOfPart } from "./tiling.ts";

/** A flag for each tile that may have data. The gaps of a mosaic or a sparse file are known without reading them. */
export async function findLand(
  board: ArrowBoard,
  tiles: Tiling,
  signal: AbortSignal | undefined,
): Promise<Uint8Array> {
  const land = new Uint8Array(tiles.count);
  const parts = board.traits.parts?.();
  if (!parts) return land.fill(1);
  for (const part of parts) for (const tile of partsIn(tiles, part)) land[tile] = 1;
  const gap = land.indexOf(0);
  if (gap < 0) return land;
  const move = board.source instanceof Uint32Array ? new Uint32Array(1) : new Int8Array(1);
  await board.readMoves({ ...windowOfPart(tiles, gap), columns: 1, rows: 1 }, move, signal);
  return (move[0] | 0) === NO_DATA ? land : land.fill(1);
}
