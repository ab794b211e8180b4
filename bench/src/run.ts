// Prints the tables of docs/performance.md on standard output, and each row's details on standard error.
import { existsSync, mkdirSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { isFailure } from "@korak/harness";
import { requireWhole } from "@korak/library";
import { CONTESTS, type Contest } from "./contests.ts";
import { CORES } from "./entrants.ts";
import { CACHE, commandOf } from "./paths.ts";
import { RACE_CONTESTS } from "./race-contests.ts";
import { RASTER_SIDE, rasterContests } from "./raster-contests.ts";
import { type TimedRow, timeRow } from "./row.ts";
import { buildsMarkdown, contestMarkdown, rowText } from "./tables.ts";

/** The rows that have every word in their name or their contest's. */
function choose(contests: Contest[], words: string[]): Contest[] {
  const offered = contests.filter(({ onRequest }) => !onRequest || words.includes(onRequest));
  const isChosen = (name: string) => words.every((word) => name.toLowerCase().includes(word.toLowerCase()));
  const chosen = offered
    .map((it) => ({ ...it, rows: it.rows.filter((row) => isChosen(`${it.name} ${row.name}`)) }))
    .filter(({ rows }) => rows.length > 0);
  if (chosen.length > 0) return chosen;
  const names = offered.flatMap(({ name, rows }) => rows.map((row) => `${name}, ${row.name}`));
  throw new Error(`no row has all of those words in its name:\n${names.join("\n")}`);
}

/** An older build may lack a command, but it must not answer otherwise. */
const hasFailed = ({ entries }: TimedRow) =>
  entries.some(({ verdict, twin }) => isFailure(verdict) || twin?.verdict.status === "wrong");

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: "string", default: "5" },
      against: { type: "string" },
      side: { type: "string", default: String(RASTER_SIDE) },
    },
  });
  const rounds = requireWhole("--rounds", Number(values.rounds), 1);
  const side = requireWhole("--side", Number(values.side), 2, 16_384);
  // npm moves to the root, but a path is meant from where the user typed it.
  const against = values.against && resolve(process.env.INIT_CWD ?? ".", values.against);
  if (against && !existsSync(commandOf(against)))
    throw new Error(`${against} has no built Korak; run \`npm run build\` there`);
  const contests = choose([...RACE_CONTESTS, ...CONTESTS, ...rasterContests(side)], positionals);

  mkdirSync(CACHE, { recursive: true });
  console.log(`${cpus()[0]?.model}, ${CORES} cores, Node ${process.versions.node}, rounds: ${rounds}`);
  const all: TimedRow[] = [];
  for (const contest of contests) {
    const rows: TimedRow[] = [];
    for (const row of contest.rows) {
      const timed = await timeRow(contest, row, { rounds, against });
      const inFull = { ...timed, name: `${contest.name}, ${row.name}` };
      console.error(`\n${rowText(inFull)}`);
      rows.push(timed);
      all.push(inFull);
    }
    console.log(`\n${contestMarkdown(contest, rows)}`);
  }
  if (against) console.log(`\n${buildsMarkdown(all)}`);
  const failed = all.filter(hasFailed).map(({ name }) => name);
  if (failed.length > 0) throw new Error(`\nA program failed or disagreed on:\n${failed.join("\n")}`);
  console.error("\nAll answers agree.");
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
