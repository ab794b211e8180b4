import type { Content } from "../worker/protocol.ts";
import type { Board } from "./board.ts";
import type { LinkValues } from "./link.ts";

/** All that a view shows, but for results. */
export interface ViewState<Reading = object, Settings = object> {
  board: Board<Reading>;
  settings: Settings;
  /** The board whose text was just deleted whole, which Undo returns to. */
  cleared?: Board<Reading> | undefined;
}

/** How a view's state goes into a link and comes back, and what it starts with. */
export interface ViewConfig<Reading = object, Settings = object> {
  /** Any of the link's values may be damaged. */
  read(link: URLSearchParams): { reading: Reading; settings: Settings };
  write(board: Board<Reading>, settings: Settings): LinkValues;
  /** The settings that belong to one board, as they are on a new one. */
  fresh?: Partial<Settings>;
  /** What the editor shows until the user has a board of their own. */
  sample?(settings: Settings): Content;
}
