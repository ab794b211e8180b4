import { useEffect, useRef, useState } from "preact/hooks";
import type { Problem, Update } from "../worker/protocol.ts";
import { type InputOf, type ResultOf, type TaskName, TaskWorker } from "./task-worker.ts";

interface JobState {
  status: "idle" | "running" | "done" | "failed" | "cancelled";
  progress?: number;
  problem?: Problem;
}

export interface JobControl extends JobState {
  cancel(): void;
  retry(): void;
}

export interface Finished<Name extends TaskName> {
  input: InputOf<Name>;
  result: ResultOf<Name>;
  worker: TaskWorker;
}

type State<Name extends TaskName> = JobState &
  Update<ResultOf<Name>> & {
    /** What the latest run was given. */
    input?: InputOf<Name>;
    /** The latest run that succeeded. It outlasts later ones that fail or are cancelled. */
    finished?: Finished<Name> | undefined;
    /** While the status is "done", the run that succeeded before. */
    earlier?: Finished<Name> | undefined;
  };

export type Job<Name extends TaskName> = State<Name> &
  JobControl & {
    /** Gives the result, or nothing after a failure. It never settles if it is cancelled or overtaken. */
    start(input: InputOf<Name>): Promise<ResultOf<Name> | undefined>;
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

  async function start(input: InputOf<Name>): Promise<ResultOf<Name> | undefined> {
    workers.running?.stop();
    const worker = new TaskWorker(
      new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" }),
    );
    workers.running = worker;
    setState(({ finished }) => ({ status: "running", input, finished }));
    const outcome = await worker.call(task, input, (update) => setState((old) => ({ ...old, ...update })));
    workers.running = undefined;
    if ("problem" in outcome || !keepWorker) worker.stop();
    if ("problem" in outcome) {
      setState(({ finished }) => ({ status: "failed", input, problem: outcome.problem, finished }));
      return undefined;
    }
    workers.kept?.stop();
    workers.kept = worker;
    const finished = { input, result: outcome.result, worker };
    setState((old) => ({ status: "done", input, finished, earlier: old.finished }));
    return outcome.result;
  }

  function cancel() {
    workers.running?.stop();
    setState((old) => (old.status === "running" ? { ...old, status: "cancelled" } : old));
  }

  return { ...state, start, cancel, retry: () => state.input && start(state.input) };
}
