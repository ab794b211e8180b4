import { type Outcome, type Reply, type Request, UNFETCHED, type Update } from "../worker/protocol.ts";
import type { Tasks } from "../worker/tasks.ts";

export type TaskName = keyof Tasks;
export type InputOf<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

/** Calls to one web worker. After `stop`, the calls that were under way never settle. */
export class TaskWorker {
  readonly #worker: Worker;
  readonly #listeners = new Map<number, (reply: Reply) => void>();
  #calls = 0;

  constructor(worker: Worker) {
    this.#worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#listeners.get(data.id)?.(data);
    worker.onerror = (event) => {
      event.preventDefault();
      // The event has no message when the script did not load.
      const problem = event.message
        ? { kind: "browser" as const, message: `The background worker stopped: ${event.message}` }
        : UNFETCHED;
      for (const [id, listener] of this.#listeners) listener({ id, problem });
    };
  }

  call<Name extends TaskName>(
    task: Name,
    input: InputOf<Name>,
    onUpdate?: (update: Update<ResultOf<Name>>) => void,
  ): Promise<Outcome<ResultOf<Name>>> {
    const id = this.#calls++;
    return new Promise((resolve) => {
      this.#listeners.set(id, (reply) => {
        if ("update" in reply) return onUpdate?.(reply.update as Update<ResultOf<Name>>);
        this.#listeners.delete(id);
        resolve(reply as Outcome<ResultOf<Name>>);
      });
      this.#worker.postMessage({ id, task, input } satisfies Request);
    });
  }

  stop(): void {
    this.#listeners.clear();
    this.#worker.terminate();
  }
}
