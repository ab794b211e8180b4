import { dequal } from "dequal";
import type { Content } from "../worker/protocol.ts";
import { type Board, isBlank, type KeptBoard, newId, textOf, titleOf } from "./board.ts";
import type { Shelf } from "./shelf.ts";
import { NO_HISTORY, recorded, stepped, type Way } from "./undo.ts";
import type { Linking, Work } from "./work.ts";

export interface Notice {
  text: string;
  /** Whether Back takes back what it tells of. */
  canGoBack?: boolean;
}

/** What a desk needs of the page. */
export interface DeskHost {
  shelf: Shelf;
  onChange(): void;
  /** Makes a change that Back takes back. */
  navigate(change: () => void): void;
  tell(notice: Notice | undefined): void;
}

/** One view's work, and all that the user can do to it. A kept board is always taken from the shelf. */
export class Desk<Reading = object, Settings = object> {
  readonly view: string;
  readonly #linking: Linking<Reading, Settings>;
  readonly #host: DeskHost;
  #work: Work<Reading, Settings>;

  constructor(
    view: string,
    linking: Linking<Reading, Settings>,
    host: DeskHost,
    work: Work<Reading, Settings>,
  ) {
    [this.view, this.#linking, this.#host, this.#work] = [view, linking, host, work];
  }

  /** A board that another tab deletes stays on show as it last was. */
  get work(): Work<Reading, Settings> {
    const kept = this.#host.shelf.get(this.#work.board.id) as Board<Reading> | undefined;
    if (kept && kept !== this.#work.board) this.#work = { ...this.#work, board: kept };
    return this.#work;
  }

  set work(work: Work<Reading, Settings>) {
    this.#work = work;
  }

  get board(): Board<Reading> {
    return this.work.board;
  }

  get settings(): Settings {
    return this.work.settings;
  }

  /** The user's own, or else the view's sample. */
  get content(): Content | undefined {
    return this.board.content ?? this.#linking.sample?.(this.settings);
  }

  /** The kept boards of this view, the latest first. */
  get kept(): KeptBoard[] {
    return this.#host.shelf.of(this.view);
  }

  /** The boards that last only as long as the page. */
  get refused(): KeptBoard[] {
    return this.kept.filter(({ id }) => this.#host.shelf.isRefused(id));
  }

  get isKept(): boolean {
    return this.#host.shelf.get(this.board.id) !== undefined;
  }

  /** Whether the user's text is on show, and on no shelf. */
  get isDeleted(): boolean {
    return !this.isKept && this.board.content !== undefined && !isBlank(this.board.content);
  }

  tell(text: string): void {
    this.#host.tell({ text });
  }

  set(changes: Partial<Settings>): void {
    this.#work = { ...this.work, settings: { ...this.settings, ...changes } };
    this.#host.onChange();
  }

  /** Changes the board, and keeps it. */
  update(changes: Partial<Board<Reading>> = {}): void {
    this.#work = { board: this.#keep({ ...this.board, ...changes }), settings: this.settings };
    this.#host.onChange();
  }

  /** An edit. Text that is typed `over` all of the old one, or that leaves nothing of it, begins another board. */
  write(text: string, how: "typed" | "over" | "applied"): void {
    const { board, content } = this;
    const old = textOf(content) ?? "";
    if (text === old) return;
    if (!old.trim()) this.update({ content: { text } });
    else if (how === "over" || !text.trim()) {
      const next = this.#keep({
        id: newId(),
        content: { text },
        reading: board.content ? ({} as Reading) : board.reading,
      });
      const cleared = text.trim() ? undefined : board;
      // A sample is nothing to go back to.
      if (board.content) this.#goTo(next, {}, cleared);
      else this.replaceWork({ board: next, settings: this.settings, cleared });
    } else {
      const history = recorded(
        board.history ?? NO_HISTORY,
        old,
        text,
        how === "typed" ? Date.now() : undefined,
      );
      this.update({ content: { ...content, text }, history });
    }
  }

  canStep(way: Way): boolean {
    return Boolean(this.board.history?.[way].length || (way === "undo" && this.work.cleared));
  }

  step(way: Way): void {
    const { board, settings, cleared } = this.work;
    if (way === "undo" && cleared) this.replaceWork({ board: cleared, settings });
    const next = stepped(board.history ?? NO_HISTORY, textOf(board.content) ?? "", way);
    if (next) this.update({ content: { ...board.content, text: next.text }, history: next.history });
  }

  /** The kept board that has this very text, read in this way if one is given. */
  twinOf(content: Content | undefined, reading?: Reading): Board<Reading> | undefined {
    if (!content || !("text" in content)) return undefined;
    const given = (it: unknown) => JSON.parse(JSON.stringify(it));
    const isTwin = ({ content: own, reading: ownReading }: KeptBoard) =>
      "text" in own &&
      own.text === content.text &&
      (content.name ?? own.name) === own.name &&
      dequal(given(reading ?? ownReading), given(ownReading));
    return this.kept.find(isTwin) as Board<Reading> | undefined;
  }

  /** Goes to another board. Without content, the settings name it. */
  open(content: Content | undefined, changes?: Partial<Settings>): void {
    this.resume(
      this.twinOf(content) ?? this.#keep({ id: newId(), content, reading: {} as Reading }),
      changes,
    );
  }

  resume(board: Board<unknown>, changes?: Partial<Settings>): void {
    if (board.id !== this.board.id) this.#goTo(board as Board<Reading>, changes);
  }

  duplicate(): void {
    const { content, board } = this;
    const title = `${titleOf({ ...board, content })} (copy)`;
    this.#goTo(this.#keep({ id: newId(), content, reading: board.reading, title }));
  }

  discard(id: string): void {
    if (id === this.board.id) {
      const board = { id: newId(), content: undefined, reading: {} as Reading };
      this.#work = { board, settings: { ...this.settings, ...this.#linking.fresh } };
    }
    this.#host.shelf.discard(id);
    this.replaceWork(this.work);
  }

  /** Goes to a work without a step in the browser's history. */
  replaceWork(work: Work<Reading, Settings>): void {
    this.#work = work;
    this.#host.tell(undefined);
    this.#host.onChange();
  }

  #keep(board: Board<Reading>): Board<Reading> {
    const { content } = board;
    // A release kept blank boards too, and those may still be renamed.
    const isWorthKeeping = content && (!isBlank(content) || this.#host.shelf.get(board.id));
    if (isWorthKeeping) this.#host.shelf.keep({ ...(board as Board), content, view: this.view });
    return board;
  }

  #goTo(board: Board<Reading>, changes?: Partial<Settings>, cleared?: Board<Reading>): void {
    const left = this.isKept && `“${titleOf(this.board)}” stays in Your boards.`;
    this.#host.navigate(() => {
      this.#work = { board, settings: { ...this.settings, ...this.#linking.fresh, ...changes }, cleared };
    });
    if (left) this.#host.tell({ text: left, canGoBack: true });
  }
}
