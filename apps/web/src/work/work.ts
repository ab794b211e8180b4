import type { Content } from "../worker/protocol.ts";
import type { LinkValues } from "./link.ts";
import type { KeptBoard } from "./shelf.ts";

/** All that a view shows, but for results. */
export interface Work<Reading = object, Settings = object> {
  /** It stays through edits, and changes when another board is opened. */
  id: string;
  /** The user's own board. Without one, the settings name a built-in or generated board. */
  content: Content | undefined;
  /** How the content is to be read. It is kept with the board. */
  reading: Reading;
  settings: Settings;
}

/** How a view's work goes into a link and comes back. */
export interface Linking<Reading = object, Settings = object> {
  /** Any of the link's values may be damaged. */
  read(link: URLSearchParams): { reading: Reading; settings: Settings };
  write(work: Work<Reading, Settings>): LinkValues;
  /** The settings that belong to one board, as they are on a new one. */
  fresh?: Partial<Settings>;
}

/** A view's work, and the ways to change it. */
export interface Desk<Reading = object, Settings = object> extends Work<Reading, Settings> {
  /** The boards of this view that the browser keeps, the latest first. */
  kept: KeptBoard[];
  set(changes: Partial<Settings>): void;
  edit(changes: { content?: Content; reading?: Reading }): void;
  /** Goes to another board. The one that is left stays on the shelf, and Back returns to it. */
  open(content: Content | undefined, changes?: Partial<Settings>): void;
  resume(board: KeptBoard): void;
  discard(board: KeptBoard): void;
  /** Takes back the opening of a board. */
  returnTo(work: Work<Reading, Settings>): void;
}

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
