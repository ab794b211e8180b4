import { useEffect, useRef, useState } from "preact/hooks";
import type { Outcome, Problem } from "../worker/protocol.ts";
import type { InputOf, ResultOf, TaskName, TaskWorker } from "./task-worker.ts";

/**
 * The latest answer about what a worker holds open. It is asked again when a value in `input` changes,
 * one question at a time: those that were overtaken meanwhile are never asked.
 */
export function useQuery<Name extends TaskName>(
  worker: TaskWorker | undefined,
  task: Name,
  input: InputOf<Name> | undefined,
): { result?: ResultOf<Name>; problem?: Problem } {
  const [outcome, setOutcome] = useState<Outcome<ResultOf<Name>>>();
  const queue = useRef<{ busy?: TaskWorker | undefined; waiting?: InputOf<Name> | undefined }>({}).current;

  async function ask(asked: TaskWorker) {
    queue.busy = asked;
    while (queue.waiting) {
      const question = queue.waiting;
      queue.waiting = undefined;
      const answer = await asked.call(task, question);
      if (queue.busy !== asked) return;
      setOutcome(answer);
    }
    queue.busy = undefined;
  }

  useEffect(() => {
    queue.waiting = input;
    if (!input) setOutcome(undefined);
    else if (worker && queue.busy !== worker) ask(worker);
  }, [worker, ...Object.values(input ?? {})]);
  return (input && outcome) ?? {};
}
