import type { Content } from "../worker/protocol.ts";
import type { History } from "./undo.ts";

export interface Board<Reading = object> {
  /** It stays through edits. Whatever replaces all of the content is another board. */
  id: string;
  /** The user's own. Without it, the view's settings name a built-in or generated board. */
  content: Content | undefined;
  /** How the content is to be read. */
  reading: Reading;
  /** The name that the user gave it. */
  title?: string | undefined;
  history?: History | undefined;
}

/** What the browser stores. Releases have stored these, so a new key must be optional. */
export interface KeptBoard extends Board {
  view: string;
  content: Content;
  savedAt: number;
  /** The page that wrote it and a count, as two writes may have the same time. */
  revision?: string;
}

const LONGEST_TITLE = 40;

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export const textOf = (content: Content | undefined) =>
  content && "text" in content ? content.text : undefined;

export const isBlank = (content: Content | undefined) => textOf(content)?.trim() === "";

export const nameIn = (text: string) => /(?:^|[{,])\s*"?name"?\s*:\s*"?([^"\n#]+)/m.exec(text)?.[1];

/** The user's name for it, that of its file, the one that it gives itself, or else how it begins. */
export function titleOf({ title, content }: Pick<Board, "title" | "content">): string {
  if (title || !content) return title ?? "";
  if ("file" in content) return content.file.name;
  const { text, name = nameIn(text) } = content;
  return (name ?? text.slice(0, 200).replace(/\s+/g, " ")).trim().slice(0, LONGEST_TITLE) || "New board";
}
