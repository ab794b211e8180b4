import { mostWorkPerRoll } from "@korak/core-ts";
import {
  KEPT_IN_HAND,
  LANES,
  PACKED_CARDS,
  PACKED_IF_FAILING,
  PACKED_PARKED,
  PACKED_ROLL_BYTES,
  PACKED_SKILLS,
  PACKED_UNSETTLED,
  RESERVE_SCALE,
  UNSETTLED,
} from "../../assembly/race/layout.ts";
import { Folder, mostCardsPerRoll, type Outcome } from "./fold.ts";
import { plainEnd, RowTable } from "./rows.ts";
import { type Course, roundsIn, type Track } from "./track.ts";

/** For long chains of arrows and many dice. */
const LANDINGS_PER_SLICE = 2 ** 14;
/** A 16-bit count that starts a slice at `KEPT_IN_HAND` neither runs out nor reaches the largest. */
const CARDS_PER_SLICE = KEPT_IN_HAND - 2;
const WIDEST_PACKED_DICE = 64;
const LONGEST_STRETCH = 32;
/** An unsettled roll costs more when packed, so packing pays only where few are. */
const MOST_UNSETTLED = 1 / 5;

/** One player on any board. */
export function cardTrack(course: Course): Track {
  const { layout, table, skills } = course;
  const mostCards = mostCardsPerRoll(table);
  const rollsIn16Bits = CARDS_PER_SLICE / mostCards;
  const isNarrow = rollsIn16Bits >= table.dice.rollsPerWord;
  const rows = new RowTable(layout, table, skills, isNarrow ? 2 : 8);
  const rolls = Math.min(LANDINGS_PER_SLICE / mostWorkPerRoll(table), isNarrow ? rollsIn16Bits : Infinity);
  return {
    kernel: { name: "playCardRounds" },
    rows,
    playerBytes: LANES * (1 + RESERVE_SCALE) * rows.handBytes,
    roundsPerSlice: roundsIn(table, rolls),
    ...packedTable(course, PACKED_CARDS / mostCards),
  };
}

/** The table of assembly/race/packed.ts, if the course allows it. */
function packedTable(
  { layout, table, skills, isPlain }: Course,
  rollsInStretch: number,
): Partial<Track> | undefined {
  const { dice, goal, span, leastRoll } = table;
  const fits = skills.length <= PACKED_SKILLS && goal < PACKED_PARKED && span <= WIDEST_PACKED_DICE;
  if (!fits || rollsInStretch < dice.rollsPerWord) return undefined;
  const words = new BigUint64Array((span * PACKED_ROLL_BYTES) / 8);
  const folder = new Folder(table, skills);
  const { passing, failing, required } = folder;
  const addend = (from: number, to: number, change: Outcome["change"]) =>
    change.reduce(
      (sum, count, place) => sum - (BigInt(count) << BigInt(8 * place)),
      BigInt(to - from) << 56n,
    );
  const noChange = new Float64Array(0);
  let unsettled = 0;
  for (let from = 0; from < goal; from++) {
    for (const roll of dice.rolls) {
      folder.fold(table.entry(from, roll));
      // A count that drops below zero must be just what fails the check.
      const isTold = required.every((count, place) => count === Math.max(-passing.change[place], 0));
      const at = ((roll - leastRoll) * PACKED_ROLL_BYTES) / 8 + from;
      for (const [offset, outcome] of [
        [0, passing],
        [PACKED_IF_FAILING / 8, folder.isChecked ? failing : passing],
      ] as const) {
        const to = isTold ? plainEnd(outcome, isPlain) : UNSETTLED;
        words[at + offset] = addend(
          from,
          to === UNSETTLED ? PACKED_UNSETTLED : to,
          isTold ? outcome.change : noChange,
        );
        if (to === UNSETTLED) unsettled += 1 / 2;
      }
    }
  }
  if (unsettled > MOST_UNSETTLED * goal * dice.rolls.length) return undefined;
  const moves = layout.reserve(words.byteLength);
  return {
    kernel: {
      name: "playPackedRounds",
      packed: { moves, roundsInStretch: roundsIn(table, Math.min(rollsInStretch, LONGEST_STRETCH)) },
    },
    write: (buffer) => new BigUint64Array(buffer, moves, words.length).set(words),
  };
}
