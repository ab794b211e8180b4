import { playerColour } from "@korak/library/browser";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TaskName } from "../jobs/task-worker.ts";
import type { JobControl } from "../jobs/use-job.ts";
import type { Opening } from "../jobs/use-opened.ts";
import { browserProblem, type Problem } from "../worker/protocol.ts";
import { Button } from "./controls.tsx";
import { downloadPicture } from "./download.ts";

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Only for SVG from the library, which escapes all text. */
export function Svg({ svg = "", kind }: { svg: string | undefined; kind: string }) {
  return <div class={kind} dangerouslySetInnerHTML={{ __html: svg }} />;
}

type PictureProps = { svg: string | undefined; name: string; kind?: string; children?: ComponentChildren };

/** A picture that can be downloaded under `name`. Its `children` are more controls. */
export function Picture({ svg, name, kind = "", children }: PictureProps) {
  const [problem, setProblem] = useState<Problem>();
  if (!svg) return null;
  const save = (format: string) =>
    downloadPicture(svg, name, format).catch((error) => setProblem(browserProblem(error)));
  return (
    <figure class={`picture ${kind}`}>
      <Svg kind="drawing" svg={svg} />
      <figcaption class="row">
        {children}
        <span class="hint">Download</span>
        <Button onClick={() => save("svg")}>SVG</Button>
        <Button onClick={() => save("png")}>PNG</Button>
      </figcaption>
      <ProblemNote problem={problem} />
    </figure>
  );
}

const LONGEST_NARROW_FIGURE = 13;

export function Figures({ figures }: { figures: Record<string, string> }) {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name} class={value.length > LONGEST_NARROW_FIGURE ? "wide" : undefined}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A player's colour as it is on the board. */
export function Swatch({ seat }: { seat: number }) {
  return <span class="swatch" style={{ background: playerColour(seat) }} />;
}

export function ProblemNote({ problem, onRetry }: { problem: Problem | undefined; onRetry?(): void }) {
  if (!problem) return null;
  return (
    <div class="note bad" role="alert">
      <p>{problem.message}</p>
      {onRetry && problem.kind === "browser" && <Button onClick={onRetry}>Try again</Button>}
    </div>
  );
}

/** A job's progress with a button to cancel it, or why it ended early. */
export function JobStatus({ job }: { job: JobControl & { isCurrent?: boolean } }) {
  if (job.status === "cancelled") {
    return (
      <div class="note" role="status">
        <p>Cancelled.</p>
        {job.isCurrent === false && <Button onClick={job.retry}>Try again</Button>}
      </div>
    );
  }
  if (job.status !== "running") return <ProblemNote problem={job.problem} onRetry={job.retry} />;
  return (
    <div class="row running">
      <progress aria-label="Progress" {...(job.progress !== undefined && { value: job.progress })} />
      <Button onClick={job.cancel}>Cancel</Button>
    </div>
  );
}

/** Stands where there is no board to show, or says that the one on show is not the one asked for. */
export function StaleNote<Name extends TaskName>({ opening }: { opening: Opening<Name> }) {
  const { status, problem, finished, isCurrent, isBlank } = opening;
  if (isBlank) return <p class="card placeholder">Type or paste a board, or open a file.</p>;
  const isComing = status === "idle" || status === "running" || status === "done";
  if (finished && (isCurrent || isComing)) return null;
  const why = problem?.kind === "input" ? "The input has an error" : "The board could not be opened";
  const lead = problem ? why : "Opening the board was cancelled";
  if (finished) return <p class="note">{lead}, so this still shows the last good one.</p>;
  return <p class="card placeholder">{isComing ? "Working…" : `${lead}, so there is nothing to show.`}</p>;
}
