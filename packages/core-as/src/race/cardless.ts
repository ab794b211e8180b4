import { endsTurn, fieldOfEnd, STAYS, type StepTable } from "@korak/core-ts";

export interface Move {
  to: number;
  turnsToMiss: number;
  again: boolean;
}

/** What a roll does to a player who never holds a card that is needed. Undefined if it comes to a draw. */
export function cardlessMove(table: StepTable, from: number, roll: number): Move | undefined {
  const again = table.givesAnother[roll - table.leastRoll] === 1;
  const walker = { hand: new Float64Array(table.skillCount), turnsToMiss: 0, again };
  const end = table.follow(table.entry(from, roll), walker);
  if (end >= 0) return undefined;
  const to = end === STAYS ? from : fieldOfEnd(end);
  const turnsToMiss = to === table.goal ? 0 : walker.turnsToMiss;
  return { to, turnsToMiss, again: walker.again && turnsToMiss === 0 && !endsTurn(end) && to !== table.goal };
}
