// `npm start`: builds if a source has changed, then runs the command, by default the demo.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildPackage, root } from "./pnpm.js";

const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const below = (folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name));

const folders = readdirSync(join(root, "packages")).map((name) => `packages/${name}/src`);
const sources = [...folders, "packages/core-as/assembly", "apps/cli/src", "scripts"]
  .filter(modified)
  .flatMap(below);
const built = modified("dist/cli/korak.cjs");
if ([...sources, "pnpm-lock.yaml", "package.json"].some((path) => modified(path) > built)) {
  console.error("Installing and building Korak…");
  buildPackage();
}

// npm moves to the root, but file names are meant from where the user typed them.
process.chdir(process.env.INIT_CWD ?? ".");
if (process.argv.length === 2) process.argv.push("demo");
await import(pathToFileURL(join(root, "dist/cli/korak.cjs")));
