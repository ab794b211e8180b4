import { dequal } from "dequal";
import { useEffect } from "preact/hooks";
import type { ResultOf } from "../jobs/task-worker.ts";
import { useJob } from "../jobs/use-job.ts";
import type { ComparisonJob } from "../worker/engine-comparison.ts";
import { Button } from "./controls.tsx";
import { Card, JobStatus } from "./display.tsx";
import { ENGINE_NAMES, formatDecimal, formatTime, NO_WASM } from "./format.ts";

/** Below this, warming up and the coarse clock of a browser decide the ratio. */
const SHORTEST_TIMED_MS = 50;

function Timings({ timings, use, agree }: ResultOf<"compareEngines">) {
  if (use.fallback) return <p class="note">{NO_WASM[use.fallback]} There is nothing to race it against.</p>;
  const [fast, slow] = [...timings].sort((a, b) => a.ms - b.ms);
  const ratio =
    slow.ms < SHORTEST_TIMED_MS
      ? "The job is too small for the times to mean much."
      : `${ENGINE_NAMES[fast.engine]} was ${formatDecimal(slow.ms / Math.max(fast.ms, 0.1))}× as fast.`;
  return (
    <>
      {timings.map(({ engine, headline, ms }) => (
        <div key={engine} class={`timing ${engine}`}>
          <b>{ENGINE_NAMES[engine]}</b>
          <span>{formatTime(ms)}</span>
          <i style={{ width: `${(100 * ms) / (slow.ms || 1)}%` }} />
          <span class="hint">{headline}</span>
        </div>
      ))}
      <p class={agree ? "note good" : "note bad"} role="status">
        {agree ? `The answers agree. ${ratio}` : "The answers differ. This is a fault in Korak."}
      </p>
    </>
  );
}

/** Runs a job on both engines and compares their whole answers. A result goes when its job changes. */
export function EngineComparison({
  about,
  job,
  disabled,
}: {
  about: string;
  job: ComparisonJob;
  disabled: boolean;
}) {
  const comparison = useJob("compareEngines");
  const isOfJob = dequal(comparison.input, job);
  useEffect(() => {
    if (!isOfJob) comparison.cancel();
  }, [isOfJob]);
  return (
    <Card title="Two engines, one answer">
      <div class="row spread">
        <span class="hint">{about}</span>
        <Button disabled={disabled} onClick={() => comparison.start(job)}>
          Race the engines
        </Button>
      </div>
      {isOfJob && <JobStatus job={comparison} />}
      {isOfJob && comparison.status === "done" && comparison.finished && (
        <Timings {...comparison.finished.result} />
      )}
    </Card>
  );
}
