import { playRolls, tellTurn } from "@korak/library/apps";
import {
  type DrawRaceOptions,
  drawGameLengths,
  drawRaceBoard,
  type RaceBoard,
  readRaceBoard,
  type Simulation,
} from "@korak/library/browser";
import { readContent } from "./content.ts";
import { onFastest } from "./engine.ts";
import type { Content, Warning } from "./protocol.ts";

/** What a board's text may leave open. */
export interface Track {
  size?: number | undefined;
  start?: number | undefined;
  goal?: number | undefined;
}

export interface RaceSource extends Track {
  content: Content;
}

/** Which board a result is about. Edits that change no rule, such as a space, keep the `key`. */
export interface RaceIdentity {
  name: string;
  key: string;
}

/** Far below the command line's default, whose 2 GiB a phone does not have. */
export const SEARCH_OPTIONS = { maxStates: 4_000_000 };
/** A picture may shrink this much to fit, and its smallest text is still 10 pixels high. */
const LEAST_SCALE = 0.85;
const NARROWEST_FIELD = 60;

export function raceBoardOf({ content, ...track }: RaceSource): Promise<[RaceBoard, Warning[]]> {
  return readContent(content, (bytes, options) => readRaceBoard(bytes, { ...options, ...track }));
}

export function identityOf(board: RaceBoard): RaceIdentity {
  // FNV-1a, as the text itself may be megabytes.
  const text = JSON.stringify(board);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return { name: board.name || "Unnamed board", key: `${text.length}.${hash}` };
}

let opened: RaceBoard;

/** The board in its usual shape, or else with as many columns as can be read at this width. */
function drawBoard(width: number, options: DrawRaceOptions): string {
  const fits = (svg: string) => Number(/width="(\d+)"/.exec(svg)?.[1]) * LEAST_SCALE <= width;
  let svg = drawRaceBoard(opened, options);
  for (let columns = Math.floor(width / NARROWEST_FIELD); !fits(svg) && columns >= 2; columns--) {
    svg = drawRaceBoard(opened, { ...options, columns });
  }
  return svg;
}

export const tasks = {
  async openRace(source: RaceSource) {
    const [board, warnings] = await raceBoardOf(source);
    opened = board;
    const { dice, start, size } = board;
    return { ...identityOf(board), dice: dice.definition, start, goal: size - 1, warnings };
  },

  /** A game after its rolls. With `trail`, the picture shows the way that was taken. */
  playRace(game: { players: number; rolls: number[]; trail: boolean; width: number }) {
    const { rolls, trail, width } = game;
    const { answer, turns, next } = playRolls(opened, rolls, game.players);
    const turn = turns.at(-1);
    const last = turn && {
      number: turns.length,
      player: turn.player,
      roll: turn.roll,
      ...tellTurn(opened, turn),
    };
    const picture = drawBoard(width, { players: answer.fields, ...(trail && { rolls }) });
    return { ...answer, next, last, picture };
  },

  drawLengths({ simulation, width }: { simulation: Simulation; width: number }) {
    return { picture: drawGameLengths(simulation, { width }) };
  },

  drawHeat({ visits, width }: { visits: Simulation["visits"]; width: number }) {
    return { picture: drawBoard(width, visits ? { visits, title: "Where players land" } : {}) };
  },

  async findShortest(source: RaceSource) {
    const [board] = await raceBoardOf(source);
    const [game, run] = await onFastest((engine) => engine.findShortestGame(board, SEARCH_OPTIONS));
    return { board: identityOf(board), game, run };
  },
};
