import { createStore, del, promisifyRequest, type UseStore, values } from "idb-keyval";
import type { Content } from "../worker/protocol.ts";
import { newId } from "./work.ts";

export interface KeptBoard {
  id: string;
  view: string;
  content: Content;
  reading: object;
  savedAt: number;
}

/** The user's boards, in the browser's storage. Where that fails, they last as long as the page. */
export class Shelf {
  readonly #store: UseStore = createStore("korak", "boards");
  readonly #boards = new Map<string, KeptBoard>();
  /** When each board was saved, as this page last saw it in storage. */
  readonly #stored = new Map<string, number>();
  onFailure = () => {};

  async load(): Promise<void> {
    try {
      for (const board of await values<KeptBoard>(this.#store)) {
        this.#boards.set(board.id, board);
        this.#stored.set(board.id, board.savedAt);
      }
    } catch {
      // The first board that cannot be kept tells of it.
    }
  }

  /** Whether leaving the page now would lose something. */
  get isBehind(): boolean {
    return [...this.#boards.values()].some(({ id, savedAt }) => this.#stored.get(id) !== savedAt);
  }

  get(id: string): KeptBoard | undefined {
    return this.#boards.get(id);
  }

  of(view: string): KeptBoard[] {
    return [...this.#boards.values()].filter((it) => it.view === view).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** The board that has this very text already, under the same name if one is given. */
  withText(view: string, wanted: Content): KeptBoard | undefined {
    if (!("text" in wanted)) return undefined;
    return this.of(view).find(
      ({ content }) =>
        "text" in content && content.text === wanted.text && (wanted.name ?? content.name) === content.name,
    );
  }

  async keep(unsaved: Omit<KeptBoard, "savedAt">): Promise<void> {
    const { id } = unsaved;
    const board = { ...unsaved, savedAt: Math.max(Date.now(), (this.get(id)?.savedAt ?? 0) + 1) };
    this.#boards.set(id, board);
    try {
      await this.#store("readwrite", (store) => {
        const request = store.get(id);
        request.onsuccess = () => {
          const old: KeptBoard | undefined = request.result;
          // Another tab has changed this board meanwhile, and its version stays as a board of its own.
          if (old && old.savedAt !== this.#stored.get(id)) {
            const copy = { ...old, id: newId() };
            store.put(copy, copy.id);
          }
          store.put(board, id);
        };
        store.transaction.addEventListener("complete", () => this.#stored.set(id, board.savedAt));
        return promisifyRequest(store.transaction);
      });
    } catch {
      this.onFailure();
    }
  }

  async discard(id: string): Promise<void> {
    this.#boards.delete(id);
    try {
      await del(id, this.#store);
    } catch {
      // Then it was never stored.
    }
  }
}
