import { type Dice, endsTurn, fieldOfEnd, STAYS, type StepTable } from "@korak/core-ts";

export interface Move {
  to: number;
  turnsToMiss: number;
  again: boolean;
}

/** What a roll does to a player who never holds a card that is needed. Undefined if it comes to a draw. */
export function cardlessMove(table: StepTable, from: number, roll: number): Move | undefined {
  const again = table.givesAnother[roll - table.leastRoll] === 1;
  const walker = { hand: new Float64Array(table.skillCount), turnsToMiss: 0, again, steps: 0 };
  const end = table.follow(table.entry(from, roll), walker);
  if (end >= 0) return undefined;
  const to = end === STAYS ? from : fieldOfEnd(end);
  const turnsToMiss = to === table.goal ? 0 : walker.turnsToMiss;
  return { to, turnsToMiss, again: walker.again && turnsToMiss === 0 && !endsTurn(end) && to !== table.goal };
}

/** The roll for each way that its draws can fall, read as digits in base `tickets`. */
export function rollsByDraws(dice: Dice): number[] {
  const faces = Array.from({ length: dice.tickets }, (_, ticket) => dice.faceOf(ticket));
  let rolls = [0];
  for (let die = 0; die < dice.count; die++) rolls = rolls.flatMap((sum) => faces.map((face) => sum + face));
  return rolls;
}
