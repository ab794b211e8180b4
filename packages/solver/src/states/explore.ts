import {
  FIRST_STATE,
  formatCount,
  hasDraws,
  type Listing,
  listStates,
  mostPerRoll,
  quote,
  type RaceBoard,
  RaceGraph,
  TICKS_TURN,
  type Work,
} from "@korak/core-ts";
import { beyondSolver } from "../limits.ts";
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
/** A loop that gives turns to miss is taken to be endless once it has given this many. */
const MOST_GATHERED_TURNS = 10_000;
/** The estimate can be far too high, so whole games that it rules out are still listed up to this many states. */
const TRIAL_STATES = 30_000;

/**
 * All states of `players` who are followed together, or an error that tells why they are too many.
 * With `trustsEstimate`, it gives up early where they are estimated not to fit.
 */
export function* exploreStates(
  board: RaceBoard,
  players: number,
  maxStates: number | undefined,
  trustsEstimate = maxStates === undefined,
): Work<GameStates> {
  const table = board.steps;
  const graph = new RaceGraph(table, { players });
  const usual = Math.min(DEFAULT_STATES, Math.floor(DEFAULT_STATE_WORDS / graph.words));
  const limit = Math.min(maxStates ?? usual, MOST_SOLVED_STATES);
  const estimate = players > 1 ? yield* estimateStates(board, players, maxStates) : 0;
  const isTrial = estimate > limit && trustsEstimate;
  const states = isTrial ? Math.min(limit, TRIAL_STATES) : limit;
  const moveLimit = MOVES_PER_STATE * Math.max(states, DEFAULT_STATES);

  const gathersTurns =
    table.hasLoops && hasDraws(table) && mostPerRoll(table, ({ skip }) => skip) === Infinity;
  const watch = graph.skills.length > 0 ? new PileUpWatch(graph) : undefined;
  const listing = yield* listStates(graph, { states, moves: moveLimit }, (parent, link) => {
    const { field, turnsToMiss } = graph;
    if (gathersTurns && turnsToMiss > MOST_GATHERED_TURNS)
      throw beyondSolver("turns to miss pile up without end in a loop of chance cards");
    const piling = watch?.add(parent, link);
    if (piling) throw pileUp(board, piling, players === 1 ? field : undefined);
  });
  if (!listing.pastLimit) return { ...listing, moveLimit };
  if (listing.pastLimit === "moves") throw tooManyMoves(moveLimit);

  const past = `past the limit of ${formatCount(limit)} that { maxStates } sets`;
  const cause = watch ? ", and where cards can pile up for ever no limit is enough" : "";
  if (players === 1) throw beyondSolver(`this board's (field, cards) states are ${past}${cause}`);
  const size = estimate > 1e15 ? "over 10^15" : `about ${formatCount(Number(estimate.toPrecision(2)))}`;
  throw beyondSolver(
    `the states of ${players} players who meet are ${isTrial ? `${size}, ` : ""}${past}${cause}`,
  );
}

/** As if each player could be wherever one alone can, whatever the others do. */
function* estimateStates(board: RaceBoard, players: number, maxStates: number | undefined): Work<number> {
  const { ticks } = yield* exploreStates(board, 1, maxStates);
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

function pileUp(board: RaceBoard, skills: number[], field: number | undefined) {
  const [who, where] =
    field === undefined ? ["the players", "the same fields"] : ["a player", `field ${field}`];
  const cards = `${skills.map((skill) => quote(board.skills[skill])).join(" and ")} cards`;
  return beyondSolver(
    `${cards} pile up without end, as ${who} can keep coming back to ${where} with more, so this board has too many states for any limit`,
  );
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
