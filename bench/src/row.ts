// Enters the programs of one row in the harness's heat, with a new process for every run.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { type Entry, FINE, runHeat, type Sample, skipped, type Verdict } from "@korak/harness";
import { type Answer, disagreements, mistakes } from "./answers.ts";
import type { Contest, Row } from "./contests.ts";
import { compiled, type Entrant } from "./entrants.ts";
import { ROOT } from "./paths.ts";

export interface ProcessSample extends Sample {
  /** The kernel's first call in the process, where the program tells. */
  kernelMs: number | undefined;
  peakMiB: number | undefined;
}

export interface ProcessEntry extends Entry<ProcessSample> {
  name: string;
  cells?: number | undefined;
  /** The same entrant on the build to compare with. */
  twin?: ProcessEntry | undefined;
}

export interface TimedRow {
  name: string;
  entries: ProcessEntry[];
}

const WARM_RUNS = 2;

const wrong = (note: string): Verdict => ({ status: "wrong", note, stderr: "" });

export async function timeRow(
  { timing, repeats = 1 }: Pick<Contest, "timing" | "repeats">,
  { name, entrants }: Row,
  { rounds, against }: { rounds: number; against?: string | undefined },
): Promise<TimedRow> {
  const answers = new Map<ProcessEntry, { entrant: Entrant; build: string | undefined; answer: Answer }>();

  function enter(entrant: Entrant, checkout: string, name = entrant.name): ProcessEntry {
    const absence = entrant.missing?.();
    const build = entrant.isKorak ? checkout : undefined;
    const entry: ProcessEntry = {
      name,
      cells: entrant.cells,
      verdict: absence ? skipped(absence) : FINE,
      samples: [],
      async run(isTimed) {
        const run = await runProcess(
          entrant,
          await entrant.command({ checkout, warmRuns: isTimed ? WARM_RUNS : 0 }),
        );
        if (!("processMs" in run)) return run;
        const { kernelMs, warmMs, ...answer } = run.printed;
        const missed = mistakes(answer, entrant.known);
        if (missed.length > 0) return wrong(`misses the known answer on ${missed.join(", ")}`);
        for (const [rival, known] of answers) {
          if (rival === entry || known.entrant.question !== entrant.question) continue;
          const keys = disagreements(known.answer, answer, build !== undefined && build === known.build);
          if (keys.length > 0) return wrong(`disagrees with ${rival.name} on ${keys.join(", ")}`);
        }
        answers.set(entry, { entrant, build, answer });
        const ms = timing === "command" ? run.processMs : (warmMs ?? kernelMs ?? Number.NaN);
        return { ms, kernelMs, peakMiB: run.peakMiB };
      },
    };
    return entry;
  }

  const entries = entrants.map((entrant) =>
    Object.assign(enter(entrant, (entrant.isBaseline && against) || ROOT), {
      twin:
        against && entrant.isKorak && !entrant.isBaseline && !entrant.isNew
          ? enter(entrant, against, `${entrant.name}, other build`)
          : undefined,
    }),
  );
  await runHeat(withTwins(entries), { rounds: rounds * repeats, budgetMs: Infinity });
  return { name, entries };
}

export const withTwins = (entries: ProcessEntry[]): ProcessEntry[] =>
  entries.flatMap((entry) => (entry.twin ? [entry, entry.twin] : [entry]));

interface Finished {
  printed: Answer & { kernelMs?: number; warmMs?: number };
  processMs: number;
  peakMiB: number | undefined;
}

/** These make every Node process start later, which would blur the comparisons with C and with Node. */
const { NODE_OPTIONS: _options, NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;

async function runProcess(entrant: Entrant, command: string[]): Promise<Finished | Verdict> {
  const peak = compiled("peak");
  const [program, ...args] = peak ? [peak, ...command] : command;
  const started = performance.now();
  const { status, output } = spawnSync(program, args, {
    env: { ...env, ...entrant.env },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const elapsed = performance.now() - started;
  try {
    if (status !== 0)
      return { status: "crash", note: `ended with exit code ${status}`, stderr: output?.[2] ?? "" };
    const [processMs = elapsed, peakKiB] = output[3] ? output[3].split(" ").map(Number) : [];
    const printed = await (entrant.answerOf ?? JSON.parse)(output[1] || "{}");
    return { printed, processMs, peakMiB: peakKiB && peakKiB / 1024 };
  } catch (error) {
    return wrong(`its output is not sound: ${(error as Error).message}`);
  } finally {
    if (entrant.output) rmSync(entrant.output, { force: true });
  }
}
