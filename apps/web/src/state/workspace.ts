import { isBlank, newId } from "./board.ts";
import { linkedChoice, linkedContent, linkOf } from "./link.ts";
import type { BoardStore, Unsaved } from "./store.ts";
import type { ViewConfig, ViewState } from "./view.ts";
import { type Notice, type ViewHost, ViewModel } from "./view-model.ts";

/** Browsers refuse to change the address many times a second. */
const ADDRESS_PAUSE_MS = 350;

/** The session's storage is this tab's, and the local one tells a new tab where the user was last. */
const STORAGES = ["sessionStorage", "localStorage"] as const;
type Tab = Pick<
  Window,
  "history" | "location" | "performance" | "addEventListener" | (typeof STORAGES)[number]
>;
type Place = { id?: string | undefined; link?: string };
/** What a page leaves for the next one in its tab. */
type Left = Place & { unsaved: Unsaved[] };

/**
 * Every view's model, and its place in the browser's history. The address has the values of the view on show, and
 * its history entry also has the board's id, so an old entry never undoes later edits.
 */
export class Workspace<Name extends string> implements ViewHost {
  readonly store: BoardStore;
  /** Of the views that have been shown. Each keeps its results behind the others. */
  readonly models = new Map<Name, ViewModel>();
  view: Name;
  notice: Notice | undefined;
  draw = () => {};
  readonly #views: Record<Name, ViewConfig>;
  readonly #tab: Tab;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #recorded: ViewState | undefined;

  constructor(views: Record<Name, ViewConfig>, store: BoardStore, tab: Tab) {
    [this.#views, this.store, this.#tab] = [views, store, tab];
    const left = this.#recall("left") as Left | null | undefined;
    this.#remember("sessionStorage", { left: null });
    store.recover(left?.unsaved ?? []);
    // A reload in mid-typing comes back to an older address, without the board's id.
    const [arrival] = tab.performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (left && arrival?.type === "reload") tab.history.replaceState({ id: left.id }, "", `#${left.link}`);
    this.view = this.#followAddress();
    store.onChange = () => this.#refresh();
    store.onConflict = (id, movedTo) => {
      for (const model of this.models.values()) {
        const board = movedTo && model.board.id === id && store.get(movedTo);
        if (board) model.state = { ...model.state, board };
      }
      this.#record();
      this.notify({
        text: `Another tab has changed that board, so ${movedTo ? "yours goes on as a copy" : "it stays"}.`,
      });
      this.onChange();
    };
    tab.addEventListener("popstate", () => {
      this.notice = undefined;
      this.view = this.#followAddress();
      this.#record();
      this.onChange();
    });
    tab.addEventListener("beforeunload", (event) => {
      this.#record();
      if (store.hasUnsaved) event.preventDefault();
    });
    tab.addEventListener("pagehide", () =>
      this.#remember("sessionStorage", { left: { ...this.#place(), unsaved: store.unsaved } }),
    );
    this.#record();
    this.onChange();
  }

  get model(): ViewModel {
    return this.models.get(this.view) ?? this.#reopen(this.view);
  }

  show(view: Name): void {
    if (view !== this.view) this.navigate(() => Object.assign(this, { view }));
  }

  notify(notice: Notice | undefined): void {
    this.notice = notice;
    this.draw();
  }

  /** The page's address, if that holds the whole board. */
  address(): string | undefined {
    this.#record();
    return this.#link(this.view, this.model.state).isWhole ? this.#tab.location.href : undefined;
  }

  navigate(change: () => void): void {
    this.#record();
    this.notice = undefined;
    change();
    this.#record("pushState");
    this.onChange();
  }

  onChange(): void {
    const { view, model } = this;
    const { board, settings } = model;
    this.#remember("sessionStorage", { view, [view]: this.#place() });
    // Other tabs get a board from the store alone, so that a deleted one does not come back.
    const bare = board.content ? { id: board.id, content: undefined, reading: {} } : board;
    const { link } = this.#link(view, { board: bare, settings });
    this.#remember("localStorage", { view, [view]: { id: model.isKept ? board.id : undefined, link } });
    this.#refresh();
  }

  #refresh(): void {
    if (this.#pause === undefined && this.model.state !== this.#recorded) this.#record();
    this.draw();
  }

  #place(): Place {
    return { id: this.model.board.id, link: this.#link(this.view, this.model.state).link };
  }

  #link(view: Name, { board, settings }: ViewState) {
    return linkOf({ view, ...this.#views[view].write(board, settings) }, board);
  }

  /** Writes the address now, and again after a pause if it has changed by then. */
  #record(method: "pushState" | "replaceState" = "replaceState"): void {
    const { id, link } = this.#place();
    this.#recorded = this.model.state;
    this.#tab.history[method]({ id }, "", `#${link}`);
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      if (this.model.state !== this.#recorded) this.#record();
    }, ADDRESS_PAUSE_MS);
  }

  /** An address without values carries on from the last visit. */
  #followAddress(): Name {
    const { location, history } = this.#tab;
    const names = Object.keys(this.#views) as Name[];
    const link = new URLSearchParams(location.hash.slice(1));
    const latest = link.size === 0 ? names.find((name) => name === this.#recall("view")) : undefined;
    const view = linkedChoice(link, "view", names) ?? latest ?? names[0];
    if (history.state || [...link.keys()].some((key) => key !== "view"))
      this.#open(view, link, history.state?.id);
    return view;
  }

  #reopen(view: Name): ViewModel {
    const place = this.#recall(view) as Place | undefined;
    return this.#open(view, new URLSearchParams(place?.link), place?.id);
  }

  /** A board that comes by a link is kept. One that was here before and is not in the store was deleted, and stays so. */
  #open(view: Name, link: URLSearchParams, knownId: string | undefined): ViewModel {
    const { reading, settings } = this.#views[view].read(link);
    const board = { id: knownId ?? link.get("kept") ?? newId(), content: linkedContent(link), reading };
    const model = this.models.get(view) ?? new ViewModel(view, this.#views[view], this, { board, settings });
    const same = knownId ? undefined : model.findSame(board.content, reading);
    model.state = { board: same ?? board, settings };
    this.models.set(view, model);
    const { content } = board;
    if (!knownId && !model.isKept && content && !isBlank(content))
      this.store.keep({ ...board, content, view });
    if (link.has("kept") && !model.isKept) {
      this.notice = { text: "That board was too large for a link, and is not kept in this browser." };
    }
    return model;
  }

  #remember(storage: (typeof STORAGES)[number], values: object): void {
    try {
      for (const [key, it] of Object.entries(values))
        this.#tab[storage].setItem(`korak.${key}`, JSON.stringify(it));
    } catch {
      // The storage is full or off, and the page works without it.
    }
  }

  #recall(key: string): unknown {
    try {
      const [own, shared] = STORAGES.map((it) => this.#tab[it].getItem(`korak.${key}`));
      return JSON.parse(own ?? shared ?? "");
    } catch {
      return undefined;
    }
  }
}
