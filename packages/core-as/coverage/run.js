// Lists the paths through the kernels that the tests never take. Usage: run.js [ARGUMENTS FOR VITEST]
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const near = (path) => fileURLToPath(new URL(path, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "korak-coverage-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
process.env.KORAK_COVERAGE = folder;

function succeeds(script, args, options) {
  return spawnSync(process.execPath, [script, ...args], { stdio: "inherit", ...options }).status === 0;
}

const compiler = near("../node_modules/assemblyscript/bin/asc.js");
for (const target of ["shared", "unshared"]) {
  const args = [
    "--target",
    target,
    "--transform",
    near("mark-paths.js"),
    "-o",
    join(folder, `${target}.wasm`),
  ];
  if (!succeeds(compiler, args, { cwd: near("..") })) process.exit(1);
}

writeFileSync(join(folder, "reached.txt"), "");
const tests = process.argv.length > 2 ? process.argv.slice(2) : ["packages/core-as/test"];
const hasPassed = succeeds(near("../../../node_modules/vitest/vitest.mjs"), ["run", ...tests], {
  cwd: near("../../.."),
  env: { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(near("preload.cjs"))}` },
});

const paths = JSON.parse(readFileSync(join(folder, "paths.json"), "utf8"));
const reached = new Set(readFileSync(join(folder, "reached.txt"), "utf8").split("\n"));
const missed = paths.filter((_, mark) => !reached.has(String(mark)));
missed.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
for (const { file, line, code } of missed) console.log(`packages/core-as/${file}:${line}  ${code}`);
console.log(`The tests reach ${paths.length - missed.length} of the kernels' ${paths.length} paths.`);
process.exitCode = hasPassed && missed.length === 0 ? 0 : 1;
