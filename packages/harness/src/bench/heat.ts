import { excerpt } from "../outside/reply.ts";
import type { Expectation } from "../protocol/expectation.ts";
import type { Request } from "../protocol/request.ts";
import { pairedRatio, summarizeSamples } from "../statistics.ts";
import type { Contestant } from "./contestants.ts";
import { type BenchResult, FINE, type Verdict } from "./report.ts";

/** One contestant's part in one workload at one size. It runs for as long as its status is "ok". */
export interface Lane {
  contestant: Contestant;
  verdict: Verdict;
  samplesMs: number[];
}

export interface HeatPlan {
  rounds: number;
  /** A contestant that has used this much time runs no more than two rounds. */
  budgetMs: number;
}

/** A first round that only verifies and warms up, and then the timed ones. Every answer is verified. */
export async function runHeat(
  lanes: Lane[],
  request: Request,
  expectation: Expectation,
  { rounds, budgetMs }: HeatPlan,
): Promise<void> {
  for (let round = 0; round <= rounds; round++) {
    // The order rotates, so that nobody always runs after the same neighbour.
    for (const lane of lanes.map((_, at) => lanes[(at + round) % lanes.length])) {
      const spentMs = lane.samplesMs.reduce((sum, ms) => sum + ms, 0);
      if (lane.verdict.status !== "ok" || (round > 2 && spentMs > budgetMs)) continue;
      const outcome = await timeOnce(lane.contestant, request, expectation);
      if (typeof outcome !== "number") Object.assign(lane, { verdict: outcome, samplesMs: [] });
      else if (round > 0) lane.samplesMs.push(outcome);
    }
  }
}

async function timeOnce(
  contestant: Contestant,
  request: Request,
  { expected, mistakeIn }: Expectation,
): Promise<number | Verdict> {
  const reply = await contestant.ask(request);
  if (reply.kind === "unsupported") return { ...FINE, status: "unsupported" };
  if (reply.kind !== "answer") return { status: reply.kind, note: reply.message, stderr: reply.stderr };
  const mistake = mistakeIn(reply.answer);
  if (mistake === undefined) return reply.ms;
  const note = `${mistake}; expected ${excerpt(JSON.stringify(expected))}, got ${excerpt(reply.line)}`;
  return { status: "wrong", note, stderr: reply.stderr };
}

export function resultsOf(
  lanes: Lane[],
  heat: Pick<BenchResult, "workload" | "size" | "unit">,
): BenchResult[] {
  const times = lanes.map(({ samplesMs }) => (samplesMs.length > 0 ? summarizeSamples(samplesMs) : null));
  // Ranked by the ratio that is shown, so that none comes out below 1.
  const [fastest] = lanes
    .filter((_, at) => times[at])
    .sort((a, b) => pairedRatio(a.samplesMs, b.samplesMs).value - 1);
  return lanes.map((lane, at) => ({
    ...heat,
    implementation: lane.contestant.name,
    ...lane.verdict,
    samplesMs: lane.samplesMs,
    timeMs: times[at],
    ratio:
      times[at] &&
      (lane === fastest ? { value: 1, ci95: null } : pairedRatio(lane.samplesMs, fastest.samplesMs)),
  }));
}
