import { mostPerRoll, mostWorkPerRoll } from "@korak/core-ts";
import {
  BYTE_COLUMNS,
  CONTESTED,
  LANES,
  MOVE_AGAIN,
  MOVE_CONTESTED,
  MOVE_DRAWS,
  MOVE_ROLL_BYTES,
  MOVE_SKIP,
  STUCK,
  VECTOR,
  WAITS,
} from "../../assembly/race/layout.ts";
import { NOWHERE } from "../memory.ts";
import { cardlessMove, rollsByDraws } from "./cardless.ts";
import { iterationsIn, type KernelInput, type KernelPlan } from "./kernel-plan.ts";
import { planRows } from "./rows.ts";

const WORK_PER_SLICE = 2 ** 20;
/** Not 256, since `stuckFrom` and `waitingFrom` are bytes too, and may be one past the last place. */
const MOST_PLACES = 255;
const MOST_SIMD_PLAYERS = 64;
const WIDEST_SIMD_DICE = 256;

/** Players who meet, on any board. */
export function planWholeGames({ layout, table, batch, skills }: KernelInput): KernelPlan {
  const rows = planRows(layout, table, skills, 8);
  return {
    name: "playWholeGames",
    rows,
    playerBytes: batch.players * (4 + 8 + rows.handBytes),
    iterationsPerSlice: Math.ceil(WORK_PER_SLICE / (mostWorkPerRoll(table) + batch.players)),
  };
}

/** The tables of assembly/race/whole-games-simd.ts, if the board and the batch allow them. */
export function planWholeGamesSimd({
  layout,
  table,
  batch,
  skills,
  traits,
}: KernelInput): KernelPlan | undefined {
  const { size, span, leastRoll, dice } = table;
  const fits = size <= MOST_PLACES && batch.players <= MOST_SIMD_PLAYERS && span <= WIDEST_SIMD_DICE;
  if (!fits || skills.length > 0 || batch.visits || batch.endlessTurnFields?.length || table.hasLoops)
    return undefined;
  if (mostPerRoll(table, ({ skip }) => skip) > MOVE_SKIP) return undefined;
  const rankOf = (field: number) => (traits[field] & WAITS ? 2 : traits[field] & STUCK ? 1 : 0);
  const fieldOf = Uint8Array.from(traits.keys()).sort((a, b) => rankOf(a) - rankOf(b));
  const placeOf = fieldOf.map((_, field) => fieldOf.indexOf(field));
  const firstOf = (rank: number) => fieldOf.filter((field) => rankOf(field) < rank).length;
  // Where they are few, every way that the dice can fall gets its own moves, and a roll is one draw.
  const isOneDraw = dice.drawsPerWord >= dice.count && dice.tickets ** dice.count <= WIDEST_SIMD_DICE;
  const rolls = isOneDraw ? rollsByDraws(dice) : dice.rolls;
  const tables = {
    moves: layout.reserve((isOneDraw ? rolls.length : span) * MOVE_ROLL_BYTES),
    places: layout.reserve(size),
    fields: layout.reserve(size),
    stuckFrom: firstOf(1),
    waitingFrom: firstOf(2),
  };

  function write(buffer: ArrayBufferLike): void {
    const bytes = new Uint8Array(buffer);
    bytes.set(placeOf, tables.places);
    bytes.set(fieldOf, tables.fields);
    for (let from = 0; from < table.goal; from++) {
      for (const [way, roll] of rolls.entries()) {
        const at = tables.moves + (isOneDraw ? way : roll - leastRoll) * MOVE_ROLL_BYTES + 2 * placeOf[from];
        const move = cardlessMove(table, from, roll);
        const contested = move && move.to !== from && traits[move.to] & CONTESTED ? MOVE_CONTESTED : 0;
        bytes[at] = move ? placeOf[move.to] : roll - leastRoll;
        bytes[at + 1] = move ? move.turnsToMiss | contested | (move.again ? MOVE_AGAIN : 0) : MOVE_DRAWS;
      }
    }
  }

  return {
    name: "playWholeGamesSimd",
    configuration: { configureWholeGamesSimd: tables },
    rows: planRows(layout, table, skills, 2),
    playerBytes: (BYTE_COLUMNS + 2 * batch.players) * LANES + VECTOR,
    iterationsPerSlice: iterationsIn(table),
    ...(isOneDraw && {
      dice: { dice: 1, ticketCount: rolls.length, customFaces: NOWHERE, drawsInWord: dice.rollsPerWord },
    }),
    write,
  };
}
