import type { ArrowBoard } from "../board.ts";
import type { Runner } from "./approach.ts";

interface Rider {
  seat: number;
  round: number;
  slot: number;
}

/**
 * The seats that are left once all the runners have stepped onto one cycle.
 *
 * Seen from a frame that turns one cell a round, everyone on the cycle keeps one slot. Only the moves
 * of a newcomer and of those right behind them can hit anyone, so no other move is played.
 */
export function surviveCycle(board: ArrowBoard, runners: Runner[]): number[] {
  if (runners.length === 1) return [runners[0].seat];
  const { places, length } = placesOnCycle(board, runners);
  const wrap = (slot: number) => ((slot % length) + length) % length;
  const waiting: Rider[] = runners
    .map(({ seat, round, cell }) => ({ seat, round, slot: wrap((places.get(cell) as number) - round) }))
    .sort((a, b) => b.round - a.round);

  const slots = new Map<number, Rider[]>();
  const ridersIn = (slot: number) => slots.get(wrap(slot)) ?? [];
  const land = (rider: Rider) => {
    // On the rider's new cell stand those of the slot ahead who have yet to move, and those of the
    // rider's own slot who already have.
    const { seat, slot } = rider;
    const ownSlot = ridersIn(slot).filter((other) => other.seat > seat);
    slots.set(slot, [rider, ...ownSlot]);
    slots.set(
      wrap(slot + 1),
      ridersIn(slot + 1).filter((other) => other.seat <= seat),
    );
  };

  let previous: Rider[] = [];
  for (let round = 0; waiting.length > 0 || previous.length > 0; round++) {
    if (previous.length === 0) round = waiting[waiting.length - 1].round;
    const newcomers: Rider[] = [];
    while (waiting.at(-1)?.round === round) newcomers.push(waiting.pop() as Rider);
    if (round === 0) for (const rider of newcomers) slots.set(rider.slot, [rider]);
    else {
      const followers = [
        ...newcomers.flatMap((it) => ridersIn(it.slot)),
        ...previous.flatMap((it) => ridersIn(it.slot - 1)),
      ];
      for (const rider of [...newcomers, ...followers].sort((a, b) => a.seat - b.seat)) {
        if (rider.round === round || ridersIn(rider.slot).includes(rider)) land(rider);
      }
    }
    previous = newcomers;
  }
  return [...slots.values()].flat().map(({ seat }) => seat);
}

function placesOnCycle(board: ArrowBoard, runners: Runner[]) {
  const places = new Map(runners.map(({ cell }) => [cell, 0]));
  const origin = runners[0].cell;
  let length = 1;
  for (let cell = board.successor(origin); cell !== origin; cell = board.successor(cell), length++) {
    if (places.has(cell)) places.set(cell, length);
  }
  return { places, length };
}
