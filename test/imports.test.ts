import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/cli.ts";

/** Imports point down this list. */
const LAYERS = [
  ["harness"],
  ["library"],
  ["formats", "render"],
  ["tuning"],
  ["solver"],
  ["core-as"],
  ["core-ts"],
];
const FOR_APPS = ["harness", "library"];

const foldersIn = (parent) => readdirSync(`${ROOT}/${parent}`).map((name) => `${parent}/${name}`);

/** The root's package.json, which has the version, belongs to all. */
const isWithin = (folder, path) => path.startsWith(`${folder}/`) || path === "package.json";

function allowedFor(folder) {
  // The benchmark writes rasters of its own numbers, which the library has no reason to offer.
  if (folder === "bench") return [...FOR_APPS, "formats"];
  if (!folder.startsWith("packages/")) return FOR_APPS;
  const layer = LAYERS.findIndex((names) => names.includes(posix.basename(folder)));
  expect(layer, `${folder} has no place in LAYERS`).not.toBe(-1);
  return LAYERS.slice(layer + 1).flat();
}

// A package's `exports` keep its name from leading to its inner files, and Biome refuses `export *`.
test.each([...foldersIn("apps"), "bench", ...foldersIn("packages")])(
  "%s imports only what is below it",
  (folder) => {
    const allowed = allowedFor(folder);
    const files = readdirSync(`${ROOT}/${folder}/src`, { recursive: true }).filter((it) =>
      /\.tsx?$/.test(it),
    );
    expect(files).not.toEqual([]);
    const strays = files.flatMap((name) => {
      const file = `${folder}/src/${name.replaceAll("\\", "/")}`;
      const imports = readFileSync(`${ROOT}/${file}`, "utf8").matchAll(/\b(?:from |import[ (]\s*)"([^"]+)"/g);
      const isStray = (target) =>
        target.startsWith(".")
          ? !isWithin(folder, posix.join(file, "..", target))
          : target.startsWith("@korak/") && !allowed.includes(target.split("/")[1]);
      return [...imports].filter(([, target]) => isStray(target)).map(([, target]) => `${file}: ${target}`);
    });
    expect(strays).toEqual([]);
  },
);
