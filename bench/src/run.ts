// `npm run bench`: Markdown tables on standard output, and progress on standard error. See ../README.md.
import { existsSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { asMarkdown, describeMachine, isFailure, thisMachine } from "@korak/harness";
import { requireWhole, seedOrRandom } from "@korak/library";
import { CACHE, commandOf } from "./paths.ts";
import { bothBuilds, timeRow } from "./row.ts";
import type { Suite } from "./suite.ts";
import { allSuites } from "./suites/all.ts";
import { buildsTable, suiteTable, type TimedRow } from "./tables.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "5" },
    scale: { type: "string", default: "1" },
    timeout: { type: "string", default: "10" },
    against: { type: "string" },
    seed: { type: "string" },
  },
});

/** The rows that have every word in their name. */
function choose<Named extends { name: string }>(rows: Named[], words: string[]): Named[] {
  const chosen = rows.filter(({ name }) =>
    words.every((word) => name.toLowerCase().includes(word.toLowerCase())),
  );
  if (chosen.length > 0) return chosen;
  throw new Error(`no row has all of those words in its name:\n${rows.map(({ name }) => name).join("\n")}`);
}

/** Gives the names of the rows on which a program failed. */
async function runSuites(suites: Suite[], words: string[]): Promise<string[]> {
  const rounds = requireWhole("--rounds", Number(values.rounds), 1);
  // npm moves to the root, but a path is meant from where the user typed it.
  const against = values.against && resolve(process.env.INIT_CWD ?? ".", values.against);
  if (against && !existsSync(commandOf(against)))
    throw new Error(`${against} has no built Korak; run \`npm run build\` there`);
  const offered = suites.filter(({ name }) => !name.startsWith("Huge") || words.includes("huge"));
  const all = offered.flatMap((suite) =>
    suite.rows.map((row) => ({ suite, row, name: `${suite.name}, ${row.name}` })),
  );
  const [chosen, failed] = [choose(all, words), [] as string[]];
  for (const suite of new Set(chosen.map((it) => it.suite))) {
    const rows: TimedRow[] = [];
    for (const { row, name } of chosen.filter((it) => it.suite === suite)) {
      console.error(name);
      const timed = await timeRow(suite, row, { rounds, against });
      for (const { program, verdict } of bothBuilds(timed))
        if (verdict.note)
          console.error(`  ${program.name} has no time: ${verdict.note}\n${verdict.stderr}`.trimEnd());
      // The other build may lack a command, but it must not answer otherwise.
      if (timed.some((it) => isFailure(it.verdict) || it.other?.verdict.status === "wrong"))
        failed.push(name);
      rows.push([row.name, timed]);
    }
    console.log(asMarkdown((against ? buildsTable : suiteTable)(suite.name, rows)));
  }
  return failed;
}

async function main([first = "engines", ...rest]: string[]): Promise<string[]> {
  const scale = Number(values.scale);
  if (!(scale > 0 && scale <= 4)) throw new Error("--scale must be a number above 0, and at most 4");
  mkdirSync(CACHE, { recursive: true });
  console.log(`${describeMachine(thisMachine())}${scale === 1 ? "" : ` All sizes are times ${scale}.`}\n`);
  if (first !== "wide") return runSuites(allSuites(scale), first === "all" ? rest : [first, ...rest]);
  if (values.against) throw new Error("wide times only this build; leave out --against");
  const { runWide, WIDE_ROWS } = await import("./wide/run.ts");
  const seed = seedOrRandom(values.seed === undefined ? undefined : Number(values.seed));
  const seconds = requireWhole("--timeout", Number(values.timeout), 1);
  return runWide(choose(WIDE_ROWS, rest), seed, scale, seconds);
}

try {
  const failed = await main(positionals);
  if (failed.length > 0) throw new Error(`A program failed or disagreed on:\n${failed.join("\n")}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
