import { fileURLToPath } from "node:url";

/** A path from the repository's root. This file and its bundle are both two folders below that. */
export function fromRoot(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export const CACHE = fromRoot("bench/.cache");
