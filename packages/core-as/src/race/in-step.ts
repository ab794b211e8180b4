import {
  CONTESTED,
  COUNT_COLUMN,
  ENDLESS_TURN,
  ENTRY_BITS,
  MOVE_CONTESTED,
  MOVE_PLACE,
  PLAYERS,
  QUEUE,
  QUEUE_STRIDE,
  STUCK,
  WAITS,
} from "../../assembly/race/layout.ts";
import { NOWHERE } from "../memory.ts";
import { rollsByDraws } from "./cardless.ts";
import { iterationsIn, type KernelInput, type KernelPlan, rollsInSlice } from "./kernel-plan.ts";
import { MoveGraph } from "./moves.ts";

const MOST_ENTRIES = 2 ** 19;
const MOST_STEPS = 2 ** 18;
/** About 8 MiB for each thread. */
const MOST_COUNT_COLUMNS = 2 ** 12;
/** Up to so many, every way that the dice can fall gets its own entries, and a roll is one draw. */
const MOST_ENTRIES_BY_WAY = 2 ** 15;

/** The tables of assembly/race/in-step.ts, unless the board is huge. */
export function planInStep({ layout, table, batch, skills, traits }: KernelInput): KernelPlan | undefined {
  const { size, span, leastRoll, dice } = table;
  const { players } = batch;
  const [givenUp, goal] = [size - 1, size];
  const places = goal + (players === 1 ? dice.rollsPerWord : 1);
  const countColumns = (skills.length + 1) * players + Number(players > 1);
  const fits = places <= MOVE_PLACE && places * span <= MOST_ENTRIES && table.count <= MOST_STEPS;
  if (!fits || countColumns > MOST_COUNT_COLUMNS) return undefined;

  const rankOf = (field: number) => (traits[field] & WAITS ? 2 : traits[field] & STUCK ? 1 : 0);
  const fields = Array.from({ length: table.goal }, (_, field) => field);
  const [free, stuck, waiting] = [0, 1, 2].map((rank) => fields.filter((field) => rankOf(field) === rank));
  const fieldOf = free.concat(stuck, waiting);
  const placeOf = new Uint16Array(size).fill(goal);
  for (const [place, field] of fieldOf.entries()) placeOf[field] = place;

  const isOneDraw =
    dice.drawsPerWord >= dice.count && places * dice.tickets ** dice.count <= MOST_ENTRIES_BY_WAY;
  const rolls = isOneDraw ? rollsByDraws(dice) : dice.rolls;
  const bitLists = layout.reserve(8 * 256);
  const start = layout.end;
  const entryAt = (way: number, place: number) =>
    start + (((isOneDraw ? way : rolls[way] - leastRoll) * places + place) << ENTRY_BITS);
  const moveTo = (field: number) =>
    placeOf[field] | (players > 1 && traits[field] & CONTESTED ? MOVE_CONTESTED : 0);
  const countOf = new Map(skills.map((skill, at) => [skill, (at + 1) * players * COUNT_COLUMN]));
  const graph = new MoveGraph(table, { moveTo, countOf }, start, entryAt(rolls.length - 1, places) - start);

  /** The move from a place where nobody rolls. Only one player's finished places go on. */
  function moveWithoutRoll(place: number): number | undefined {
    if (place >= goal) return Math.min(place + 1, places - 1);
    const isOver = place >= (players === 1 ? free.length : givenUp);
    return isOver || traits[fieldOf[place]] & ENDLESS_TURN ? givenUp : undefined;
  }

  for (let place = 0; place < places; place++) {
    const move = moveWithoutRoll(place);
    for (let way = 0; way < rolls.length; way++) {
      if (move === undefined) graph.setRoll(entryAt(way, place), fieldOf[place], rolls[way]);
      else graph.setMove(entryAt(way, place), move);
    }
  }
  graph.finish();
  layout.reserve(4 * graph.words.length);

  const { moverReturns, othersGoTo } = table.meeting;
  return {
    name: "playInStep",
    configuration: {
      configureWholeGames: {
        playerCount: players,
        returns: moverReturns,
        displacedTo: placeOf[othersGoTo] ?? othersGoTo,
      },
      configureMoves: {
        graph: start,
        bitLists,
        places,
        start: placeOf[table.start],
        stuckFrom: free.length,
        waitingFrom: free.length + stuck.length,
        last: goal,
        countColumns,
        checks: graph.hasChecks,
      },
    },
    playerBytes: QUEUE - PLAYERS + players * QUEUE_STRIDE + countColumns * COUNT_COLUMN,
    iterationsPerSlice: iterationsIn(table, rollsInSlice(table, players)),
    ...(isOneDraw && {
      dice: { dice: 1, ticketCount: rolls.length, customFaces: NOWHERE, drawsInWord: dice.rollsPerWord },
    }),
    write(buffer) {
      new Uint32Array(buffer, start).set(graph.words);
      const lists = new Uint8Array(buffer, bitLists);
      for (let byte = 0; byte < 256; byte++)
        for (let bit = 0, at = 8 * byte; bit < 8; bit++) if ((byte >> bit) & 1) lists[at++] = bit;
    },
    visits: {
      counts: graph.words.length / 2,
      add(counts, counter) {
        const timesOf = (edge: number) => counts[(edge - start) / 8];
        for (const [edge, origin] of graph.edges())
          if (timesOf(edge) > 0) graph.countVisits(origin, timesOf(edge), counter);
        for (const [place, field] of fieldOf.entries()) {
          if (moveWithoutRoll(place) !== undefined) continue;
          for (const [way, roll] of rolls.entries()) {
            const times = timesOf(entryAt(way, place));
            if (times > 0) graph.countVisits({ link: table.entry(field, roll) }, times, counter);
          }
        }
      },
    },
  };
}
