import {
  BARE_FIELD,
  Budget,
  type Field,
  type FieldDefinition,
  fieldDefinition,
  fieldOfEnd,
  LIMITS,
  type Link,
  neededSkills,
  type RaceBoard,
  SparseRows,
  STAYS,
  type StepTable,
} from "@korak/core-ts";
import { reduceStates } from "@korak/solver";
import type { BoardEdit } from "./edits.ts";

/** The expected visits can grow to a number for every pair of nodes. */
const MOST_NODES = 3100;
const MOST_MOVES = 1e6;
const MOST_OPERATIONS = 1e9;
const MOST_FIELDS_EDITED = 8;
/** Past these, rounding would cost digits that the solver proper keeps. */
const LARGEST_MEAN = 1e5;
const SMALLEST_PIVOT = 1e-4;
const REDIRECTING_KEYS = new Set(["label", "arrow", "skip", "again"]);
const ACTING_KEYS = (Object.keys(BARE_FIELD) as (keyof Field)[]).filter(
  (key) => key !== "label" && key !== "gain",
);

/** A node's new and only move. */
interface Redirect {
  node: number;
  to: number;
  turns: number;
}

/**
 * One player's mean turns after an edit, from one reduction of the unedited board. It returns nothing unless the
 * board is small, a field alone tells a player's state, and every field leads to the goal.
 *
 * The nodes are the steps, each with and without a roll again earned, and then the fields to stand on. Their
 * means are x = N r, where N holds the expected visits. An edit gives a few nodes j a new reward and the single
 * move to t(j). The new means are x + Σ N[·, k] y[k] (Woodbury's identity), where
 *
 *     Σ (N[j, k] − N[t(j), k]) y[k] = turns(j) + x[t(j)] − x[j]
 *
 * These equations are singular exactly if the edit makes a loop or a trap, and such edits are left to the solver.
 */
export function* lowRankMeans(board: RaceBoard) {
  const { steps: table, last } = board;
  const isSmall = standing(table, -1) <= MOST_NODES && table.size * table.dice.rolls.length <= MOST_MOVES;
  if (!isSmall || !table.landsAlike || table.waits.includes(1) || neededSkills(table).length > 0)
    return undefined;
  // Turns to miss do not count for a player who goes on to finish.
  if (table.changes.some(({ skip }, step) => skip > 0 && table.link(step, 0) >= 0)) return undefined;
  const reduction = yield* reduceStates(equationsOf(table), new Budget(MOST_OPERATIONS), {
    countsVisits: true,
  });
  if (!reduction) return undefined;
  const means = reduction.totals();
  if (!means.every((mean) => mean < LARGEST_MEAN)) return undefined;
  const start = standing(table, board.start);
  const rules = JSON.stringify(board.rules);
  const knownVisits: Float64Array[] = [];
  const visitsFrom = (node: number) => {
    knownVisits[node] ??= reduction.expectedVisits(new Float64Array(means.length).fill(1, node, node + 1));
    return knownVisits[node];
  };

  /** Returns false for any but a valid arrow, missed turn or roll again on an ordinary field. */
  function addRedirects(redirects: Redirect[], key: string, definition: FieldDefinition): boolean {
    const field = Number(key);
    const isWhole = (value: number, most: number) => Number.isInteger(value) && value >= 0 && value <= most;
    if (!isWhole(field, last - 1) || String(field) !== key || field === 0 || field === board.start)
      return false;
    const { leaveOn, onRoll, stop } = board.fields[field];
    if (definition?.constructor !== Object || leaveOn || onRoll || stop) return false;
    for (const name in definition) if (!REDIRECTING_KEYS.has(name)) return false;
    const { label = "", arrow, skip = 0, again = false } = definition;
    if (typeof label !== "string" || typeof again !== "boolean" || !isWhole(skip, LIMITS.skip)) return false;
    if (arrow !== undefined && (!isWhole(arrow, last) || skip > 0)) return false;
    for (let had = 0; had < 2; had++) {
      const has = had | Number(again);
      const to = arrow === undefined ? standing(table, field) : 2 * arrow + has;
      redirects.push({ node: 2 * field + had, to, turns: arrow === undefined ? turnsAtRest(skip, has) : 0 });
    }
    return true;
  }

  /** Undefined for an edit that must be left to the solver. */
  function meanAfter({ fields }: BoardEdit): number | undefined {
    const redirects: Redirect[] = [];
    for (const key in fields) if (!addRedirects(redirects, key, fields[key])) return undefined;
    if (redirects.length > 2 * MOST_FIELDS_EDITED) return undefined;
    const rows = redirects.map(({ node, to, turns }) => {
      const [old, fresh] = [visitsFrom(node), visitsFrom(to)];
      return [...redirects.map((it) => old[it.node] - fresh[it.node]), turns + means[to] - means[node]];
    });
    const visits = visitsFrom(start);
    return solveDense(rows)?.reduce(
      (mean, shift, at) => mean + visits[redirects[at].node] * shift,
      means[start],
    );
  }

  /** The same for another board, if it differs only by such an edit. Cards that are gained count for nothing here. */
  function meanOf(other: RaceBoard): number | undefined {
    if (JSON.stringify(other.rules) !== rules) return undefined;
    const fields: Record<string, FieldDefinition> = {};
    for (let field = 0; field < board.size; field++) {
      const [old, fresh] = [board.fields[field], other.fields[field]];
      if (old === fresh || ACTING_KEYS.every((key) => old[key] === fresh[key])) continue;
      const { gain: _, ...definition } = fieldDefinition(fresh, other.skills);
      fields[field] = definition;
    }
    return meanAfter({ fields });
  }

  return { meanAfter, meanOf };
}

/** The node of a player who stands on a field. They run from the goal backward, which keeps the reduction sparse. */
function standing({ count, goal }: StepTable, field: number): number {
  return 2 * count + goal - 1 - field;
}

function turnsAtRest(skip: number, again: number): number {
  return skip > 0 ? skip + 1 : 1 - again;
}

function equationsOf(table: StepTable) {
  const nodes = standing(table, -1);
  const equations = {
    moves: new SparseRows(),
    exit: new Float64Array(nodes),
    reward: new Float64Array(nodes),
  };
  const { moves, exit, reward } = equations;

  function addMove(link: Link, chance: number, skip: number, again: number): void {
    if (link >= 0) moves.add(2 * link + again, chance);
    else if (fieldOfEnd(link) === table.goal) exit[moves.rows] += chance;
    else if (link !== STAYS) moves.add(standing(table, fieldOfEnd(link)), chance);
    if (link < 0)
      reward[moves.rows] += chance * (fieldOfEnd(link) === table.goal ? 1 : turnsAtRest(skip, again));
  }

  for (let node = 0; node < 2 * table.count; node++) {
    const step = node >> 1;
    const { skip, again } = table.changes[step];
    for (const [at, chance] of (table.draws[step]?.chances ?? [1]).entries())
      addMove(table.link(step, at), chance, skip, (node & 1) | Number(again));
    moves.endRow();
  }
  const chances = table.dice.probabilities();
  for (let field = table.goal - 1; field >= 0; field--) {
    for (const [at, roll] of table.dice.rolls.entries())
      addMove(table.entry(field, roll), chances[at], 0, table.givesAnother[roll - table.leastRoll]);
    moves.endRow();
  }
  return equations;
}

/** Gauss–Jordan elimination on rows that end with their right-hand side. Undefined if they are nearly singular. */
function solveDense(rows: number[][]): number[] | undefined {
  const size = rows.length;
  for (let column = 0; column < size; column++) {
    for (let other = column + 1; other < size; other++) {
      if (Math.abs(rows[other][column]) > Math.abs(rows[column][column]))
        [rows[column], rows[other]] = [rows[other], rows[column]];
    }
    const pivot = rows[column];
    if (!(Math.abs(pivot[column]) > SMALLEST_PIVOT)) return undefined;
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[column] / pivot[column];
      for (let at = column; at <= size && factor !== 0; at++) row[at] -= factor * pivot[at];
    }
  }
  return rows.map((row, at) => row[size] / row[at]);
}
