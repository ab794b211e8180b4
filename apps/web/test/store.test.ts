// Two tabs on one storage, with no browser. Their reads, writes and messages arrive in any order.
import fc from "fast-check";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { textOf } from "../src/state/board.ts";
import { BoardStore } from "../src/state/store.ts";
import { NO_HISTORY, recorded, stepped } from "../src/state/undo.ts";
import { Workspace } from "../src/state/workspace.ts";

beforeAll(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterAll(() => void vi.useRealTimers());

const SAMPLE = "sample";
const VIEWS = {
  notes: { read: () => ({ reading: {}, settings: {} }), write: () => ({}), sample: () => ({ text: SAMPLE }) },
};
const drain = () => new Promise(setImmediate);

function webStorage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
}

class Browser {
  stored = new Map();
  isFull = false;
  localStorage = webStorage();
  listeners = new Map();
  /** What is under way. Each happens at once when it is called. */
  waiting = [];

  later(act) {
    return new Promise((resolve) => this.waiting.push(resolve)).then(act);
  }

  databaseOf(tab) {
    const page = Symbol();
    tab.page = page;
    // A page that has gone starts nothing more.
    const later = (act) => (tab.page === page ? this.later(act) : new Promise(() => {}));
    return {
      all: () => later(() => structuredClone([...this.stored.values()])),
      listen: (listener) => this.listeners.set(tab, listener),
      replace: (id, board, isExpected) =>
        later(() => {
          if (!isExpected(this.stored.get(id))) return false;
          if (board && this.isFull) throw new Error("QuotaExceededError");
          if (board) this.stored.set(id, structuredClone(board));
          else this.stored.delete(id);
          for (const other of this.listeners.keys())
            if (other !== tab) this.later(() => this.listeners.get(other)());
          return true;
        }),
    };
  }

  async advance(pick = 0) {
    await drain();
    this.waiting.splice(pick % this.waiting.length, 1)[0]?.();
    await drain();
  }

  async settle() {
    do await this.advance();
    while (this.waiting.length > 0);
  }
}

class Tab {
  entries = [{ state: null, hash: "" }];
  sessionStorage = webStorage();
  handlers = {};

  constructor(browser) {
    this.browser = browser;
  }

  get model() {
    return this.workspace.model;
  }

  get text() {
    return textOf(this.model.content);
  }

  async load() {
    const { browser, entries, sessionStorage } = this;
    const store = new BoardStore(browser.databaseOf(this));
    store.load();
    await browser.settle();
    this.workspace = new Workspace(VIEWS, store, {
      sessionStorage,
      performance: { getEntriesByType: () => [{ type: "reload" }] },
      localStorage: browser.localStorage,
      addEventListener: (name, handler) => Object.assign(this.handlers, { [name]: handler }),
      get location() {
        return entries.at(-1);
      },
      history: {
        get state() {
          return entries.at(-1).state;
        },
        pushState: (state, _, hash) => entries.push({ state, hash }),
        replaceState: (state, _, hash) => entries.splice(-1, 1, { state, hash }),
      },
    });
    this.workspace.draw = () => this.model.state;
    return this;
  }

  /** The user stays if the page asks. */
  async reload() {
    await this.browser.settle();
    vi.runAllTimers();
    let mayLeave = true;
    this.handlers.beforeunload({ preventDefault: () => (mayLeave = false) });
    if (mayLeave) await this.load();
  }
}

const wordsOf = (text) => text?.match(/w\d+/g) ?? [];
const pick = (list, at) => list[at % list.length];

/** Each word is typed once. `owed` has those that the user has neither deleted nor undone while they were in sight. */
const ACTIONS = {
  type: ({ tab, word }) => tab.model.write(`${tab.text} ${word()}`, "typed"),
  apply: ({ tab, word }) => tab.model.write(`${word()} ${tab.text}`, "applied"),
  pasteOverAll: ({ tab, word }) => tab.model.write(word(), "over"),
  clear: ({ tab }) => tab.model.write("", "typed"),
  create: ({ tab }) => tab.model.open({ text: "" }),
  openFile: ({ tab, word }) => tab.model.open({ text: word(), name: "a.txt" }),
  duplicate: ({ tab }) => tab.model.duplicate(),
  rename: ({ tab, at }) => tab.model.update({ content: tab.model.content, title: `Board ${at}` }),
  switch: ({ tab, at }) => tab.model.kept.length > 0 && tab.model.resume(pick(tab.model.kept, at)),
  join: ({ tab, other }) =>
    tab.workspace.store.get(other.model.board.id) && tab.model.resume(other.model.board),
  undo: (world) => step(world, "undo"),
  redo: (world) => step(world, "redo"),
  delete({ tab, at, owed }) {
    const board = at % 2 && tab.model.isKept ? tab.model.board : pick(tab.model.kept, at);
    if (!board) return;
    for (const word of wordsOf(textOf(board.content))) owed.delete(word);
    tab.model.discard(board.id);
  },
  back({ tab }) {
    if (tab.entries.length < 2) return;
    tab.entries.pop();
    tab.handlers.popstate();
  },
  followLink({ tab, word }) {
    tab.entries.push({ state: null, hash: `#text=${word()}` });
    tab.handlers.popstate();
  },
  async reload({ tab }) {
    await tab.browser.settle();
    const [text, count] = [tab.text, tab.model.kept.length];
    await tab.reload();
    expect([tab.text, tab.model.kept.length]).toEqual([text, count]);
  },
  /** The user leaves though the page asks. The old page's writes that are under way may still finish. */
  async reloadAtOnce({ tab }) {
    tab.handlers.beforeunload({ preventDefault() {} });
    tab.handlers.pagehide();
    await tab.load();
  },
  pause: () => vi.advanceTimersByTime(1000),
  deliver: ({ tab, at }) => tab.browser.advance(at),
  settle: ({ tab }) => tab.browser.settle(),
  fill: ({ tab, at }) => Object.assign(tab.browser, { isFull: at % 3 === 0 }),
};

/** It touches no other board, brings in no other board's words, and the other way takes it back. */
function step({ tab, owed }, way) {
  const { model } = tab;
  const [{ id }, before, wasCleared] = [model.board, tab.text, way === "undo" && model.state.cleared];
  const others = () => model.kept.filter((it) => it.id !== id);
  const untouched = others();
  model.step(way);
  expect(others()).toEqual(untouched);
  if (wasCleared || tab.text === before) return;
  const after = tab.text;
  expect(model.board.id).toBe(id);
  expect(way === "undo" ? before : after).toContain(way === "undo" ? after : before);
  model.step(way === "undo" ? "redo" : "undo");
  expect(tab.text).toBe(before);
  model.step(way);
  for (const word of wordsOf(before)) if (!wordsOf(after).includes(word)) owed.delete(word);
}

const OFTEN = ["type", "type", "type", "join", "join", "deliver", "deliver", "deliver", "undo"];
const move = fc.tuple(fc.constantFrom(...Object.keys(ACTIONS), ...OFTEN), fc.nat(1), fc.nat(11));

test("no text is lost that the user did not delete, and both tabs come to see what is stored", async () => {
  let conflicts = 0;
  const property = fc.asyncProperty(
    fc.array(move, { minLength: 20, maxLength: 70, size: "max" }),
    async (moves) => {
      const browser = new Browser();
      const tabs = [await new Tab(browser).load(), await new Tab(browser).load()];
      const owed = new Set();
      let words = 0;
      const word = () => owed.add(`w${++words}`) && `w${words}`;
      for (const [name, side, at] of moves) {
        await ACTIONS[name]({ tab: tabs[side], other: tabs[1 - side], at, owed, word });
      }
      browser.isFull = false;
      for (const { workspace } of tabs) workspace.store.load();
      await browser.settle();
      vi.runAllTimers();
      const stored = [...browser.stored.values()];
      expect(stored.flatMap((it) => wordsOf(it.content.text))).toEqual(expect.arrayContaining([...owed]));
      for (const { model, workspace } of tabs) {
        expect(new Map(model.kept.map((it) => [it.id, it]))).toEqual(browser.stored);
        expect(workspace.store.hasUnsaved).toBe(false);
      }
      conflicts += stored.filter((it) => it.title?.includes("another version")).length;
    },
  );
  await fc.assert(property, { numRuns: 300 });
  expect(conflicts).toBeGreaterThan(0);
});

test("tabs that take turns share one board, and a deleted one does not come back", async () => {
  const browser = new Browser();
  const first = await new Tab(browser).load();
  first.model.write("a", "over");
  await browser.settle();
  const second = await new Tab(browser).load();
  for (const [at, tab] of [second, first, second].entries()) {
    tab.model.write(tab.text + at, "typed");
    await browser.settle();
  }
  expect([first.text, browser.stored.size]).toEqual(["a012", 1]);
  first.model.discard(first.model.board.id);
  await second.reload();
  await first.reload();
  const third = await new Tab(browser).load();
  await browser.settle();
  expect([first.text, second.text, third.text, browser.stored.size]).toEqual([SAMPLE, "a012", SAMPLE, 0]);
});

test("a reload in mid-typing keeps the last keys, in the same board", async () => {
  for (const delivered of [0, 1, 2]) {
    const browser = new Browser();
    const tab = await new Tab(browser).load();
    tab.model.write("a", "over");
    await drain();
    tab.model.write("ab", "typed");
    for (let at = 0; at < delivered; at++) await browser.advance();
    tab.model.write("abc", "typed");
    await ACTIONS.reloadAtOnce({ tab });
    await browser.settle();
    expect([tab.text, ...[...browser.stored.values()].map((it) => it.content.text)]).toEqual(["abc", "abc"]);
  }
});

test("keys that follow each other are undone together, and the oldest steps make room", () => {
  const history = [
    ["a", "ab", 1000],
    ["ab", "abc", 1100],
    ["abc", "abcd", 5000],
  ].reduce((it, edit) => recorded(it, ...edit), NO_HISTORY);
  const once = stepped(history, "abcd", "undo");
  expect([once.text, stepped(once.history, once.text, "undo").text]).toEqual(["abc", "a"]);
  let long = NO_HISTORY;
  for (let at = 0; at < 9; at++) long = recorded(long, "x".repeat(100_000), "y");
  expect(long.undo).toHaveLength(4);
});
