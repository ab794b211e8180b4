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
  const line = useRef<{ busy?: TaskWorker | undefined; waiting?: InputOf<Name> | undefined }>({}).current;

  async function ask(asked: TaskWorker) {
    line.busy = asked;
    while (line.waiting) {
      const question = line.waiting;
      line.waiting = undefined;
      const answer = await asked.call(task, question);
      if (line.busy !== asked) return;
      setOutcome(answer);
    }
    line.busy = undefined;
  }

  useEffect(() => {
    line.waiting = input;
    if (!input) setOutcome(undefined);
    else if (worker && line.busy !== worker) ask(worker);
  }, [worker, ...Object.values(input ?? {})]);
  return (input && outcome) ?? {};
}
