import { dequal } from "dequal";
import { useEffect } from "preact/hooks";
import type { ResultOf } from "../jobs/task-worker.ts";
import { useJob } from "../jobs/use-job.ts";
import type { DuelJob } from "../worker/duel.ts";
import { Button } from "./controls.tsx";
import { Card, JobStatus } from "./display.tsx";
import { ENGINE_NAMES, formatDecimal, formatTime, NO_WASM } from "./words.ts";

/** Below this, warming up and the coarse clock of a browser decide the ratio. */
const TELLING_MS = 50;

function Laps({ laps, runner, agree }: ResultOf<"raceEngines">) {
  if (runner.excuse) return <p class="note">{NO_WASM[runner.excuse]} There is nothing to race it against.</p>;
  const [fast, slow] = [...laps].sort((a, b) => a.ms - b.ms);
  const ratio =
    slow.ms < TELLING_MS
      ? "The job is too small for the times to mean much."
      : `${ENGINE_NAMES[fast.engine]} was ${formatDecimal(slow.ms / Math.max(fast.ms, 0.1))}× as fast.`;
  return (
    <>
      {laps.map(({ engine, gist, ms }) => (
        <div key={engine} class={`lap ${engine}`}>
          <b>{ENGINE_NAMES[engine]}</b>
          <span>{formatTime(ms)}</span>
          <i style={{ width: `${(100 * ms) / (slow.ms || 1)}%` }} />
          <span class="hint">{gist}</span>
        </div>
      ))}
      <p class={agree ? "note good" : "note bad"} role="status">
        {agree ? `The answers agree. ${ratio}` : "The answers differ. This is a fault in Korak."}
      </p>
    </>
  );
}

/** Runs a job on both engines and compares their whole answers. A result goes when its job changes. */
export function Duel({ about, job, disabled }: { about: string; job: DuelJob; disabled: boolean }) {
  const duel = useJob("raceEngines");
  const isOfJob = dequal(duel.input, job);
  useEffect(() => {
    if (!isOfJob) duel.cancel();
  }, [isOfJob]);
  return (
    <Card title="Two engines, one answer">
      <div class="row spread">
        <span class="hint">{about}</span>
        <Button disabled={disabled} onClick={() => duel.start(job)}>
          Race the engines
        </Button>
      </div>
      {isOfJob && <JobStatus job={duel} />}
      {isOfJob && duel.status === "done" && duel.finished && <Laps {...duel.finished.result} />}
    </Card>
  );
}
