import { linkedChoice, linkedContent, linkOf } from "./link.ts";
import type { Shelf } from "./shelf.ts";
import { type Desk, type Linking, newId, type Work } from "./work.ts";

/** Browsers refuse to change the address many times a second. */
const ADDRESS_PAUSE_MS = 350;

type Board = Omit<Work, "settings">;

export interface Notice {
  text: string;
  /** Whether Back takes back what it tells of. */
  canUndo?: boolean;
}

/**
 * The work of every view. The address has the settings of the one on show, and its history entry also has the
 * board's id. A board is always taken from the shelf if it is there, so an old entry never undoes later edits.
 */
export class Workspace<Name extends string> {
  view: Name;
  notice: Notice | undefined;
  onChange = () => {};
  readonly #views: Record<Name, Linking>;
  readonly #shelf: Shelf;
  readonly #works = new Map<Name, Work>();
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(views: Record<Name, Linking>, shelf: Shelf) {
    [this.#views, this.#shelf] = [views, shelf];
    this.view = this.#followAddress();
    shelf.onFailure = () => this.tell({ text: "This browser cannot keep the board. Use Save to keep it." });
    addEventListener("popstate", () => {
      this.notice = undefined;
      this.view = this.#followAddress();
      this.#record();
      this.onChange();
    });
    addEventListener("beforeunload", (event) => shelf.isBehind && event.preventDefault());
    this.#record();
  }

  /** The views that have been shown. Each keeps its results behind the others. */
  get started(): Name[] {
    return [...this.#works.keys()];
  }

  show(view: Name): void {
    if (view !== this.view) this.#goTo(view, this.#workOf(view));
  }

  tell(notice: Notice): void {
    this.notice = notice;
    this.onChange();
  }

  /** The page's address, if that holds all of the work. */
  address(): string | undefined {
    this.#record();
    return this.#link().isWhole ? location.href : undefined;
  }

  deskOf(view: Name): Desk {
    const now = () => this.#workOf(view);
    const switchTo = ({ id, content, reading }: Board, changes?: object) => {
      const wasKept = this.#shelf.get(now().id) !== undefined;
      this.#goTo(view, {
        id,
        content,
        reading,
        settings: { ...now().settings, ...this.#views[view].fresh, ...changes },
      });
      if (wasKept) this.tell({ text: "The board that you left is under “Your boards”.", canUndo: true });
    };
    const keep = ({ id, content, reading }: Board) =>
      content && this.#shelf.keep({ id, view, content, reading });
    return {
      ...now(),
      kept: this.#shelf.of(view),
      set: (changes) => this.#change(view, { ...now(), settings: { ...now().settings, ...changes } }),
      edit: (changes) => {
        const work = { ...now(), ...changes };
        keep(work);
        this.#change(view, work);
      },
      open: (content, changes) => {
        const kept = content && this.#shelf.withText(view, content);
        const board = kept ?? { id: newId(), content, reading: {} };
        if (!kept) keep(board);
        if (board.id !== now().id) switchTo(board, changes);
      },
      resume: switchTo,
      discard: ({ id }) => {
        this.#shelf.discard(id);
        this.onChange();
      },
      returnTo: (work) => {
        this.notice = undefined;
        this.#change(view, this.#asKept(work));
      },
    };
  }

  #change(view: Name, work: Work): void {
    this.#works.set(view, work);
    if (this.#pause === undefined) this.#record();
    this.onChange();
  }

  #goTo(view: Name, work: Work): void {
    this.#record();
    [this.view, this.notice] = [view, undefined];
    this.#works.set(view, work);
    this.#record("pushState");
    this.onChange();
  }

  #link() {
    const work = this.#workOf(this.view);
    return linkOf({ view: this.view, ...this.#views[this.view].write(work) }, work);
  }

  /** Writes the address and the view's latest place now, and again after a pause if they have changed by then. */
  #record(method: "pushState" | "replaceState" = "replaceState"): void {
    const work = this.#workOf(this.view);
    const place = { id: work.id, link: this.#link().link };
    history[method]({ id: work.id }, "", `#${place.link}`);
    remember(this.view, place);
    remember("view", this.view);
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      if (this.#workOf(this.view) !== work) this.#record();
    }, ADDRESS_PAUSE_MS);
  }

  /** An address without values carries on from the last visit. */
  #followAddress(): Name {
    const names = Object.keys(this.#views) as Name[];
    const link = new URLSearchParams(location.hash.slice(1));
    const latest = link.size === 0 ? names.find((name) => name === recall("view")) : undefined;
    const view = linkedChoice(link, "view", names) ?? latest ?? names[0];
    if (history.state || [...link.keys()].some((key) => key !== "view")) {
      this.#works.set(view, this.#workAt(view, link, history.state?.id));
    }
    return view;
  }

  #workOf(view: Name): Work {
    let work = this.#works.get(view);
    if (!work) {
      const place = recall(view) as { id?: string; link?: string } | undefined;
      work = this.#workAt(view, new URLSearchParams(place?.link), place?.id);
      this.#works.set(view, work);
    }
    return work;
  }

  #workAt(view: Name, link: URLSearchParams, knownId: string | undefined): Work {
    const id = knownId ?? link.get("kept") ?? newId();
    if (link.has("kept") && !this.#shelf.get(id)) {
      this.notice = { text: "That board was too large for a link, and is not kept in this browser." };
    }
    return this.#asKept({ id, content: linkedContent(link), ...this.#views[view].read(link) });
  }

  #asKept(work: Work): Work {
    const { content, reading } = this.#shelf.get(work.id) ?? work;
    return { ...work, content, reading };
  }
}

function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`korak.${key}`, JSON.stringify(value));
  } catch {
    // The address still has it.
  }
}

function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`korak.${key}`) ?? "");
  } catch {
    return undefined;
  }
}
