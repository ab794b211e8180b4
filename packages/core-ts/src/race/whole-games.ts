import { runToEnd } from "../work.ts";
import type { RaceBoard } from "./board.ts";
import { requirePlayers } from "./game.ts";
import { reachOf } from "./search/reach.ts";
import { endsTurn, fieldOfEnd, type Link, STAYS, type StepTable } from "./steps/table.ts";

const MOST_SWEEPS = 64;

/**
 * How many of `players` must be followed together. That is one where they never affect each other, since all
 * then follows from one player's turns. A turn that never ends affects the others too: they wait for ever.
 */
export function playersTogether(board: RaceBoard, players = 1): number {
  requirePlayers(players, false);
  const together = players > 1 && (board.playersMeet || mayKeepTurnForEver(board.steps));
  requirePlayers(players, together);
  return together ? players : 1;
}

/** It errs toward true: a turn counts as sure to end only if luck can end it however the checks go. */
function mayKeepTurnForEver(table: StepTable): boolean {
  return fieldsKeepingTurn(table, "every").fields.length > 0;
}

/** The fields from which a player who rolls provably never ends the turn. */
export function jammingFields(table: StepTable): number[] {
  // A player who has to return does end it.
  if (table.meeting.moverReturns) return [];
  const { fields, isSettled } = fieldsKeepingTurn(table, "some");
  return isSettled ? fields : [];
}

/** The fields where no luck is known to end the turn, with `some` or with `every` way that the checks can go. */
function fieldsKeepingTurn(
  table: StepTable,
  ways: "some" | "every",
): { fields: number[]; isSettled: boolean } {
  const { changes, firstLink, links, givesAnother, leastRoll } = table;
  if (!changes.some(({ again }) => again)) return { fields: [], isSettled: true };
  // A player who waits alone does not roll again.
  const ends = table.waits.map((waits) => (ways === "some" ? waits : 0));
  /** At `2 · step + 1` for a player who has earned another roll, and at `2 · step` for one who has not. */
  const endsAfter = new Uint8Array(2 * table.count);
  const canEnd = (link: Link, again: number): boolean => {
    if (link >= 0) return endsAfter[2 * link + again] === 1;
    return !again || (link !== STAYS && (endsTurn(link) || ends[fieldOfEnd(link)] === 1));
  };
  const stepCanEnd = (step: number, again: number): boolean => {
    const [first, ...others] = links.slice(firstLink[step], firstLink[step + 1]);
    const passing = changes[step].skip > 0 || canEnd(first, again | Number(changes[step].again));
    const other = (link: Link) => canEnd(link, again);
    return table.draws[step] || ways === "some"
      ? passing || others.some(other)
      : passing && others.every(other);
  };

  const { rolls } = runToEnd(reachOf(table, false));
  let open = [...rolls.keys()].filter((field) => rolls[field]).reverse();
  ends[table.goal] = 1;
  let known = -Infinity;
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    for (const step of table.targetsFirst)
      for (const again of [0, 1]) endsAfter[2 * step + again] ||= Number(stepCanEnd(step, again));
    open = open.filter((field) => {
      const endsWith = (roll: number) => canEnd(table.entry(field, roll), givesAnother[roll - leastRoll]);
      const endsTurnHere = table.dice.rolls.some(endsWith);
      if (endsTurnHere) ends[field] = 1;
      return !endsTurnHere;
    });
    const nowKnown = endsAfter.reduce((sum, it) => sum + it, 0) - open.length;
    if (open.length === 0 || nowKnown === known) return { fields: open, isSettled: true };
    known = nowKnown;
  }
  return { fields: open, isSettled: false };
}
