import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@korak/core-ts";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { readText } from "../src/index.ts";
import { openInput, writeFileAtomically } from "../src/node/index.ts";

let folder = "";
const at = (name) => join(folder, name);
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), "korak-formats-"));
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

test("a file is read back whole, with progress", async () => {
  const text = "0123456789".repeat(250_000);
  await writeFileAtomically(at("big"), [text.slice(0, 7), Buffer.from(text.slice(7))]);
  const shares = [];
  expect(await readText(openInput(at("big"), { onProgress: (share) => shares.push(share) }))).toBe(text);
  expect(shares).toEqual([2 ** 20 / 2.5e6, 2 ** 21 / 2.5e6, 1]);
});

test("a missing file and a folder are input errors", async () => {
  await expect(readText(openInput(at("none")))).rejects.toThrow(/none: cannot read.*no such file/);
  await expect(readText(openInput(folder))).rejects.toThrow(/is a folder/);
  for (const path of [folder, at("none/out"), `${at("none")}/`, ""]) {
    await expect(writeFileAtomically(path, "x")).rejects.toThrow(InputError);
  }
});

test("a failed or aborted write leaves the old file and nothing else", async () => {
  fs.writeFileSync(at("out"), "old");
  function* failing() {
    yield "new";
    throw new Error("broken");
  }
  function* endless() {
    for (;;) yield "new";
  }
  await expect(writeFileAtomically(at("out"), failing())).rejects.toThrow("broken");
  const signal = AbortSignal.timeout(20);
  await expect(writeFileAtomically(at("out"), endless(), { signal })).rejects.toThrow(/timeout/);
  expect([fs.readdirSync(folder), fs.readFileSync(at("out"), "utf8")]).toEqual([["out"], "old"]);
});

test.skipIf(process.platform === "win32")("a signal during the last write keeps the old file", async () => {
  fs.writeFileSync(at("out"), "old");
  const interruption = new AbortController();
  process.once("SIGUSR2", () => interruption.abort(new Error("interrupted")));
  async function* interrupted() {
    yield await fs.promises.readFile(at("out"));
    process.kill(process.pid, "SIGUSR2");
    yield " and new";
  }
  await expect(writeFileAtomically(at("out"), interrupted(), interruption)).rejects.toThrow("interrupted");
  expect([fs.readdirSync(folder), fs.readFileSync(at("out"), "utf8")]).toEqual([["out"], "old"]);
});

describe.skipIf(process.platform === "win32")("special files", () => {
  test("a link is followed, and the file keeps its mode", async () => {
    fs.symlinkSync("target", at("link"));
    await writeFileAtomically(at("link"), "one");
    fs.chmodSync(at("target"), 0o600);
    await writeFileAtomically(at("link"), "two");
    expect(fs.lstatSync(at("link")).isSymbolicLink()).toBe(true);
    expect([fs.readFileSync(at("target"), "utf8"), fs.statSync(at("target")).mode & 0o777]).toEqual([
      "two",
      0o600,
    ]);
  });

  test("a named pipe is written and read straight through", async () => {
    execFileSync("mkfifo", [at("pipe")]);
    const text = "N1 ".repeat(100_000);
    const [, read] = await Promise.all([
      writeFileAtomically(at("pipe"), text),
      readText(openInput(at("pipe"))),
    ]);
    expect([read === text, fs.statSync(at("pipe")).isFIFO()]).toEqual([true, true]);
  });

  test("waiting on a pipe can be aborted", async () => {
    execFileSync("mkfifo", [at("pipe")]);
    await expect(readText(openInput(at("pipe"), { signal: AbortSignal.timeout(30) }))).rejects.toThrow(
      /timeout/,
    );
  });
});
