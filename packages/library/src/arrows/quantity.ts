// A second raster on the board's grid: weights, or elevations.
import { type ArrowBoard, InputError, quote, type WeightReader } from "@korak/core-ts";
import type { ReadOptions } from "@korak/formats";
import type { Quantity } from "@korak/formats/flows";
import { openRasterFile } from "#platform";

/** @internal */
export interface OpenQuantity {
  read: WeightReader;
  close?: () => void;
  files?: readonly string[] | undefined;
}

/** @internal */
export function checkNoData(quantity: Quantity, noData: unknown): void {
  if (noData === undefined || noData === "none" || typeof noData === "number") return;
  throw new InputError(`{ ${quantity}NoData } must be a number or "none", not ${quote(noData)}`);
}

/** @internal From a file's name, or a number for each cell. */
export async function openQuantity(
  board: ArrowBoard,
  quantity: Quantity,
  source: string | ArrayLike<number>,
  noData: number | "none" | undefined,
  { onWarning, signal }: Pick<ReadOptions, "onWarning" | "signal">,
): Promise<OpenQuantity> {
  const { rasterOfArray, quantityReader, withMeaning } = await import("@korak/formats/flows");
  const reading = { noData, quantity, onWarning, signal };
  if (typeof source !== "string") {
    const raster = rasterOfArray(source, source?.length === board.cells ? board.width : undefined);
    return { read: await quantityReader(board, withMeaning(raster, reading), reading) };
  }
  const { raster, close } = await openRasterFile(source, reading);
  try {
    return {
      read: await quantityReader(board, raster, { ...reading, file: source }),
      close,
      files: raster.files,
    };
  } catch (error) {
    close();
    throw error;
  }
}
