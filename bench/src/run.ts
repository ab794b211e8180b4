import { mkdirSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { requireWhole } from "@korak/core-ts";
import { tableAsMarkdown } from "@korak/harness";
import { holdContest } from "./contest.ts";
import { CONTESTS, HUGE_CONTESTS } from "./contests.ts";
import { CORES } from "./entrants.ts";
import { CACHE } from "./paths.ts";

async function main(): Promise<void> {
  const { values, positionals: words } = parseArgs({
    allowPositionals: true,
    options: { rounds: { type: "string", default: "5" } },
  });
  const rounds = requireWhole("--rounds", Number(values.rounds), 1);
  const offered = words.includes("huge") ? HUGE_CONTESTS : CONTESTS;
  const chosen = offered.filter(({ name }) => words.every((word) => name.includes(word)));
  if (chosen.length === 0)
    throw new Error(
      `no contest has all of those words in its name:\n${offered.map(({ name }) => name).join("\n")}`,
    );

  mkdirSync(CACHE, { recursive: true });
  console.log(`${cpus()[0]?.model}, ${CORES} cores, Node ${process.versions.node}, ${rounds} rounds`);
  const rows: string[][] = [];
  for (const contest of chosen) {
    const { text, targets } = await holdContest(contest, rounds);
    console.log(`\n${text}`);
    rows.push(...targets);
  }
  const columns = ["Contest", "Times compared", "Ratio (95%)", "Target", ""].map((title) => ({ title }));
  console.log(`\nAll answers agree.\n\n${tableAsMarkdown({ columns, rows })}`);
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
