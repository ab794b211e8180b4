import { dequal } from "dequal";
import { useEffect, useRef } from "preact/hooks";
import { isBlank } from "../state/board.ts";
import type { ViewState } from "../state/view.ts";
import type { ViewModel } from "../state/view-model.ts";
import type { InputOf, TaskName } from "./task-worker.ts";
import { type Job, useJob } from "./use-job.ts";

const TYPING_PAUSE_MS = 250;

export type Opening<Name extends TaskName> = Job<Name> & {
  /** The id of the board that `finished` is about. */
  shownId: string | undefined;
  /** Whether `finished` is about the input as it is now. */
  isCurrent: boolean;
  /** Whether there is nothing to open yet. */
  isBlank: boolean;
};

/** The same object for as long as the value stays equal. */
export function useStable<Value>(value: Value): Value {
  const kept = useRef(value);
  if (!dequal(kept.current, value)) kept.current = value;
  return kept.current;
}

/**
 * Opens a view's board whenever it changes, in a worker that then stays to answer queries about it. The board before
 * stays on show only while another is being opened, and cancelling goes back to it.
 */
export function useOpened<Name extends TaskName, Reading, Settings>(
  task: Name,
  model: ViewModel<Reading, Settings>,
  input: InputOf<Name>,
): Opening<Name> {
  const job = useJob(task, { keepWorker: true });
  const source = useStable(input);
  const [{ id }, blank] = [model.board, isBlank(model.content)];
  const isCurrent = dequal(job.finished?.input, source);
  const stateOf = useRef(new WeakMap<object, ViewState<Reading, Settings>>()).current;
  if (job.finished && isCurrent) stateOf.set(job.finished.input, model.state);
  const hasFailed = blank || (job.status === "failed" && job.input === source);
  if (job.finished && hasFailed && stateOf.get(job.finished.input)?.board.id !== id)
    stateOf.delete(job.finished.input);
  const shown = job.finished && stateOf.get(job.finished.input);

  function start() {
    stateOf.set(source, model.state);
    job.start(source);
  }

  const latestId = useRef<string>(undefined);
  useEffect(() => {
    const isTyping = latestId.current === id;
    latestId.current = id;
    if (blank) return job.cancel();
    if (isCurrent && (job.status === "cancelled" || job.status === "done")) return;
    const timer = setTimeout(start, isTyping ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [source, id]);

  function cancel() {
    job.cancel();
    if (shown && shown.board.id !== id) model.replaceState(shown);
  }

  const state = blank
    ? { status: "idle" as const, start: job.start }
    : { ...job, finished: shown && job.finished };
  return { ...state, cancel, retry: start, shownId: shown?.board.id, isCurrent, isBlank: blank };
}
