import { join } from "node:path";
import { succeeds } from "../baselines.ts";
import { arrowFile, classFolder, type Input } from "../inputs.ts";
import { ROOT } from "../paths.ts";
import { KORAK } from "../setups.ts";
import { commands, kernels, type Program, row, type Suite, separate } from "../suite.ts";
import { analyses, arrowSuites, PATTERNS } from "./arrows.ts";
import { bicikljanje, builtIn, chutes, raceSuites, random, searches, simulations, solves } from "./races.ts";
import { rasterSuites } from "./rasters.ts";

const bareNode: Program = { name: "node -e 0", command: async () => [process.execPath, "-e", "0"] };
const checking = (name: string, flag: string, subject: string | Input): Program => ({
  ...separate(name, KORAK.command("check", "--seed", 1, flag, subject)),
  known: { ok: true },
  missing: () => (succeeds("python3", "--version") ? undefined : "python3 is not on the PATH"),
});

/** `scale` multiplies the cells, games, variants and files of every row. Searches and solves keep their size. */
export function allSuites(scale: number): Suite[] {
  const [side, n] = [Math.ceil(2048 * Math.sqrt(scale)), (count: number) => Math.ceil(count * scale)];
  const program = checking("One program", "--with", `python3 "${join(ROOT, "examples/implementation.py")}"`);
  const tinyJobs = [
    separate("kangaroo N3", KORAK.command("kangaroo", "N3")),
    separate("a 3×3 board", KORAK.command("arrows", "analyze", arrowFile("short", 3))),
    separate("1,000 games", KORAK.command("race", "simulate", "--seed", 1)),
  ];
  return [
    kernels(
      "Engines",
      ...PATTERNS.map((pattern) => row(`analyze 2048², ${pattern}`, ...analyses(arrowFile(pattern, side)))),
      row("simulate Bicikljanje, 30,000 games", ...simulations(bicikljanje, n(30_000))),
      row("simulate Chutes and Ladders, 200,000 games", ...simulations(chutes, n(200_000))),
      row("simulate the Goose, 4 players, 50,000 games", ...simulations(builtIn("goose"), n(50_000), 4)),
      row("search race 400 6 4", ...searches(random(400, 6, 4))),
      row("solve Forest walk, 3 players", ...solves(builtIn("forest-walk"), 3)),
    ),
    ...raceSuites(scale),
    ...arrowSuites(scale),
    ...rasterSuites(Math.max(2, Math.round(8192 * Math.sqrt(scale)))),
    commands("Grading", row("in Python", checking("30 files", "--exercise", classFolder(n(30))), program)),
    { ...commands("Tiny jobs", row("start to exit", bareNode, ...tinyJobs)), repeats: 6 },
  ];
}
