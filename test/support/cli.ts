import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist/cli/korak.cjs");

export const isInstalled = (program) => spawnSync("sh", ["-c", `command -v ${program}`]).status === 0;

/** A scratch folder, and the built command to run in it. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), "korak-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const argsOf = (line) => [CLI, ...(Array.isArray(line) ? line : line.split(" "))];
  const korak = (line, input = "") =>
    spawnSync(process.execPath, argsOf(line), { cwd: folder, input, encoding: "utf8", maxBuffer: 2 ** 28 });
  return {
    folder,
    korak,
    json: (line, input) => JSON.parse(korak(`${line} --json`, input).stdout),
    start: (line) => spawn(process.execPath, argsOf(line), { cwd: folder }),
    write: (name, content) =>
      writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content)),
  };
}
