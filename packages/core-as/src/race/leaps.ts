import { hasDraws, mostPerRoll } from "@korak/core-ts";
import { STUCK, WAITS } from "../../assembly/race/layout.ts";
import { NOWHERE } from "../memory.ts";
import { cardlessMove, type Move, rollsByDraws } from "./cardless.ts";
import { type Course, roundsIn, type Track } from "./track.ts";

/** Entries are 16-bit indices into the table itself, which is drawn in assembly/race/leaps.ts. */
const MOST_ENTRIES = 2 ** 16;
const MOST_EXTRA_TURNS = 127;

/** For each row and each way that some rolls can fall: the row that they lead to, and their turns less their rolls. */
interface Leaps {
  rows: Uint16Array;
  extraTurns: Int8Array;
}

/** The longest leap that divides a random word and has a small enough table, if the course allows any. */
export function leapTrack(course: Course): Track | undefined {
  const { layout, table, batch, skills } = course;
  const { dice, goal } = table;
  const rows = goal + dice.rollsPerWord + 1;
  if (
    skills.length > 0 ||
    batch.visits ||
    dice.drawsPerWord < dice.count ||
    rows > MOST_ENTRIES ||
    hasDraws(table)
  )
    return undefined;
  const mostSkipped = batch.countsTurns ? mostPerRoll(table, ({ skip }) => skip) : 0;
  for (let rolls = dice.rollsPerWord; rolls >= 1; rolls--) {
    const range = Math.round(dice.tickets ** (dice.count * rolls));
    const count = rows * range;
    if (dice.rollsPerWord % rolls > 0 || count > MOST_ENTRIES || rolls * mostSkipped > MOST_EXTRA_TURNS)
      continue;
    const entries = layout.reserve(2 * count);
    const turns = batch.countsTurns ? layout.reserve(count) : NOWHERE;
    const leaps = {
      entries,
      turns,
      range,
      leapsInWord: dice.rollsPerWord / rolls,
      start: table.start,
      last: goal,
    };
    const write = (buffer: ArrayBufferLike) => {
      const single = singleRolls(course, rows);
      let made = single;
      for (let length = 1; length < rolls; length++)
        made = withOneMoreRoll(made, single, single.rows.length / rows);
      const written = new Uint16Array(buffer, entries, count);
      for (let entry = 0; entry < count; entry++) written[entry] = made.rows[entry] * range;
      if (batch.countsTurns) new Int8Array(buffer, turns, count).set(made.extraTurns);
    };
    return {
      kernel: { name: "playLeapRounds", leaps },
      playerBytes: 0,
      roundsPerSlice: roundsIn(table),
      write,
    };
  }
  return undefined;
}

function emptyLeaps(count: number): Leaps {
  return { rows: new Uint16Array(count), extraTurns: new Int8Array(count) };
}

/** Appends one roll to every leap, as its lowest digit. */
function withOneMoreRoll(leaps: Leaps, single: Leaps, ways: number): Leaps {
  const { rows, extraTurns } = emptyLeaps(leaps.rows.length * ways);
  for (let leap = 0, at = 0; leap < leaps.rows.length; leap++) {
    for (let way = leaps.rows[leap] * ways, end = way + ways; way < end; way++, at++) {
      rows[at] = single.rows[way];
      extraTurns[at] = leaps.extraTurns[leap] + single.extraTurns[way];
    }
  }
  return { rows, extraTurns };
}

function singleRolls({ table, traits }: Course, rowCount: number): Leaps {
  const rolls = rollsByDraws(table.dice);
  const stuckRow = rowCount - 1;
  const leaps = emptyLeaps(rowCount * rolls.length);
  for (let row = 0, at = 0; row < rowCount; row++) {
    for (const roll of rolls) {
      if (row < table.goal) {
        const { to, turnsToMiss, again } = cardlessMove(table, row, roll) as Move;
        leaps.rows[at] = traits[to] & (STUCK | WAITS) ? stuckRow : to;
        leaps.extraTurns[at] = turnsToMiss - Number(again);
      } else leaps.rows[at] = row === stuckRow ? row : Math.min(row + 1, stuckRow - 1);
      at++;
    }
  }
  return leaps;
}
