import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, afterEach, beforeAll, expect, vi } from "vitest";

export const example = (name) => fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));
const node = (path) => `"${process.execPath}" "${path}"`;

export const JAVASCRIPT = node(example("implementation.mjs"));
export const PYTHON = `python3 "${example("implementation.py")}"`;
export const hasPython = () => spawnSync("python3", ["--version"]).status === 0;

let folder = "";
let files = 0;

/** Gives the suite a folder for its scripts, and fails any test that leaves a temporary file. */
export function useScratchFolders() {
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "harness-test-"));
    mkdirSync(join(folder, "tmp"));
    vi.stubEnv("TMPDIR", join(folder, "tmp"));
  });
  afterEach(() => expect(readdirSync(join(folder, "tmp"))).toEqual([]));
  afterAll(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
}

export function saved(content, extension = "txt") {
  const path = join(folder, `${++files}.${extension}`);
  writeFileSync(path, content);
  return path;
}

/** A folder with these files. */
export function folderOf(files) {
  const root = `${saved("")}.d`;
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

/** The command for the JavaScript example with some text replaced, each piece in exactly one place. */
export function planted(...edits) {
  let source = readFileSync(example("implementation.mjs"), "utf8");
  for (const [right, wrong] of edits) {
    expect(source.split(right)).toHaveLength(2);
    source = source.replace(right, wrong);
  }
  return node(saved(source, "mjs"));
}

/** The command for a script that runs `body` for each `request`. */
export function responder(body, setup = "") {
  const source = `const fs = require("node:fs");
    const answer = (value) => console.log(JSON.stringify(value));
    ${setup}
    require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const request = JSON.parse(line);
      ${body}
    });`;
  return node(saved(source, "cjs"));
}
