import { dequal } from "dequal";
import type { Content } from "../worker/protocol.ts";
import { type Board, isBlank, type KeptBoard, newId, textOf, titleOf } from "./board.ts";
import type { BoardStore } from "./store.ts";
import { NO_HISTORY, recorded, stepped, type UndoOrRedo } from "./undo.ts";
import type { ViewConfig, ViewState } from "./view.ts";

export interface Notice {
  text: string;
  /** Whether to offer a button that goes back. */
  canGoBack?: boolean;
}

/** What a view model needs of the page. */
export interface ViewHost {
  store: BoardStore;
  onChange(): void;
  /** Makes a change, as a new entry in the browser's history. */
  navigate(change: () => void): void;
  notify(notice: Notice | undefined): void;
}

/** One view's state, and all that the user can do to it. A kept board is always taken from the store. */
export class ViewModel<Reading = object, Settings = object> {
  readonly view: string;
  readonly #config: ViewConfig<Reading, Settings>;
  readonly #host: ViewHost;
  #state: ViewState<Reading, Settings>;

  constructor(
    view: string,
    config: ViewConfig<Reading, Settings>,
    host: ViewHost,
    state: ViewState<Reading, Settings>,
  ) {
    [this.view, this.#config, this.#host, this.#state] = [view, config, host, state];
  }

  /** A board that another tab deletes stays on show as it last was. */
  get state(): ViewState<Reading, Settings> {
    const kept = this.#host.store.get(this.#state.board.id) as Board<Reading> | undefined;
    if (kept && kept !== this.#state.board) this.#state = { ...this.#state, board: kept };
    return this.#state;
  }

  set state(state: ViewState<Reading, Settings>) {
    this.#state = state;
  }

  get board(): Board<Reading> {
    return this.state.board;
  }

  get settings(): Settings {
    return this.state.settings;
  }

  /** The user's own, or else the view's sample. */
  get content(): Content | undefined {
    return this.board.content ?? this.#config.sample?.(this.settings);
  }

  /** The kept boards of this view, the latest first. */
  get kept(): KeptBoard[] {
    return this.#host.store.of(this.view);
  }

  /** The boards that last only as long as the page. */
  get refused(): KeptBoard[] {
    return this.kept.filter(({ id }) => this.#host.store.isRefused(id));
  }

  get isKept(): boolean {
    return this.#host.store.get(this.board.id) !== undefined;
  }

  /** Whether the user's text is on show, but not in the store. */
  get isDeleted(): boolean {
    return !this.isKept && this.board.content !== undefined && !isBlank(this.board.content);
  }

  notify(text: string): void {
    this.#host.notify({ text });
  }

  set(changes: Partial<Settings>): void {
    this.#state = { ...this.state, settings: { ...this.settings, ...changes } };
    this.#host.onChange();
  }

  /** Changes the board, and keeps it. */
  update(changes: Partial<Board<Reading>> = {}): void {
    this.#state = { board: this.#keep({ ...this.board, ...changes }), settings: this.settings };
    this.#host.onChange();
  }

  /** An edit. Text that is typed `over` all of the old one, or that leaves nothing of it, begins another board. */
  write(text: string, how: "typed" | "over" | "applied"): void {
    const { board, content } = this;
    const old = textOf(content) ?? "";
    if (text === old) return;
    // Cutting all of the text and pasting it back leaves the board as it was.
    if (text === textOf(this.state.cleared?.content)?.replace(/\r\n?/g, "\n")) this.step("undo");
    else if (!old.trim()) this.update({ content: { text } });
    else if (how === "over" || !text.trim()) {
      const next = this.#keep({
        id: newId(),
        content: { text },
        reading: board.content ? ({} as Reading) : board.reading,
      });
      const cleared = text.trim() ? undefined : board;
      // Replacing a sample loses nothing, so it needs no entry in the history.
      if (board.content) this.#goTo(next, {}, cleared);
      else this.replaceState({ board: next, settings: this.settings, cleared });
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

  canStep(way: UndoOrRedo): boolean {
    return Boolean(this.board.history?.[way].length || (way === "undo" && this.state.cleared));
  }

  step(way: UndoOrRedo): void {
    const { board, settings, cleared } = this.state;
    if (way === "undo" && cleared) this.replaceState({ board: cleared, settings });
    const next = stepped(board.history ?? NO_HISTORY, textOf(board.content) ?? "", way);
    if (next) this.update({ content: { ...board.content, text: next.text }, history: next.history });
  }

  /** The kept board that has this very text, read in this way if one is given. */
  findSame(content: Content | undefined, reading?: Reading): Board<Reading> | undefined {
    if (!content || !("text" in content)) return undefined;
    const given = (it: unknown) => JSON.parse(JSON.stringify(it));
    const isSame = ({ content: own, reading: ownReading }: KeptBoard) =>
      "text" in own &&
      own.text === content.text &&
      (content.name ?? own.name) === own.name &&
      dequal(given(reading ?? ownReading), given(ownReading));
    return this.kept.find(isSame) as Board<Reading> | undefined;
  }

  /** Goes to another board. Without content, the settings name it. */
  open(content: Content | undefined, changes?: Partial<Settings>): void {
    this.resume(
      this.findSame(content) ?? this.#keep({ id: newId(), content, reading: {} as Reading }),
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
      this.#state = { board, settings: { ...this.settings, ...this.#config.fresh } };
    }
    this.#host.store.discard(id);
    this.replaceState(this.state);
  }

  /** Shows another state without adding to the browser's history. */
  replaceState(state: ViewState<Reading, Settings>): void {
    this.#state = state;
    this.#host.notify(undefined);
    this.#host.onChange();
  }

  #keep(board: Board<Reading>): Board<Reading> {
    const { content } = board;
    // A release kept blank boards too, and those may still be renamed.
    const isWorthKeeping = content && (!isBlank(content) || this.#host.store.get(board.id));
    if (isWorthKeeping) this.#host.store.keep({ ...(board as Board), content, view: this.view });
    return board;
  }

  #goTo(board: Board<Reading>, changes?: Partial<Settings>, cleared?: Board<Reading>): void {
    const left = this.isKept && `“${titleOf(this.board)}” stays in Your boards.`;
    this.#host.navigate(() => {
      this.#state = { board, settings: { ...this.settings, ...this.#config.fresh, ...changes }, cleared };
    });
    if (left) this.#host.notify({ text: left, canGoBack: true });
  }
}
