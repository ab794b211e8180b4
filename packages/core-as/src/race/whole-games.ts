import { mostPerRoll, mostWorkPerRoll } from "@korak/core-ts";
import {
  CONTESTED,
  LANES,
  MOVE_AGAIN,
  MOVE_CONTESTED,
  MOVE_DRAWS,
  MOVE_SKIP,
  PARTY_COLUMNS,
  PARTY_ROLL_BYTES,
  STUCK,
  VECTOR,
  WAITS,
} from "../../assembly/race/layout.ts";
import { NOWHERE } from "../memory.ts";
import { cardlessMove, rollsByDraws } from "./cardless.ts";
import { RowTable } from "./rows.ts";
import { type Course, roundsIn, type Track } from "./track.ts";

const WORK_PER_SLICE = 2 ** 20;
/** A place is a byte, and so is the first of each kind, which may be one past the last. */
const MOST_PLACES = 255;
const LARGEST_PARTY = 64;
const WIDEST_PARTY_DICE = 256;

/** Players who meet, on any board. */
export function wholeGameTrack({ layout, table, batch, skills }: Course): Track {
  const rows = new RowTable(layout, table, skills, 8);
  return {
    kernel: { name: "playWholeGames" },
    rows,
    playerBytes: batch.players * (4 + 8 + rows.handBytes),
    roundsPerSlice: Math.ceil(WORK_PER_SLICE / (mostWorkPerRoll(table) + batch.players)),
  };
}

/** The tables of assembly/race/parties.ts, if the course allows them. */
export function partyTrack({ layout, table, batch, skills, traits }: Course): Track | undefined {
  const { size, span, leastRoll, dice } = table;
  const fits = size <= MOST_PLACES && batch.players <= LARGEST_PARTY && span <= WIDEST_PARTY_DICE;
  if (!fits || skills.length > 0 || batch.visits || batch.jamFields?.length || table.hasLoops)
    return undefined;
  if (mostPerRoll(table, ({ skip }) => skip) > MOVE_SKIP) return undefined;
  const rankOf = (field: number) => (traits[field] & WAITS ? 2 : traits[field] & STUCK ? 1 : 0);
  const fieldOf = Uint8Array.from(traits.keys()).sort((a, b) => rankOf(a) - rankOf(b));
  const placeOf = fieldOf.map((_, field) => fieldOf.indexOf(field));
  const firstOf = (rank: number) => fieldOf.filter((field) => rankOf(field) < rank).length;
  // Where they are few, every way that the dice can fall gets its own moves, and a roll is one draw.
  const isOneDraw = dice.drawsPerWord >= dice.count && dice.tickets ** dice.count <= WIDEST_PARTY_DICE;
  const rolls = isOneDraw ? rollsByDraws(dice) : dice.rolls;
  const parties = {
    moves: layout.reserve((isOneDraw ? rolls.length : span) * PARTY_ROLL_BYTES),
    places: layout.reserve(size),
    fields: layout.reserve(size),
    stuckFrom: firstOf(1),
    waitingFrom: firstOf(2),
  };

  function write(buffer: ArrayBufferLike): void {
    const bytes = new Uint8Array(buffer);
    bytes.set(placeOf, parties.places);
    bytes.set(fieldOf, parties.fields);
    for (let from = 0; from < table.goal; from++) {
      for (const [way, roll] of rolls.entries()) {
        const at =
          parties.moves + (isOneDraw ? way : roll - leastRoll) * PARTY_ROLL_BYTES + 2 * placeOf[from];
        const move = cardlessMove(table, from, roll);
        const contested = move && move.to !== from && traits[move.to] & CONTESTED ? MOVE_CONTESTED : 0;
        bytes[at] = move ? placeOf[move.to] : roll - leastRoll;
        bytes[at + 1] = move ? move.turnsToMiss | contested | (move.again ? MOVE_AGAIN : 0) : MOVE_DRAWS;
      }
    }
  }

  return {
    kernel: { name: "playPartyRounds", parties },
    rows: new RowTable(layout, table, skills, 2),
    playerBytes: (PARTY_COLUMNS + 2 * batch.players) * LANES + VECTOR,
    roundsPerSlice: roundsIn(table),
    ...(isOneDraw && {
      dice: { dice: 1, ticketCount: rolls.length, oddFaces: NOWHERE, drawsInWord: dice.rollsPerWord },
    }),
    write,
  };
}
