import { mostWorkPerRoll } from "@korak/core-ts";
import { KEPT_IN_HAND, LANES, RESERVE_SCALE } from "../../assembly/race/layout.ts";
import { mostCardsPerRoll } from "./fold.ts";
import { packedTrack } from "./packed.ts";
import { RowTable } from "./rows.ts";
import { type Course, roundsIn, type Track } from "./track.ts";

/** For long chains of arrows and many dice. */
const LANDINGS_PER_SLICE = 2 ** 14;
/** A 16-bit count that starts a slice at `KEPT_IN_HAND` neither runs out nor reaches the largest. */
const CARDS_PER_SLICE = KEPT_IN_HAND - 2;

/** One player on any board. */
export function cardTrack(course: Course): Track {
  const { layout, table, skills } = course;
  const rollsIn16Bits = CARDS_PER_SLICE / mostCardsPerRoll(table);
  const isNarrow = rollsIn16Bits >= table.dice.rollsPerWord;
  const rows = new RowTable(layout, table, skills, isNarrow ? 2 : 8);
  const rolls = Math.min(LANDINGS_PER_SLICE / mostWorkPerRoll(table), isNarrow ? rollsIn16Bits : Infinity);
  return {
    kernel: { name: "playCardRounds" },
    rows,
    playerBytes: LANES * (1 + RESERVE_SCALE) * rows.handBytes,
    roundsPerSlice: roundsIn(table, rolls),
    ...(isNarrow && packedTrack(course)),
  };
}
