import { formatDuration, formatRatio, pairedRatio, summarizeSamples, tableAsText } from "@korak/harness";
import type { Contest, Target } from "./contests.ts";
import type { Entrant } from "./entrants.ts";
import { disagreements, type Run, runProcess } from "./measure.ts";

const WARM_RUNS = 2;

export interface Outcome {
  text: string;
  /** One row for each target: the contest, what is compared, the ratio, the target, and whether it is met. */
  targets: string[][];
}

export async function holdContest(contest: Contest, rounds: number): Promise<Outcome> {
  const absences = contest.entrants.map(({ missing }) => missing);
  const entrants = contest.entrants.filter((_, at) => !absences[at]);
  await checkAnswers(contest, entrants);

  const runs = new Map(entrants.map(({ name }): [string, Run[]] => [name, []]));
  for (let round = 0; round < rounds * (contest.repeats ?? 1); round++) {
    // A rotating order, so that nobody always runs in the same neighbour's wake.
    for (let turn = 0; turn < entrants.length; turn++) {
      const { name, command } = entrants[(round + turn) % entrants.length];
      runs.get(name)?.push(runProcess(await command(WARM_RUNS)));
    }
  }

  const targets = contest.targets.flatMap((target) => judge(contest, target, runs));
  const lines = [
    `== ${contest.name}`,
    timeTable(contest, runs),
    ...contest.entrants.flatMap(({ name }, at) =>
      absences[at] ? [`${name} was not run: ${absences[at]}.`] : [],
    ),
    ...targets.map(
      ([, compared, ratio, target, verdict]) => `${compared} = ${ratio}; target ${target}: ${verdict}`,
    ),
  ];
  return { text: lines.join("\n"), targets };
}

async function checkAnswers(contest: Contest, entrants: Entrant[]): Promise<void> {
  const answered: (Entrant & Run)[] = [];
  for (const entrant of entrants) {
    const run = runProcess(await entrant.command(0));
    for (const other of answered.filter(({ question }) => question === entrant.question)) {
      const keys = disagreements(other.answer, run.answer);
      if (keys.length > 0)
        throw new Error(`${contest.name}: ${other.name} and ${entrant.name} disagree on ${keys.join(", ")}`);
    }
    answered.push({ ...entrant, ...run });
  }
}

/** C has no warm-up to wait for, and runs its kernel once. */
function timeOf(contest: Contest, run: Run): number {
  return contest.timing === "command" ? run.processMs : (run.warmMs ?? run.kernelMs ?? Number.NaN);
}

function judge(
  contest: Contest,
  { of, over, atLeast, atMost, scale = 1 }: Target,
  runs: Map<string, Run[]>,
): string[][] {
  const [times, baseline] = [of, over].map((name) => runs.get(name)?.map((run) => timeOf(contest, run)));
  if (!times || !baseline) return [];
  const ratio = pairedRatio(
    times.map((time) => time / scale),
    baseline,
  );
  const isMet = ratio.value >= (atLeast ?? 0) && ratio.value <= (atMost ?? Infinity);
  const compared = `${of} ÷ ${over}${scale === 1 ? "" : ", per unit"}`;
  return [
    [
      contest.name,
      compared,
      formatRatio(ratio),
      atLeast ? `≥ ${atLeast}` : `≤ ${atMost}`,
      isMet ? "met" : "MISSED",
    ],
  ];
}

function timeTable({ timing }: Contest, runs: Map<string, Run[]>): string {
  const spread = (samples: (number | undefined)[]) => {
    const known = samples.filter((sample) => sample !== undefined);
    if (known.length === 0) return "–";
    const { median, stdDev } = summarizeSamples(known);
    return formatDuration(median) + (stdDev === null ? "" : ` ± ${formatDuration(stdDev)}`);
  };
  const timed: [string, keyof Omit<Run, "answer">][] =
    timing === "command"
      ? [["Start to exit", "processMs"]]
      : [
          ["Cold", "kernelMs"],
          ["Warm", "warmMs"],
        ];
  return tableAsText({
    columns: [
      { title: "" },
      ...[...timed.map(([title]) => title), "Peak memory"].map((title) => ({
        title,
        align: "right" as const,
      })),
    ],
    rows: Array.from(runs, ([name, own]) => {
      const peak = Math.max(...own.map(({ peakMiB }) => peakMiB ?? 0));
      return [
        name,
        ...timed.map(([, key]) => spread(own.map((run) => run[key]))),
        peak ? `${Math.round(peak)} MiB` : "–",
      ];
    }),
  });
}
