// What is read off the graph of a whole game, so that no rounding can sway it.
import { Budget, targetOf, type Work } from "@korak/core-ts";
import type { WholeGames } from "./games.ts";

/** A state has a bit for each seat, and another for each seat that rolls again. */
export const MOST_PLAYERS = 16;

/** The states that a game can be in, and their number if each also tells whose turn it is. */
export async function reachedStates(games: WholeGames): Promise<{ reached: Uint32Array; count: number }> {
  const reached = new Uint32Array(games.size);
  let count = 0;
  const keepNew = (plane: Float64Array, bit: number) => {
    const found = keepUnmarked(plane, reached, 1 << bit);
    count += found;
    return found > 0;
  };
  games.restart();
  for (let seat = 0; keepNew(games.chances, seat); seat = (seat + 1) % games.player.players)
    await games.turn((again) => keepNew(again, MOST_PLAYERS + seat), { hearsAll: true });
  return { reached, count };
}

/** Leaves a 1 in the states that have a chance and no `mark` yet. It marks and counts those. */
function keepUnmarked(plane: Float64Array, marks: Uint32Array, mark: number): number {
  let count = 0;
  for (let state = 0; state < plane.length; state++) {
    if (plane[state] === 0) continue;
    const isNew = (marks[state] & mark) === 0 ? 1 : 0;
    marks[state] |= mark;
    plane[state] = isNew;
    count += isNew;
  }
  return count;
}

/** Infinite if no game finishes. */
export async function fewestRolls(games: WholeGames, dead: Int32Array): Promise<number> {
  const reached = new Uint32Array(games.size);
  for (const state of dead) reached[state] = 1;
  games.restart();
  for (let rolls = 1; keepUnmarked(games.chances, reached, 1) > 0; rolls++)
    if ((await games.roll()) > 0) return rolls;
  return Infinity;
}

const [UNKNOWN, VISITED, LIVE, DEAD] = [0, 1, 2, 3];

/**
 * The reached states from which a game never ends. One that can come to a cut is not known to be among them.
 *
 * A depth-first search from each state stops at the first that is live, which is nearly always the next. All on
 * its path are then live too. If it finds none, all that it has visited are dead.
 */
export function* deadStates({ player, size, misses }: WholeGames, reached: Uint32Array): Work<Int32Array> {
  const { digits, rests, starts, finish, cut, afterMissing } = player;
  const marks = new Uint8Array(size);
  const dead: number[] = [];
  const path: number[] = [];
  const movesTried: number[] = [];
  /** Visited, and left again with nothing found. */
  const left: number[] = [];
  let operations = 0;

  function reachesLive(root: number): boolean {
    path.push(root);
    movesTried.push(0);
    for (; path.length > 0; operations += 16) {
      const state = path[path.length - 1];
      const tried = movesTried[path.length - 1]++;
      const mover = (state / rests) | 0;
      const rest = state - mover * rests;
      marks[state] = VISITED;
      let next = -1;
      if (misses[mover]?.[rest]) next = tried === 0 ? rest * digits + afterMissing[mover] : -1;
      else if (finish[mover] + cut[mover] > 0) return true;
      else if (tried < starts[mover + 1] - starts[mover])
        next = targetOf(player, rest, starts[mover + 1] - 1 - tried) % size;
      if (next < 0) {
        left.push(path.pop() as number);
        movesTried.pop();
      } else if (marks[next] === LIVE) return true;
      else if (marks[next] === UNKNOWN) {
        path.push(next);
        movesTried.push(0);
      }
    }
    return false;
  }

  const budget = new Budget();
  const roots: number[] = [];
  for (let state = size - 1; state >= 0; state--) {
    if (reached[state] === 0 || marks[state] !== UNKNOWN) continue;
    for (let root: number | undefined = state; root !== undefined; root = roots.pop()) {
      if (marks[root] !== UNKNOWN) continue;
      const isLive = reachesLive(root);
      while (path.length > 0) {
        marks[path.pop() as number] = LIVE;
        movesTried.pop();
      }
      // Those that a search has left may lead back to its path, so each gets a search of its own.
      for (let other = left.pop(); other !== undefined; other = left.pop()) {
        marks[other] = isLive ? UNKNOWN : DEAD;
        (isLive ? roots : dead).push(other);
      }
    }
    if (budget.spend(operations - budget.spent)) yield 0;
  }
  return Int32Array.from(dead);
}
