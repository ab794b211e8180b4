import { type KeptBoard, newId, titleOf } from "./board.ts";
import type { Database } from "./database.ts";

/** An edit that is not stored yet, with the version that it was made from. */
export type Unsaved = { board: KeptBoard; base: KeptBoard | undefined };

const isSameVersion = (a?: KeptBoard, b?: KeptBoard) =>
  a?.savedAt === b?.savedAt && a?.revision === b?.revision;

/**
 * The user's boards, as one tab sees them. A change shows at once, and is stored only over the version that it was
 * made from. So a tab never overwrites or deletes what it has not seen.
 */
export class BoardStore {
  onChange = () => {};
  /** Another tab came first. An edit then goes on as the board `movedTo`, and a deletion is dropped. */
  onConflict = (_id: string, _movedTo: string | undefined) => {};
  readonly #database: Database;
  readonly #stored = new Map<string, KeptBoard | undefined>();
  /** The changes that are not stored yet. Undefined deletes. */
  readonly #pending = new Map<string, KeptBoard | undefined>();
  /** Those of them for which the browser had no room. */
  readonly #refused = new Set<string>();
  #queue = Promise.resolve();
  readonly #writer = newId();
  #writes = 0;

  constructor(database: Database) {
    this.#database = database;
    database.listen(() => this.load());
  }

  load(): Promise<void> {
    return this.#enqueue(() => this.#read());
  }

  /** Whether leaving the page now would lose something. */
  get hasUnsaved(): boolean {
    return [...this.#pending.values()].some(Boolean);
  }

  /** Only texts, since it goes into JSON. */
  get unsaved(): Unsaved[] {
    return [...this.#pending].flatMap(([id, board]) =>
      board && "text" in board.content ? [{ board, base: this.#stored.get(id) }] : [],
    );
  }

  /** Stores what this tab had left unsaved before a reload. */
  recover(unsaved: Unsaved[]): void {
    const writerOf = (board?: KeptBoard) => board?.revision?.split(".")[0];
    for (const { board, base } of unsaved) {
      // Its last write may have finished after all, and is then no conflict.
      if (writerOf(this.#stored.get(board.id)) !== writerOf(board)) this.#stored.set(board.id, base);
      this.keep(board);
    }
  }

  isRefused(id: string): boolean {
    return this.#refused.has(id);
  }

  get(id: string): KeptBoard | undefined {
    return (this.#pending.has(id) ? this.#pending : this.#stored).get(id);
  }

  /** The latest comes first. */
  of(view: string): KeptBoard[] {
    return [...new Map([...this.#stored, ...this.#pending]).values()]
      .filter((it): it is KeptBoard => it?.view === view)
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  keep(board: Omit<KeptBoard, "savedAt">): void {
    this.#pending.set(board.id, {
      ...board,
      savedAt: Date.now(),
      revision: `${this.#writer}.${this.#writes++}`,
    });
    this.#enqueue(() => this.#write(board.id));
  }

  discard(id: string): void {
    this.#pending.set(id, undefined);
    this.#enqueue(() => this.#write(id));
  }

  #enqueue(job: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(job);
    this.#queue = done;
    return done.then(() => this.onChange());
  }

  async #read(): Promise<void> {
    // A database that cannot be read is reported when the first write fails.
    const boards = await this.#database
      .all()
      .catch(() => [...this.#stored.values()].filter((it) => it !== undefined));
    const latest = new Map(boards.map((it) => [it.id, it]));
    for (const id of new Set([...this.#stored.keys(), ...latest.keys()])) {
      const hasChanged = !isSameVersion(this.#stored.get(id), latest.get(id));
      if (hasChanged && !this.#pending.has(id)) this.#stored.set(id, latest.get(id));
    }
    // A deletion may have made room.
    for (const id of this.#refused) this.#enqueue(() => this.#write(id));
  }

  async #write(id: string): Promise<void> {
    if (!this.#pending.has(id)) return;
    const [board, base] = [this.#pending.get(id), this.#stored.get(id)];
    const isDone = await this.#database
      .replace(id, board, (old) => isSameVersion(old, base))
      .catch(() => undefined);
    if (isDone === undefined) return void this.#refused.add(id);
    this.#refused.delete(id);
    const latest = this.#pending.get(id);
    if (!isDone || latest === board) this.#pending.delete(id);
    if (isDone) this.#stored.set(id, board);
    else {
      const copy = latest && { ...latest, id: newId(), title: `${titleOf(latest)} (another version)` };
      if (copy) this.keep(copy);
      this.onConflict(id, copy?.id);
    }
    if (!isDone || !board) await this.#read();
  }
}
