import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { describe, expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { isInstalled, ROOT, workspace } from "./support/cli.ts";
import { compile, newProject, packBuilt, run } from "./support/install.ts";

const { folder } = workspace();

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

function installedByNpm(name, source) {
  const project = newProject(join(folder, name));
  run(project, "npm", "install", "--no-audit", source);
  return project;
}

function expectWorking(project) {
  expect(readdirSync(join(project, "node_modules")).filter((it) => !it.startsWith("."))).toEqual(["korak"]);

  const korak = (line) => JSON.parse(run(project, "node_modules/.bin/korak", ...line.split(" "), "--json"));
  korak("arrows generate --size 500x400 --pattern snake --out board.txt");
  expect(korak("arrows analyze board.txt --threads 2").longestExit).toBe(200_000);
  expect(korak("race simulate --threads 2 --plot lengths.png").finished).toBe(1000);
  expect(korak("race shortest --threads 2").rolls).toHaveLength(9);

  writeFileSync(join(project, "a.js"), "const visina = (plosca) => plosca.length;");
  writeFileSync(join(project, "b.py"), "visina = len");
  const files = isInstalled("python3") ? ["a.js", "b.py"] : ["a.js"];
  expect(korak(`check --cases 0 --exercise ${files.join(" ")}`).files).toMatchObject(
    files.map((file) => ({ file, passed: ["visina"], failed: [] })),
  );

  writeFileSync(join(project, "script.ts"), SCRIPT);
  compile(project, "script.ts", "--module", "nodenext");
  // It returns only if the script ends by itself.
  expect(run(project, process.execPath, "script.js")).toBe("200000 500 9 2\n");
}

test("the built package installs from a tarball and passes publint", async () => {
  const tarball = packBuilt(join(folder, "built"));
  const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
  expect((await publint({ strict: true, pack })).messages).toEqual([]);
  expectWorking(installedByNpm("from-built", tarball));
});

const buildsAnew = Boolean(process.env.KORAK_TEST_INSTALL);
if (!buildsAnew)
  console.warn(
    "Skipped: packing and installing from a fresh checkout, which builds three times. Set KORAK_TEST_INSTALL=1.",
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
    expectWorking(installedByNpm("from-pack", join(copy, run(copy, "npm", "pack").trim())));
  });

  test("a git URL gives a working package", () => {
    expectWorking(installedByNpm("from-git", `git+${pathToFileURL(checkOut("repository"))}`));
  });

  test("so does a git URL through pnpm", () => {
    const repository = checkOut("for-pnpm");
    const source = `git+${pathToFileURL(repository)}`;
    const allowed = `korak@${source}#${run(repository, "git", "rev-parse", "HEAD").trim()}`;
    const project = newProject(join(folder, "from-pnpm"));
    writeFileSync(join(project, "pnpm-workspace.yaml"), `onlyBuiltDependencies: ["${allowed}"]\n`);
    run(project, "npx", "--yes", "--prefer-offline", manifest.packageManager, "add", source);
    expectWorking(project);
  });
});
