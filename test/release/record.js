// Records what a built checkout answers. For a new release, put what its manual adds into cases/COMMIT.js
// and fixtures/COMMIT.mts, and then run this. A recording is never rewritten.
//
//   node test/release/record.js CHECKOUT COMMIT > test/release/fixtures/COMMIT.json
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/** `upgraded` gives the command that is run for one of the release's. */
export async function record(root, release, upgraded = (line) => line) {
  const { COMMANDS, FILES, KEYS_ONLY, useLibrary } = await import(`./cases/${release}.js`);
  const folder = mkdtempSync(join(tmpdir(), "korak-release-"));
  const korak = (args) =>
    spawnSync(process.execPath, [join(root, "dist/cli/korak.cjs"), ...args], {
      cwd: folder,
      encoding: "utf8",
    });
  try {
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
    const answers = COMMANDS.map((line) => {
      const answer = answerTo(upgraded(line), korak, root, folder);
      return [line, KEYS_ONLY.test(line) ? { ...answer, json: keysOf(answer.json) } : answer];
    });
    const [index, sl] = await Promise.all(
      ["index", "sl"].map((entry) => import(pathToFileURL(join(root, `dist/lib/${entry}.js`)).href)),
    );
    const recording = {
      commands: Object.fromEntries(answers),
      flags: flagsOf(korak),
      exports: { index: kindsOf(index), sl: kindsOf(sl) },
      library: await useLibrary(index, sl, folder),
    };
    return JSON.parse(JSON.stringify(recording, (_, it) => (typeof it === "bigint" ? `${it}n` : it)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function answerTo(line, korak, root, folder) {
  const [command, keptAs] = line.split(" > ");
  const example = `node ${JSON.stringify(join(root, "examples/implementation.mjs"))}`;
  const args = command.split(" ").map((word) => (word === "EXAMPLE" ? example : word));
  const { status, stdout } = korak([...args, "--json"]);
  if (stdout === "") return { status };
  if (keptAs) writeFileSync(join(folder, keptAs), stdout);
  const json = JSON.parse(stdout.replaceAll(JSON.stringify(example), '"EXAMPLE"'));
  // Pictures may be redrawn, and rasters may gain tags, so the cases read those back instead.
  const [, out] = /--out (\S+\.(?:csv|npy|txt))/.exec(command) ?? [];
  const sha256 =
    out &&
    createHash("sha256")
      .update(readFileSync(join(folder, out)))
      .digest("hex");
  return { status, json, sha256 };
}

function keysOf(value) {
  if (Array.isArray(value)) return value.length > 0 ? keysOf(value[0]) : {};
  return typeof value === "object" && value !== null
    ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, keysOf(inner)]))
    : {};
}

function flagsOf(korak) {
  const flags = {};
  const commands = [[]];
  for (const command of commands) {
    const help = korak([...command, "--help"]).stdout;
    const [, listed = ""] = /^Commands:\n(.*?)\n\n/ms.exec(`${help}\n`) ?? [];
    for (const [, name] of listed.matchAll(/^ {2}(?!help)(\w+)/gm)) commands.push([...command, name]);
    const names = [...help.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => [flag, true]);
    flags[["korak", ...command].join(" ")] = Object.fromEntries(names);
  }
  return flags;
}

function kindsOf(module) {
  return Object.fromEntries(Object.entries(module).map(([name, value]) => [name, typeof value]));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(JSON.stringify(await record(resolve(process.argv[2]), process.argv[3])));
}
