import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, workspace } from "./support/cli.ts";

const require = createRequire(import.meta.url);
const FIXTURES = join(ROOT, "test/release/fixtures");
const { folder } = workspace();

test("the types work with the oldest TypeScript that the manual names", () => {
  const [oldest] = /^\d+\.\d+/.exec(require("typescript-oldest/package.json").version);
  expect(readFileSync(join(ROOT, "docs/installing.md"), "utf8")).toContain(`TypeScript ${oldest}`);

  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/korak"));
  const programs = readdirSync(FIXTURES).filter((name) => name.endsWith(".mts"));
  for (const name of programs) cpSync(join(FIXTURES, name), join(folder, name));
  const tsc = [
    require.resolve("typescript-oldest/bin/tsc"),
    ...programs,
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
  ];
  const { status, stdout } = spawnSync(process.execPath, tsc, { cwd: folder, encoding: "utf8" });
  expect([status, stdout]).toEqual([0, ""]);
});
