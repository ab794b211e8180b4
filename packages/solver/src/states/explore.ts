import {
  FIRST_STATE,
  formatCount,
  hasDraws,
  type Link,
  mostPerRoll,
  Positions,
  quote,
  type RaceBoard,
  STAYS,
  type StepTable,
  TICKS_ROLL,
  TICKS_TURN,
  type Work,
} from "@korak/core-ts";
import { beyondSolver, Effort } from "../effort.ts";
import { SparseRows } from "../sparse-rows.ts";
import { PileUpWatch } from "./pile-up.ts";

/** Every reachable state in breadth-first order, with its moves. */
export interface StateGraph {
  /** The chance of each next state. A chance too small for a double is listed as 0. */
  moves: SparseRows;
  /** The mover's field in each state. */
  fields: number[];
}

export interface GameGraph extends StateGraph {
  /** For each state, the clocks that its moves advance. */
  ticks: number[];
  /** The most moves that a graph made from this one may have. */
  moveLimit: number;
}

const DEFAULT_STATES = 2_000_000;
/** Hands of many skills lower the default, to stay within its memory. */
const DEFAULT_STATE_WORDS = 2 ** 26;
const MOVES_PER_STATE = 16;
export const MOST_STATES = 2 ** 26;
const LANDINGS_PER_MOVE = 32;
const OPERATIONS_PER_LANDING = 16;
/** A loop that gives turns to miss is taken to be endless once it has given this many. */
const MOST_GATHERED_TURNS = 10_000;
/** Whole games that are reckoned not to fit get this many states to show otherwise. */
const TRIAL_STATES = 30_000;

/** The states of `players` who are followed together. With `reckons`, it gives up early where they seem too many. */
export function* exploreStates(
  board: RaceBoard,
  players: number,
  maxStates: number | undefined,
  reckons = maxStates === undefined,
): Work<GameGraph> {
  const positions = new Positions(board.steps, players);
  const usual = Math.min(DEFAULT_STATES, Math.floor(DEFAULT_STATE_WORDS / positions.words));
  const limit = Math.min(maxStates ?? usual, MOST_STATES);
  const reckoned = players > 1 ? yield* reckonStates(board, players, maxStates) : 0;
  const isTrial = reckoned > limit && reckons;
  const graph = yield* explore(board, positions, isTrial ? Math.min(limit, TRIAL_STATES) : limit);
  if (graph) return graph;
  const past = `past the limit of ${formatCount(limit)} that { maxStates } sets`;
  const cause = positions.hasCards ? ", and where cards can pile up for ever no limit is enough" : "";
  if (players > 1) {
    const size = reckoned > 1e15 ? "over 10^15" : `about ${formatCount(Number(reckoned.toPrecision(2)))}`;
    throw beyondSolver(
      `the states of ${players} players who meet are ${isTrial ? `${size}, ` : ""}${past}${cause}`,
    );
  }
  throw beyondSolver(`this board's (field, cards) states are ${past}${cause}`);
}

/** As if each player could be wherever one alone can, whatever the others do. */
function* reckonStates(board: RaceBoard, players: number, maxStates: number | undefined): Work<number> {
  const { ticks } = yield* exploreStates(board, 1, maxStates);
  const alone = ticks.filter((it) => it & TICKS_TURN).length;
  const keepApart = board.steps.contested.includes(1);
  let states = 1;
  for (let placed = 0; placed < players; placed++) states *= Math.max(alone - (keepApart ? placed : 0), 2);
  return states;
}

/** Returns nothing if the states pass the limit. */
function* explore(board: RaceBoard, positions: Positions, limit: number): Work<GameGraph | undefined> {
  const { table, states } = positions;
  const moveLimit = MOVES_PER_STATE * Math.max(limit, DEFAULT_STATES);
  const effort = new Effort(moveLimit * LANDINGS_PER_MOVE * OPERATIONS_PER_LANDING);
  const { rolls } = table.dice;
  const chances = table.dice.probabilities();
  const chanceOfAtLeast = [...chances];
  for (let at = rolls.length - 2; at >= 0; at--) chanceOfAtLeast[at] += chanceOfAtLeast[at + 1];
  const alikeFrom = entriesAlikeFrom(table);

  const gathersTurns =
    table.hasLoops && hasDraws(table) && mostPerRoll(table, ({ skip }) => skip) === Infinity;
  const watch = positions.hasCards ? new PileUpWatch(positions) : undefined;
  const moves = new SparseRows();
  moves.endRow();
  const fields = [table.goal];
  const ticks = [0];
  const latestMoveTo = [-1, -1];
  let landings = 0;
  const countLanding = () => void landings++;

  function addMove(state: number, link: Link, next: number, chance: number): void {
    if (next === latestMoveTo.length) {
      latestMoveTo.push(-1);
      const piling = watch?.add(state, link);
      if (piling) throw pileUp(board, piling, positions.players === 1 ? positions.load(next) : undefined);
    }
    landings++;
    if (latestMoveTo[next] >= moves.starts[state]) moves.values[latestMoveTo[next]] += chance;
    else {
      latestMoveTo[next] = moves.entries;
      moves.add(next, chance);
    }
  }

  function addRolls(state: number): void {
    for (
      let at = 0, isLast = false;
      at < rolls.length && !isLast && states.size - FIRST_STATE <= limit;
      at++
    ) {
      const offset = rolls[at] - table.leastRoll;
      const entry = table.rowOf[positions.load(state)] + offset;
      isLast = entry >= alikeFrom && entry < table.sharedEntries;
      const next = positions.afterRoll(table.entries[entry], table.givesAnother[offset] === 1, countLanding);
      addMove(state, table.entries[entry], next, isLast ? chanceOfAtLeast[at] : chances[at]);
    }
  }

  function addCards(state: number, draw: number): void {
    const { weights = [], tickets = 0 } = table.draws[draw] ?? {};
    for (const [card, weight] of weights.entries()) {
      positions.load(state);
      addMove(
        state,
        table.link(draw, card),
        positions.afterCard(table.link(draw, card), countLanding),
        weight / tickets,
      );
    }
  }

  for (let state = FIRST_STATE; state < states.size; state++) {
    fields.push(positions.load(state));
    ticks.push(positions.ticks);
    if (gathersTurns && positions.turnsToMiss > MOST_GATHERED_TURNS)
      throw beyondSolver("turns to miss pile up without end in a loop of chance cards");
    landings = 0;
    if (ticks[state] & TICKS_ROLL) addRolls(state);
    else if (ticks[state] & TICKS_TURN) addMove(state, STAYS, positions.afterMissing(), 1);
    else addCards(state, positions.draw);
    moves.endRow();
    if (states.size - FIRST_STATE > limit) return undefined;
    if (effort.spend(landings * OPERATIONS_PER_LANDING)) yield states.size / limit;
    if (moves.entries > moveLimit || effort.exhausted) throw tooManyMoves(moveLimit);
  }
  return { moves, fields, ticks, moveLimit };
}

/** From this shared entry on, every higher roll does the same. Large dice overshoot with most of their rolls. */
function entriesAlikeFrom({ entries, sharedEntries, givesAnother }: StepTable): number {
  if (givesAnother.includes(1)) return sharedEntries;
  let first = sharedEntries - 1;
  while (first > 0 && entries[first - 1] === entries[first]) first--;
  return first;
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
export function countStates({ moves, ticks }: GameGraph, players: number): number {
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
