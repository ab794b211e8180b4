import {
  applyEdits,
  type BoardEdit,
  type DrawRaceOptions,
  drawGameLengths,
  drawRaceBoard,
  drawRaceCards,
  encodeRaceBoard,
  explainEndlessGames,
  LimitError,
  type RaceBoard,
  readRaceBoard,
  readText,
  rewriteRaceBoard,
  type Simulation,
} from "@korak/library/browser";
import { chunksOf, readContent } from "./content.ts";
import { onFastest } from "./engine.ts";
import { type GameSoFar, mayGoOn, replay } from "./game.ts";
import type { Content, Warning } from "./protocol.ts";
import { inSiteWords } from "./wording.ts";
import type { Position } from "./worth.ts";

/** What a board's text may leave open. */
export interface TrackOptions {
  size?: number | undefined;
  start?: number | undefined;
  goal?: number | undefined;
}

export interface RaceSource extends TrackOptions {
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
/** Below this width the usual shape seldom fits, and trying it is slow, as every ladder is routed. */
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

async function whyEndless(soFar: GameSoFar): Promise<string | undefined> {
  if (mayGoOn(opened, soFar)) return undefined;
  const reasons = inSiteWords((await explainEndlessGames(opened, soFar.players)).join("; "), undefined);
  return `Nobody finishes in trial games from here${reasons && `: ${reasons}`}.`;
}

export const tasks = {
  async openRace(source: RaceSource) {
    const [board, warnings] = await raceBoardOf(source);
    opened = board;
    const { dice, start, size } = board;
    return {
      ...identityOf(board),
      ownName: board.name,
      dice: dice.definition,
      diceToPick: dice.options.map(({ name, definition }) => ({ name, definition })),
      hasChoices: board.hasChoices,
      start,
      goal: size - 1,
      warnings,
    };
  },

  /** With `trail`, the picture shows the way that was taken. */
  async playRace({ trail, width, ...soFar }: GameSoFar & { trail: boolean; width: number }) {
    const { game, drawn, ...played } = replay(opened, soFar);
    const way = trail && { rolls: soFar.rolls.slice(0, played.told.length), draws: drawn };
    const { seats, choice } = played;
    const shown = seats.map((it, seat) =>
      choice && seat === game.next ? { ...it, field: choice.field, cards: choice.cards } : it,
    );
    const picture = drawBoard(width, { players: shown.map(({ field }) => field), ...way });
    const position: Position = {
      players: [...seats.slice(game.next), ...seats.slice(0, game.next)].map(
        ({ isHeld: _, ...player }) => player,
      ),
      ...(choice && { roll: choice.roll, draws: choice.draws }),
    };
    const endless = played.isStuck
      ? `${game.stuck ? "Every player is held" : "No roll moves any player"}, so this game never ends.`
      : !trail && (await whyEndless(soFar));
    return {
      ...played,
      seats: shown,
      position,
      next: game.next,
      winner: game.winner,
      endless,
      hasCards: opened.skills.length > 0,
      picture,
    };
  },

  /** The user's own text with the edits in it, or where it cannot hold them a new one. */
  async editRace({ edits, content }: { edits: BoardEdit[]; content: Content }) {
    const board = applyEdits(opened, edits);
    const own = "text" in content ? content.text : await readText(chunksOf(content.file));
    const text = await rewriteRaceBoard(own, board);
    return { text: text ?? encodeRaceBoard(board, { format: "yaml" }), isInPlace: text !== undefined };
  },

  /** The board, and then its sheets of cards. */
  drawPages({ paper }: { paper: DrawRaceOptions["print"] }) {
    const board = drawRaceBoard(opened, { print: paper });
    try {
      return { paper, pages: [board, ...drawRaceCards(opened, { print: paper })] };
    } catch (error) {
      // The board's own page lists every card, so it can be played without the sheets.
      if (!(error instanceof LimitError)) throw error;
      return { paper, pages: [board], whyNoCards: inSiteWords(error.message, undefined) };
    }
  },

  drawLengths({ simulation, width }: { simulation: Simulation; width: number }) {
    return { picture: drawGameLengths(simulation, { width }) };
  },

  drawHeat({ simulation, width }: { simulation: Simulation | undefined; width: number }) {
    const { visits, visitPlayers } = simulation ?? {};
    return { picture: drawBoard(width, visits ? { visits, visitPlayers, title: "Where players land" } : {}) };
  },

  async findShortest(source: RaceSource) {
    const [board] = await raceBoardOf(source);
    const [game, run] = await onFastest((engine) => engine.findShortestGame(board, SEARCH_OPTIONS));
    return { board: identityOf(board), game, run };
  },
};
