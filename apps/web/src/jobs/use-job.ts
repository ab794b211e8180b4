import { useEffect, useRef, useState } from "preact/hooks";
import type { Problem, Update } from "../worker/protocol.ts";
import { type InputOf, type ResultOf, type TaskName, TaskWorker } from "./task-worker.ts";

export interface JobState {
  status: "idle" | "running" | "done" | "failed" | "cancelled";
  progress?: number;
  problem?: Problem;
}

export interface Finished<Name extends TaskName> {
  input: InputOf<Name>;
  result: ResultOf<Name>;
  worker: TaskWorker;
}

type State<Name extends TaskName> = JobState &
  Update<ResultOf<Name>> & {
    /** The latest run that succeeded. It outlasts later ones that fail or are cancelled. */
    finished?: Finished<Name> | undefined;
  };

export type Job<Name extends TaskName> = State<Name> & {
  start(input: InputOf<Name>): void;
  cancel(): void;
};

/** Runs a task in a worker of its own, so that cancelling is instant and frees all of its memory. */
export function useJob<Name extends TaskName>(task: Name, { keepWorker = false } = {}): Job<Name> {
  const [state, setState] = useState<State<Name>>({ status: "idle" });
  const workers = useRef<{ running?: TaskWorker | undefined; kept?: TaskWorker }>({}).current;
  useEffect(
    () => () => {
      workers.running?.stop();
      workers.kept?.stop();
    },
    [workers],
  );

  async function start(input: InputOf<Name>) {
    workers.running?.stop();
    const worker = new TaskWorker();
    workers.running = worker;
    setState(({ finished }) => ({ status: "running", finished }));
    const outcome = await worker.call(task, input, (update) => setState((old) => ({ ...old, ...update })));
    workers.running = undefined;
    if ("problem" in outcome || !keepWorker) worker.stop();
    if ("problem" in outcome) {
      return setState(({ finished }) => ({ status: "failed", problem: outcome.problem, finished }));
    }
    workers.kept?.stop();
    workers.kept = worker;
    setState({ status: "done", finished: { input, result: outcome.result, worker } });
  }

  function cancel() {
    workers.running?.stop();
    setState((old) => (old.status === "running" ? { ...old, status: "cancelled" } : old));
  }

  return { ...state, start, cancel };
}

const TYPING_PAUSE_MS = 250;

/** Opens `source` whenever it changes, in a worker that then stays to answer queries about it. */
export function useOpened<Name extends TaskName>(task: Name, source: InputOf<Name>): Job<Name> {
  const job = useJob(task, { keepWorker: true });
  useEffect(() => {
    const timer = setTimeout(() => job.start(source), job.status === "idle" ? 0 : TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [source]);
  return job;
}
