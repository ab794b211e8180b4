import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { describe, expect, test } from "vitest";
import { ROOT, workspace } from "./support/cli.ts";

const { folder } = workspace();
/** As in a user's shell: nothing from the npm, pnpm or test run around this one. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|pnpm_|korak_|vitest|node_env|node_path)/i.test(name),
  ),
);
env.PATH = env.PATH.split(":")
  .filter((path) => !path.includes("node_modules"))
  .join(":");
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe", timeout: 600_000 });

const SCRIPT = `
import { builtInBoard, generateArrowBoard, type Simulation, wasmEngine } from "korak";
import { dolzina_poti } from "korak/sl";

const board = generateArrowBoard({ width: 500, height: 400, pattern: "snake" });
const { summary } = await wasmEngine.analyzeArrows(board, { threads: 2 });
const simulation: Simulation = await wasmEngine.simulate(builtInBoard(), { games: 500, threads: 2 });
const { rolls } = await wasmEngine.findShortestGame(builtInBoard());
// @ts-expect-error The types are real: a board is no text.
() => wasmEngine.simulate("bicikljanje");
console.log(summary.longestExit, simulation.finished, rolls?.length, dolzina_poti([["V1", "V1"]], 0, 0));
`;

function expectWorkingInstall(name, source) {
  const project = join(folder, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{"type": "module", "private": true}');
  run(project, "npm", "install", "--no-audit", source);
  expect(readdirSync(join(project, "node_modules")).filter((it) => !it.startsWith("."))).toEqual(["korak"]);

  const korak = (line) => JSON.parse(run(project, "node_modules/.bin/korak", ...line.split(" "), "--json"));
  korak("arrows generate --size 500x400 --pattern snake --out board.txt");
  expect(korak("arrows analyze board.txt --threads 2").longestExit).toBe(200_000);
  expect(korak("race simulate --threads 2 --plot lengths.png").finished).toBe(1000);
  expect(korak("race shortest --threads 2").rolls).toHaveLength(9);

  writeFileSync(join(project, "script.ts"), SCRIPT);
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  run(
    project,
    process.execPath,
    tsc,
    "script.ts",
    "--module",
    "nodenext",
    "--strict",
    "--skipLibCheck",
    "false",
  );
  // It returns only if the script ends by itself.
  expect(run(project, process.execPath, "script.js")).toBe("200000 500 9 2\n");
}

test("the built package installs from a tarball and passes publint", async () => {
  const copy = join(folder, "built");
  for (const name of ["dist", "package.json", "README.md", "LICENSE"])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  run(copy, "npm", "pkg", "delete", "scripts.prepare");
  const tarball = join(copy, run(copy, "npm", "pack", "--silent").trim());
  expect((await publint({ pkgDir: copy, strict: true, pack: "npm" })).messages).toEqual([]);
  expectWorkingInstall("from-built", tarball);
});

const buildsAnew = Boolean(process.env.KORAK_TEST_INSTALL);
if (!buildsAnew)
  console.warn(
    "Skipped: packing and installing from a fresh checkout, which builds twice. Set KORAK_TEST_INSTALL=1.",
  );

describe.runIf(buildsAnew)("from a fresh checkout", { timeout: 900_000 }, () => {
  function checkOut(name) {
    const copy = join(folder, name);
    for (const file of run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split(
      "\0",
    )) {
      if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(copy, file));
    }
    run(copy, "git", "init");
    run(copy, "git", "add", ".");
    run(copy, "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "Test");
    return copy;
  }

  test("npm pack gives a working package", () => {
    const copy = checkOut("to-pack");
    expectWorkingInstall("from-pack", join(copy, run(copy, "npm", "pack").trim()));
  });

  test("a git URL gives a working package", () => {
    expectWorkingInstall("from-git", `git+${pathToFileURL(checkOut("repository"))}`);
  });
});
