import { fileURLToPath } from "node:url";

/** This file and the bundled command are both one folder below the one that holds adapters/. */
export function adapterPath(name: string): string {
  return fileURLToPath(new URL(`../adapters/${name}`, import.meta.url));
}
