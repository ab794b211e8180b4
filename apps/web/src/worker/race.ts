import { Dice, DiceRoller, tellTurn } from "@korak/library/apps";
import {
  applyEdits,
  type BoardEdit,
  type DrawRaceOptions,
  type Draws,
  drawGameLengths,
  drawRaceBoard,
  encodeRaceBoard,
  type RaceBoard,
  RaceGame,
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
const NARROWEST_FIELD = 80;
/** Each try costs a search for the ways of the ladders, and below this width the usual shape seldom fits. */
const NARROWEST_USUAL = 600;

export function raceBoardOf({ content, ...track }: RaceSource): Promise<[RaceBoard, Warning[]]> {
  return readContent(content, (bytes, options) => readRaceBoard(bytes, { ...options, ...track }));
}

const identities = new WeakMap<RaceBoard, RaceIdentity>();

export function identityOf(board: RaceBoard): RaceIdentity {
  const known = identities.get(board);
  if (known) return known;
  // FNV-1a, as the text itself may be megabytes.
  const text = JSON.stringify(board);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  const identity = { name: board.name || "Unnamed board", key: `${text.length}.${hash}` };
  identities.set(board, identity);
  return identity;
}

let opened: RaceBoard;

/** None for the board's usual shape, or else as many as can be read at this width. */
function columnsFor(width: number): number | undefined {
  const fits = (columns?: number) =>
    Number(/width="(\d+)"/.exec(drawRaceBoard(opened, { columns }))?.[1]) * LEAST_SCALE <= width;
  if (width >= NARROWEST_USUAL && fits()) return undefined;
  let columns = Math.max(Math.floor(width / NARROWEST_FIELD), 2);
  while (columns > 2 && !fits(columns)) columns--;
  return columns;
}

let layout: { width: number; columns: number | undefined } | undefined;

function drawBoard(width: number, options: DrawRaceOptions): string {
  if (layout?.width !== width) layout = { width, columns: columnsFor(width) };
  return drawRaceBoard(opened, { ...options, columns: layout.columns });
}

interface GameSoFar {
  players: number;
  rolls: number[];
  /** The chance cards, or the seed to draw them by. */
  cards: number[] | number;
  /** Whether the picture shows the way that was taken. */
  trail: boolean;
  width: number;
}

function drawsOf(cards: GameSoFar["cards"]): Draws {
  let drawn = 0;
  if (Array.isArray(cards)) return () => cards[drawn++];
  // A deck is a loaded die.
  return (deck) => new DiceRoller(new Dice({ weights: deck.map((it) => it.weight) }), cards + drawn++).roll();
}

export const tasks = {
  async openRace(source: RaceSource) {
    const [board, warnings] = await raceBoardOf(source);
    opened = board;
    const { dice, start, size } = board;
    return { ...identityOf(board), dice: dice.definition, start, goal: size - 1, warnings };
  },

  /** After an edit the game may end before its rolls do. */
  playRace({ players, rolls, cards, trail, width }: GameSoFar) {
    const [game, draws] = [new RaceGame(opened, players), drawsOf(cards)];
    const turns = [];
    for (const roll of rolls) {
      if (game.winner !== null || game.stuck) break;
      turns.push({ round: game.round, player: game.next, turn: game.play(roll, draws) });
    }
    const last = turns.at(-1);
    const seats = game.players.map(({ field, cards, turnsToMiss }) => ({ field, cards, turnsToMiss }));
    const way = { rolls: rolls.slice(0, turns.length), draws: turns.flatMap(({ turn }) => turn.draws) };
    return {
      seats,
      hasCards: opened.skills.length > 0,
      next: game.next,
      winner: game.winner,
      isStuck: game.stuck,
      played: turns.length,
      last: last && {
        round: last.round,
        player: last.player,
        roll: last.turn.roll,
        ...tellTurn(opened, last.turn),
      },
      picture: drawBoard(width, { players: seats.map(({ field }) => field), ...(trail && way) }),
    };
  },

  /** The board's text after some edits. `isTidy` tells that `content` has nothing that this text would lose. */
  editRace({ edits, content }: { edits: BoardEdit[]; content: Content }) {
    const before = "text" in content ? content.text.trim() : "";
    const format = before.startsWith("{") ? "json" : "yaml";
    const isTidy = before === encodeRaceBoard(opened, { format }).trim();
    return { text: encodeRaceBoard(applyEdits(opened, edits), { format }), format, isTidy };
  },

  drawPage({ paper }: { paper: DrawRaceOptions["print"] }) {
    return { paper, picture: drawRaceBoard(opened, { print: paper }) };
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
