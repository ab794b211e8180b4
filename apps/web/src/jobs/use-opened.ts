import { dequal } from "dequal";
import { useEffect, useRef } from "preact/hooks";
import type { Desk, Work } from "../work/work.ts";
import type { InputOf, TaskName } from "./task-worker.ts";
import { type Job, useJob } from "./use-job.ts";

const TYPING_PAUSE_MS = 250;

export type Opening<Name extends TaskName> = Job<Name> & {
  /** The id of the work that `finished` is about. */
  shownId: string | undefined;
  /** Whether `finished` is about the input as it is now. */
  isCurrent: boolean;
};

/** The same object for as long as the value stays equal. */
export function useStable<Value>(value: Value): Value {
  const kept = useRef(value);
  if (!dequal(kept.current, value)) kept.current = value;
  return kept.current;
}

/**
 * Opens a desk's board whenever it changes, in a worker that then stays to answer queries about it.
 * Cancelling another board goes back to the one on show.
 */
export function useOpened<Name extends TaskName, Reading, Settings>(
  task: Name,
  desk: Desk<Reading, Settings>,
  input: InputOf<Name>,
): Opening<Name> {
  const job = useJob(task, { keepWorker: true });
  const source = useStable(input);
  const isCurrent = dequal(job.finished?.input, source);
  const works = useRef<{ shown?: Work<Reading, Settings>; latestId?: string }>({}).current;
  const { id, content, reading, settings } = desk;
  if (isCurrent) works.shown = { id, content, reading, settings };

  useEffect(() => {
    const isTyping = works.latestId === id;
    works.latestId = id;
    if (isCurrent && job.status === "cancelled") return;
    const timer = setTimeout(() => job.start(source), isTyping ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [source]);

  function cancel() {
    job.cancel();
    if (works.shown && works.shown.id !== id) desk.returnTo(works.shown);
  }

  return { ...job, cancel, shownId: works.shown?.id, isCurrent };
}
