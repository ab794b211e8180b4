// A board's undo history. It is stored with the board, so each step holds only what differs.

export interface Splice {
  from: number;
  to: number;
  insert: string;
}

export type UndoOrRedo = "undo" | "redo";
/** The step to take next is the last. */
export type History = Record<UndoOrRedo, (Splice & { typedAt?: number | undefined })[]>;

export const NO_HISTORY: History = { undo: [], redo: [] };
/** Keys that follow each other sooner are undone together. */
const TYPING_PAUSE_MS = 600;
const MOST_STEPS = 200;
const MOST_CHARACTERS = 400_000;

export function spliceBetween(old: string, text: string): Splice {
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
}

const spliced = (text: string, { from, to, insert }: Splice) => text.slice(0, from) + insert + text.slice(to);

/** The history after an edit from `old` to `text`. */
export function recorded({ undo }: History, old: string, text: string, typedAt?: number): History {
  const last = undo.at(-1);
  const steps =
    last?.typedAt && typedAt && typedAt - last.typedAt < TYPING_PAUSE_MS
      ? [...undo.slice(0, -1), { ...spliceBetween(text, spliced(old, last)), typedAt }]
      : [...undo, { ...spliceBetween(text, old), typedAt }];
  let characters = steps.reduce((sum, { insert }) => sum + insert.length, 0);
  while (steps.length > MOST_STEPS || characters > MOST_CHARACTERS)
    characters -= steps.shift()?.insert.length ?? 0;
  return { undo: steps, redo: [] };
}

export function stepped(
  history: History,
  old: string,
  way: UndoOrRedo,
): { text: string; history: History } | undefined {
  const step = history[way].at(-1);
  if (!step) return undefined;
  const [text, back] = [spliced(old, step), way === "undo" ? "redo" : "undo"] as const;
  return {
    text,
    history: {
      ...history,
      [way]: history[way].slice(0, -1),
      [back]: [...history[back], spliceBetween(text, old)],
    },
  };
}
