import type { RaceBoard } from "@korak/core-ts";
import { readRaceBoard } from "@korak/formats";
import { inputName, openInput } from "@korak/formats/node";

export interface LoadRaceOptions {
  /** The number of fields, for a file that cannot tell. */
  size?: number | undefined;
  signal?: AbortSignal | undefined;
  onWarning?: ((message: string) => void) | undefined;
}

/** Reads a race board in any form from a file, or from standard input for `-`. */
export function loadRaceBoard(path: string, options: LoadRaceOptions = {}): Promise<RaceBoard> {
  return readRaceBoard(openInput(path, options), { ...options, file: inputName(path) });
}
