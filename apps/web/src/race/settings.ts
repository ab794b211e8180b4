import {
  BUILT_IN_BOARDS,
  type BuiltInBoardName,
  builtInBoard,
  encodeRaceBoard,
} from "@korak/library/browser";
import type { Finished } from "../jobs/use-job.ts";
import { linkedChoice, linkedNumber } from "../state/link.ts";
import type { ViewConfig } from "../state/view.ts";
import type { ViewModel } from "../state/view-model.ts";
import type { RaceSource, TrackOptions } from "../worker/race.ts";

export const MODES = ["play", "simulate", "change", "shortest", "print"] as const;
export const PAPERS = ["a4", "a3", "letter"] as const;

export interface RaceSettings {
  /** The board, unless the user has given one. */
  board: BuiltInBoardName;
  mode: (typeof MODES)[number];
  players: number;
  games: number | undefined;
  seed: number | undefined;
  heat: boolean;
  paper: (typeof PAPERS)[number];
  /** The length that is wanted, and the most that 95% of games may take. */
  rounds: number | undefined;
  p95: number | undefined;
}

export type RaceModel = ViewModel<TrackOptions, RaceSettings>;

/** What every way of looking at a race board is given. */
export interface ModeProps {
  model: RaceModel;
  /** The last board that could be read. */
  opened: Finished<"openRace">;
  /** Its id. */
  shownId: string | undefined;
  /** What the editor has now, which is what a job is given. */
  source: RaceSource;
  /** Whether that is what `opened` was read from. */
  isCurrent: boolean;
  /** Whether it is known to have an error, or is another board that is not open yet. */
  isBroken: boolean;
  width: number;
}

export const MOST_PLAYERS = 8;

export const RACE_CONFIG: ViewConfig<TrackOptions, RaceSettings> = {
  read: (link) => ({
    reading: {
      size: linkedNumber(link, "size"),
      start: linkedNumber(link, "start"),
      goal: linkedNumber(link, "goal"),
    },
    settings: {
      board: linkedChoice(link, "board", BUILT_IN_BOARDS) ?? BUILT_IN_BOARDS[0],
      mode: linkedChoice(link, "mode", MODES) ?? "play",
      players: Math.min(linkedNumber(link, "players") || 2, MOST_PLAYERS),
      games: linkedNumber(link, "games") ?? 200_000,
      seed: linkedNumber(link, "seed"),
      heat: link.get("heat") !== "0",
      paper: linkedChoice(link, "paper", PAPERS) ?? "a4",
      rounds: Number(link.get("rounds")) || undefined,
      p95: linkedNumber(link, "p95"),
    },
  }),
  write: ({ content, reading }, { board, heat, paper, ...settings }) => ({
    board: content ? undefined : board,
    ...reading,
    ...settings,
    paper: paper === "a4" ? undefined : paper,
    heat: heat ? undefined : 0,
  }),
  sample: ({ board }) => ({ text: encodeRaceBoard(builtInBoard(board), { format: "yaml" }) }),
};
