import { createStore, promisifyRequest, values } from "idb-keyval";
import type { KeptBoard } from "./board.ts";

/** The storage that all tabs share. */
export interface Database {
  all(): Promise<KeptBoard[]>;
  /** Stores or deletes a board and tells the other tabs, if what it replaces passes `isExpected`. */
  replace(
    id: string,
    board: KeptBoard | undefined,
    isExpected: (old?: KeptBoard) => boolean,
  ): Promise<boolean>;
  /** The listener is called when another tab may have changed something. */
  listen(listener: () => void): void;
}

export function openDatabase(): Database {
  const inStore = createStore("korak", "boards");
  const tabs = new BroadcastChannel("korak");
  return {
    all: async () => values(inStore),
    replace: async (id, board, isExpected) =>
      inStore("readwrite", async (store) => {
        if (!isExpected(await promisifyRequest(store.get(id)))) return false;
        if (board) store.put(board, id);
        else store.delete(id);
        await promisifyRequest(store.transaction);
        tabs.postMessage(id);
        return true;
      }),
    listen(listener) {
      tabs.onmessage = listener;
      // A tab that was frozen has heard nothing.
      addEventListener("focus", listener);
    },
  };
}
