// Runs the programs of one row in the harness's interleaved rounds, with a new process for every run.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { type Measurement, OK, runRounds, type Sample, skipped, type Verdict } from "@korak/harness";
import { type Answer, disagreements, mistakes } from "./answers.ts";
import { compiled } from "./baselines.ts";
import { ROOT } from "./paths.ts";
import type { Program, Row, Suite } from "./suite.ts";

export interface Timed extends Measurement<Sample & { peakMiB: number | undefined }> {
  program: Program;
  /** The same program on the build to compare with. */
  other?: Timed | undefined;
}

const WARM_RUNS = 2;

const wrong = (note: string): Verdict => ({ status: "wrong", note, stderr: "" });

export async function timeRow(
  { isKernel, repeats }: Suite,
  row: Row,
  { rounds, against }: { rounds: number; against?: string | undefined },
): Promise<Timed[]> {
  const answers = new Map<string, { program: Program; checkout: string; answer: Answer }>();

  function measure(program: Program, checkout: string, name = program.name): Timed {
    const absence = program.missing?.();
    const run: Timed["run"] = async (isTimed) => {
      const finished = await runProcess(program, checkout, isTimed ? WARM_RUNS : 0);
      if ("status" in finished) return finished;
      const { kernelMs = Number.NaN, ...answer } = finished.printed;
      const missed = mistakes(answer, program.known);
      if (missed.length > 0) return wrong(`misses the known answer on ${missed.join(", ")}`);
      for (const [otherName, other] of answers) {
        if (otherName === name || other.program.question !== program.question) continue;
        const isSameBuild = Boolean(program.isKorak && other.program.isKorak) && other.checkout === checkout;
        const keys = disagreements(other.answer, answer, isSameBuild);
        if (keys.length > 0) return wrong(`disagrees with ${otherName} on ${keys.join(", ")}`);
      }
      answers.set(name, { program, checkout, answer });
      return { ms: isKernel ? kernelMs : finished.ms, peakMiB: finished.peakMiB };
    };
    return { program: { ...program, name }, verdict: absence ? skipped(absence) : OK, samples: [], run };
  }

  // The baselines are the same for both builds, so a comparison of builds leaves them out.
  const programs = row.programs
    .filter(({ isKorak }) => isKorak || !against)
    .map((it) => ({
      ...measure(it, ROOT),
      ...(against && { other: measure(it, against, `${it.name}, other build`) }),
    }));
  await runRounds(bothBuilds(programs), { rounds: rounds * repeats, budgetMs: Infinity });
  return programs;
}

export const bothBuilds = (programs: Timed[]) => programs.flatMap((it) => (it.other ? [it, it.other] : [it]));

/** These make every Node process start later, which would blur the comparisons with C and with Node. */
const { NODE_OPTIONS: _options, NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;

export async function runProcess(program: Program, checkout: string, warmRuns: number) {
  const { timeoutSeconds } = program;
  const command = await program.command({ checkout, warmRuns });
  const peak = timeoutSeconds ? undefined : compiled("peak");
  const [file, ...args] = peak ? [peak, ...command] : command;
  const started = performance.now();
  const { status, output, error } = spawnSync(file, args, {
    cwd: ROOT,
    env: { ...env, ...program.env },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: timeoutSeconds && 1000 * timeoutSeconds,
    killSignal: "SIGKILL",
  });
  const elapsed = performance.now() - started;
  try {
    if (error && "code" in error && error.code === "ETIMEDOUT")
      return { status: "slow", note: `takes over ${timeoutSeconds} s`, stderr: "" } as Verdict;
    if (status !== 0)
      return {
        status: "crash",
        note: `ended with exit code ${status}`,
        stderr: output?.[2] ?? "",
      } as Verdict;
    const [ms = elapsed, peakKiB] = output[3] ? output[3].split(" ").map(Number) : [];
    const printed: Answer & { kernelMs?: number } = await (program.answerOf ?? JSON.parse)(output[1] || "{}");
    return { printed, ms, peakMiB: peakKiB && peakKiB / 1024 };
  } catch (error) {
    return wrong(`its output is not sound: ${(error as Error).message}`);
  } finally {
    if (program.output) rmSync(program.output, { force: true });
  }
}
