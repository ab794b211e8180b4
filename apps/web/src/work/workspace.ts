import { isBlank, newId } from "./board.ts";
import { Desk, type DeskHost, type Notice } from "./desk.ts";
import { linkedChoice, linkedContent, linkOf } from "./link.ts";
import type { Shelf } from "./shelf.ts";
import type { Linking, Work } from "./work.ts";

/** Browsers refuse to change the address many times a second. */
const ADDRESS_PAUSE_MS = 350;

/** The session's storage is this tab's, and the local one tells a new tab where the user was last. */
const STORAGES = ["sessionStorage", "localStorage"] as const;
type Tab = Pick<Window, "history" | "location" | "addEventListener" | (typeof STORAGES)[number]>;
type Place = { id?: string | undefined; link?: string };

/**
 * Every view's desk, and its place in the browser's history. The address has the values of the view on show, and
 * its history entry also has the board's id, so an old entry never undoes later edits.
 */
export class Workspace<Name extends string> implements DeskHost {
  readonly shelf: Shelf;
  /** Of the views that have been shown. Each keeps its results behind the others. */
  readonly desks = new Map<Name, Desk>();
  view: Name;
  notice: Notice | undefined;
  draw = () => {};
  readonly #views: Record<Name, Linking>;
  readonly #tab: Tab;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #recorded: Work | undefined;

  constructor(views: Record<Name, Linking>, shelf: Shelf, tab: Tab) {
    [this.#views, this.shelf, this.#tab] = [views, shelf, tab];
    this.view = this.#followAddress();
    shelf.onChange = () => this.#refresh();
    shelf.onConflict = (id, movedTo) => {
      for (const desk of this.desks.values()) {
        const board = movedTo && desk.board.id === id && shelf.get(movedTo);
        if (board) desk.work = { ...desk.work, board };
      }
      this.#record();
      this.tell({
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
      if (shelf.isBehind) event.preventDefault();
    });
    this.#record();
    this.onChange();
  }

  get desk(): Desk {
    return this.desks.get(this.view) ?? this.#reopen(this.view);
  }

  show(view: Name): void {
    if (view !== this.view) this.navigate(() => Object.assign(this, { view }));
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.draw();
  }

  /** The page's address, if that holds all of the work. */
  address(): string | undefined {
    this.#record();
    return this.#link(this.view, this.desk.work).isWhole ? this.#tab.location.href : undefined;
  }

  navigate(change: () => void): void {
    this.#record();
    this.notice = undefined;
    change();
    this.#record("pushState");
    this.onChange();
  }

  onChange(): void {
    const { view, desk } = this;
    const { board, settings } = desk;
    this.#remember("sessionStorage", {
      view,
      [view]: { id: board.id, link: this.#link(view, desk.work).link },
    });
    // Other tabs get a board from the shelf alone, so that a deleted one does not come back.
    const bare = board.content ? { id: board.id, content: undefined, reading: {} } : board;
    const { link } = this.#link(view, { board: bare, settings });
    this.#remember("localStorage", { view, [view]: { id: desk.isKept ? board.id : undefined, link } });
    this.#refresh();
  }

  #refresh(): void {
    if (this.#pause === undefined && this.desk.work !== this.#recorded) this.#record();
    this.draw();
  }

  #link(view: Name, { board, settings }: Work) {
    return linkOf({ view, ...this.#views[view].write(board, settings) }, board);
  }

  /** Writes the address now, and again after a pause if it has changed by then. */
  #record(method: "pushState" | "replaceState" = "replaceState"): void {
    const { view, desk } = this;
    this.#recorded = desk.work;
    this.#tab.history[method]({ id: desk.board.id }, "", `#${this.#link(view, desk.work).link}`);
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      if (this.desk.work !== this.#recorded) this.#record();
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

  #reopen(view: Name): Desk {
    const place = this.#recall(view) as Place | undefined;
    return this.#open(view, new URLSearchParams(place?.link), place?.id);
  }

  /** A board that comes by a link is kept. One that was here before and is on no shelf was deleted, and stays so. */
  #open(view: Name, link: URLSearchParams, knownId: string | undefined): Desk {
    const { reading, settings } = this.#views[view].read(link);
    const board = { id: knownId ?? link.get("kept") ?? newId(), content: linkedContent(link), reading };
    const desk = this.desks.get(view) ?? new Desk(view, this.#views[view], this, { board, settings });
    const twin = knownId ? undefined : desk.twinOf(board.content, reading);
    desk.work = { board: twin ?? board, settings };
    this.desks.set(view, desk);
    const { content } = board;
    if (!knownId && !desk.isKept && content && !isBlank(content))
      this.shelf.keep({ ...board, content, view });
    if (link.has("kept") && !desk.isKept) {
      this.notice = { text: "That board was too large for a link, and is not kept in this browser." };
    }
    return desk;
  }

  #remember(storage: (typeof STORAGES)[number], values: object): void {
    try {
      for (const [key, it] of Object.entries(values))
        this.#tab[storage].setItem(`korak.${key}`, JSON.stringify(it));
    } catch {
      // The address still has it.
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
