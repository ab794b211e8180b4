import type { Outcome, Reply, Request, Update } from "../worker/protocol.ts";
import type { Tasks } from "../worker/tasks.ts";

export type TaskName = keyof Tasks;
export type InputOf<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

const BROKEN = { message: "The background worker stopped. Reload the page to try again." };

/** One web worker. After `stop`, the calls that were under way never settle. */
export class TaskWorker {
  static #started = 0;
  readonly id = TaskWorker.#started++;
  readonly #worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
  readonly #listeners = new Map<number, (reply: Reply) => void>();
  #calls = 0;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#listeners.get(data.id)?.(data);
    this.#worker.onerror = () => {
      for (const [id, listener] of this.#listeners) listener({ id, problem: BROKEN });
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
