import {
  between,
  FIRST_STATE,
  formatCount,
  type Link,
  type Listing,
  listStates,
  quote,
  type RaceBoard,
  RaceGraph,
  TICKS_TURN,
  type Work,
} from "@korak/core-ts";
import { beyondSolver } from "../limits.ts";
import { chanceOfCut, cutCards, cutTurns, FIRST_HEIGHT, nextHeight, USUAL_CUT_CHANCE } from "./cut.ts";
import { PileUpWatch } from "./pile-up.ts";

export interface GameStates extends Listing {
  /** The most moves that a list made from this one may have. */
  moveLimit: number;
}

const DEFAULT_STATES = 2_000_000;
/** Hands of many skills lower the default, to stay within its memory. */
const DEFAULT_STATE_WORDS = 2 ** 26;
const MOVES_PER_STATE = 16;
export const MOST_SOLVED_STATES = 2 ** 26;
/** The estimate can be far too high, so whole games that it rules out are still listed up to this many states. */
const TRIAL_STATES = 30_000;

export interface Solved<Solution> {
  solution: Solution;
  /** The largest chance of a cut at which it holds. */
  allowedCut(): number;
}

interface StateLimits {
  maxStates: number | undefined;
  /** Whether to give up early where whole games are estimated not to fit. */
  trustsEstimate: boolean;
}

/**
 * Lists the states of `players` who are followed together, and gives them to `solve`. Piles are cut ever higher,
 * until a cut is as rare as that solution allows. Throws an error that tells why, if the states are too many.
 */
export function* withStates<Solution>(
  board: RaceBoard,
  players: number,
  limits: StateLimits,
  solve: (states: GameStates) => Work<Solved<Solution>>,
): Work<Solution> {
  for (let height = FIRST_HEIGHT, allowed = USUAL_CUT_CHANCE; ; ) {
    const { pileUp, room, ...states } = yield* between(0, 0.2, exploreStates(board, players, limits, height));
    const chance = yield* between(0.2, 0.2, chanceOfCut(states));
    if (chance <= allowed) {
      const { solution, allowedCut } = yield* between(0.2, 1, solve(states));
      if (chance > 0) allowed = allowedCut();
      if (chance <= allowed) return solution;
    }
    // Piles that are too common to cut may still end at the board's own limit.
    const next = nextHeight(height, chance, allowed) ?? board.handLimit;
    if (next <= height || next > room * height) throw pileUp();
    height = next;
  }
}

/** `room` is how many times higher the piles can be expected to fit. */
function* exploreStates(
  board: RaceBoard,
  players: number,
  { maxStates, trustsEstimate }: StateLimits,
  height: number,
): Work<GameStates & { room: number; pileUp(): Error }> {
  const graph = new RaceGraph(board.steps, { players });
  const limit = stateLimitFor(graph, maxStates);
  const estimate = players > 1 ? yield* estimateStates(board, players, maxStates) : 0;
  const isTrial = estimate > limit && trustsEstimate;
  const states = isTrial ? Math.min(limit, TRIAL_STATES) : limit;
  const moveLimit = moveLimitFor(states);

  cutTurns(graph, height);
  const watch = graph.skills.length > 0 ? new PileUpWatch(graph) : undefined;
  let firstPile: string | undefined;
  const pileUp = () =>
    beyondSolver(
      `${firstPile ?? "turns to miss pile up without end in a loop of chance cards"}, and large piles are ` +
        "too common to cut off within the limit that { maxStates } sets",
    );
  const onNew = (parent: number, link: Link) => {
    const { field } = graph;
    const piling = watch?.add(parent, link);
    if (!piling) return;
    firstPile ??= describePile(board, piling, players === 1 ? field : undefined);
    // Whole games with piles come here only if their product was too large.
    if (players > 1) throw pileUp();
    for (const skill of piling) cutCards(graph, skill, height);
    // Piles of many skills multiply, and listing them up to the limit would take seconds.
    if (graph.mostCards.reduce((hands, { count }) => hands * count, 1) > limit) throw pileUp();
  };
  const listing = yield* listStates(graph, { states, moves: moveLimit }, { onNew });
  const room = ((2 * limit) / graph.size) ** (1 / Math.max(graph.mostCards.length, players));
  if (!listing.pastLimit) return { ...listing, moveLimit, room, pileUp };
  if (listing.pastLimit === "moves") throw tooManyMoves(moveLimit);
  if (players === 1 && (firstPile || listing.cutMoves.length > 0)) throw pileUp();

  const past = `past the limit of ${formatCount(limit)} that { maxStates } sets`;
  if (players === 1) throw beyondSolver(`this board's (field, cards) states are ${past}`);
  const size = estimate > 1e15 ? "over 10^15" : `about ${formatCount(Number(estimate.toPrecision(2)))}`;
  throw beyondSolver(`the states of ${players} players who meet are ${isTrial ? `${size}, ` : ""}${past}`);
}

export function stateLimitFor({ words }: RaceGraph, maxStates: number | undefined): number {
  const usual = Math.min(DEFAULT_STATES, Math.floor(DEFAULT_STATE_WORDS / words));
  return Math.min(maxStates ?? usual, MOST_SOLVED_STATES);
}

export function moveLimitFor(states: number): number {
  return MOVES_PER_STATE * Math.max(states, DEFAULT_STATES);
}

/** As if each player could be wherever one alone can, whatever the others do. */
function* estimateStates(board: RaceBoard, players: number, maxStates: number | undefined): Work<number> {
  const { ticks } = yield* exploreStates(board, 1, { maxStates, trustsEstimate: false }, FIRST_HEIGHT);
  const alone = ticks.filter((it) => it & TICKS_TURN).length;
  const keepApart = board.steps.contested.includes(1);
  let states = 1;
  for (let placed = 0; placed < players; placed++) states *= Math.max(alone - (keepApart ? placed : 0), 2);
  return states;
}

export function tooManyMoves(limit: number) {
  return beyondSolver(
    `the moves between this board's states are past the limit of ${formatCount(limit)}, which grows with { maxStates }`,
  );
}

function describePile(board: RaceBoard, skills: number[], field: number | undefined): string {
  const [who, where] =
    field === undefined ? ["the players", "the same fields"] : ["a player", `field ${field}`];
  const cards = `${skills.map((skill) => quote(board.skills[skill])).join(" and ")} cards`;
  const end = board.handLimit < Infinity ? "to the hand limit" : "without end";
  return `${cards} pile up ${end}, as ${who} can keep coming back to ${where} with more`;
}

/** The states between rolls, where each also tells whose turn it is. */
export function countStates({ moves, ticks }: GameStates, players: number): number {
  if (players === 1) return ticks.filter((it) => it > 0).length;
  const seen = new Uint8Array(moves.rows * players);
  const unvisited = [FIRST_STATE * players];
  seen[unvisited[0]] = 1;
  let count = 0;
  for (let seated = unvisited.pop(); seated !== undefined; seated = unvisited.pop()) {
    const [state, seat] = [Math.floor(seated / players), seated % players];
    if (ticks[state] > 0) count++;
    for (let at = moves.starts[state]; at < moves.starts[state + 1]; at++) {
      const next = moves.columns[at];
      const onward = next * players + (ticks[next] & TICKS_TURN ? (seat + 1) % players : seat);
      seen[onward] ||= Math.sign(unvisited.push(onward));
    }
  }
  return count;
}
