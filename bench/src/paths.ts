import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/** This file and its bundle are both two folders below the repository's root. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BENCH = join(ROOT, "bench");
export const CACHE = join(BENCH, ".cache");

/** Where a timed program writes. The process is in the name, so that a test can run beside a benchmark. */
export const outputPath = (ending: string) => join(CACHE, `output-${process.pid}.${ending}`);

export const commandOf = (checkout: string) => join(checkout, "dist/cli/korak.cjs");

/** The library as users get it. A copy that was bundled into the benchmark would not find its kernels. */
export const libraryOf = <Names = typeof import("@korak/library")>(
  checkout: string,
  entry = "index",
): Promise<Names> => import(pathToFileURL(join(checkout, `dist/lib/${entry}.js`)).href);
