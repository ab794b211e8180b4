import {
  explainEndlessGames,
  type GameLength,
  LimitError,
  marginOf,
  type RaceBoard,
  type RaceSolution,
  type Simulation,
  solveRace,
} from "@korak/library/browser";
import { onFastest } from "./engine.ts";
import type { Reporter } from "./protocol.ts";
import { identityOf, type RaceIdentity, type RaceSource, raceBoardOf } from "./race.ts";
import { inSiteWords } from "./wording.ts";

/** What a designer asks of a game, exact or simulated. */
export interface Odds {
  board: RaceIdentity;
  players: number;
  /** In rounds, which for one player are turns. */
  length: GameLength & { ci95?: [number, number] | null };
  winBySeat: number[];
  /** How far the widest of the seats' 95% intervals reaches to each side. */
  seatMargin: number;
  /** The share of players who never finish, where they do not meet. */
  stuck: number | undefined;
  /** Why some games never end, as far as the rules tell. */
  reasons: string[];
  /** How many games were simulated; none for exact odds. */
  games: number | undefined;
}

/** `few` states are solved as one types. `many` take seconds, so an estimate is shown first. */
const STATES = { few: 20_000, many: 400_000 };
const ESTIMATE_GAMES = [1000, 10_000, 100_000];
/** Ten times the games would take too long after this. */
const SLOW_ESTIMATE_MS = 150;

export async function oddsOf(board: RaceBoard, result: Simulation | RaceSolution): Promise<Odds> {
  const { rounds, turns, winBySeat = [] } = result;
  const [length, players] = [rounds as GameLength, winBySeat.length];
  const reasons = length.endless > 0 || turns?.endless ? await explainEndlessGames(board, players) : [];
  const intervals = ("games" in result && result.winBySeatCi95) || [];
  return {
    board: identityOf(board),
    players,
    length,
    winBySeat,
    seatMargin: Math.max(0, ...intervals.map((interval, seat) => marginOf(winBySeat[seat], interval))),
    stuck: turns?.endless,
    reasons: reasons.map((it) => inSiteWords(it, undefined)),
    games: "games" in result ? result.games : undefined,
  };
}

async function solved(board: RaceBoard, players: number, maxStates: number): Promise<Odds | undefined> {
  try {
    return await oddsOf(board, await solveRace(board, { players, maxStates }));
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

/** Always with the same seed, so that a board's figures do not waver. */
async function estimated(board: RaceBoard, players: number): Promise<Odds> {
  for (let at = 0; ; at++) {
    const options = { players, games: ESTIMATE_GAMES[at], seed: 1 };
    const [simulation, { ms }] = await onFastest((engine) => engine.simulate(board, options));
    if (ms > SLOW_ESTIMATE_MS || at === ESTIMATE_GAMES.length - 1) return oddsOf(board, simulation);
  }
}

export const tasks = {
  async findOdds({ source, players }: { source: RaceSource; players: number }, reporter: Reporter<Odds>) {
    const [board] = await raceBoardOf(source);
    const exact = await solved(board, players, STATES.few);
    if (exact) return exact;
    const estimate = await estimated(board, players);
    reporter.partial(estimate);
    return (await solved(board, players, STATES.many)) ?? estimate;
  },
};
