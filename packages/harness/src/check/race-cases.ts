import fc from "fast-check";
import {
  boardOf,
  builtInTrack,
  randomTrack,
  smallerTracks,
  type Track,
  track,
  withoutFields,
  withoutOnePlayer,
} from "../cases/races.ts";
import { shorterLists, smallerNumbers } from "../cases/shrink.ts";
import { expectMean } from "../protocol/expectation.ts";
import { exactLengths, meanOf, plausibleMeans } from "../protocol/game-lengths.ts";
import { isSmallSearch } from "../protocol/race-states.ts";
import { type Cases, referenceTrial } from "./cases.ts";

interface PlayInput {
  fields: Track;
  rolls: number[];
  players: number;
}

const GRASS = ["grass"];
const KERB = ["kerb"];
/** Every 1 gives a card, and leads back to the start. */
const PILE = track(3, { 1: { gain: GRASS, arrow: 0 } });

export function playCases(): Cases<PlayInput> {
  const edge = (fields: Track, rolls: number[], players = 1) => ({ fields, rolls, players });
  return {
    edges: [
      edge(track(2), []),
      edge(track(2), [2, 1, 1]),
      edge(track(3), [1, 2, 1, 1, 1], 2),
      edge(track(3, { 1: { gain: GRASS, need: GRASS } }), [1]),
      edge(track(3, { 1: { need: GRASS, arrow: 2 } }), [1]),
      edge(track(3, { 1: { gain: KERB, need: GRASS } }), [1]),
      edge(track(3, { 1: { gain: GRASS } }), [1, 2]),
      edge(track(3, { 1: { gain: GRASS, need: ["grass", "grass"] } }), [1, 1]),
      edge(track(3, { 1: { gain: GRASS, need: ["grass", "kerb"] } }), [1]),
      edge(track(3, { 1: { gain: GRASS, arrow: 0 } }), [1, 1, 1], 2),
      edge(track(5, { 1: { gain: GRASS, arrow: 3 }, 2: { gain: KERB }, 3: { need: GRASS, arrow: 2 } }), [1]),
      edge(builtInTrack("bicikljanje"), [2, 4, 1, 4, 5, 6, 6, 6, 6]),
      edge(track(3), [2, 2], 2),
      edge(track(3), [1, 2, 2, 1], 3),
      edge(track(4), [2, 3]),
      edge(track(5, { 1: { gain: ["grass", "grass"] }, 2: { need: GRASS } }), [1, 1]),
      edge(track(5, { 1: { gain: ["grass", "grass", "kerb"] }, 2: { need: ["grass", "grass"] } }), [1, 1]),
      edge(track(5, { 2: { need: GRASS } }), [1, 1]),
      edge(track(4, { 1: { gain: GRASS } }), [1, 2], 2),
      // More kinds of cards than fit in one word, at a byte each.
      edge(track(3, { 1: { gain: [..."abcdefghi"] } }), [1]),
      // More fields, cards and players than a byte counts.
      edge(track(300), new Array(45).fill(6)),
      edge(PILE, new Array(260).fill(1)),
      edge(track(2), [...new Array(258).fill(2), 1], 259),
    ],
    large: () => [edge(PILE, new Array(66_000).fill(1)), edge(track(66_000, { 1: { arrow: 65_990 } }), [1])],
    random: fc.record({
      fields: randomTrack(20, 4),
      rolls: fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 40, size: "max" }),
      players: fc.integer({ min: 1, max: 4 }),
    }),
    *smaller(input) {
      const { fields, rolls, players } = input;
      for (const rest of withoutOnePlayer(rolls, players))
        yield { fields, rolls: rest, players: players - 1 };
      for (const fewer of shorterLists(rolls)) yield { ...input, rolls: fewer };
      for (const shorter of smallerTracks(fields)) yield { ...input, fields: shorter };
      for (const [turn, roll] of rolls.entries()) {
        for (const lower of smallerNumbers(roll)) yield { ...input, rolls: rolls.with(turn, lower) };
        // A field that is jumped over can go only together with one pip of the roll that jumps it.
        for (let field = 1; field <= fields.length && roll > 1; field++) {
          yield { fields: withoutFields(fields, field, 1), rolls: rolls.with(turn, roll - 1), players };
        }
      }
    },
    async trial({ fields, rolls, players }) {
      const board = boardOf(fields);
      return board && referenceTrial({ task: "race.play", board, rolls, players });
    },
  };
}

/** Enough to tell a mean of 5 from one of 6 on the smallest board, and quick in a slow language. */
export const GAMES = 5000;
const LONGEST_MEAN = 40;

export function simulateCases(): Cases<Track> {
  return {
    edges: [
      track(2),
      track(7),
      track(60),
      track(4, { 1: { need: GRASS, arrow: 3 }, 2: { need: GRASS, arrow: 3 } }),
      track(3, { 1: { gain: GRASS, need: ["grass", "grass"], arrow: 2 } }),
      builtInTrack("chutes-and-ladders"),
    ],
    random: randomTrack(12, 4),
    smaller: smallerTracks,
    async trial(fields) {
      const board = boardOf(fields);
      const lengths = board && exactLengths(board);
      if (!board || !lengths || meanOf(lengths) > LONGEST_MEAN) return undefined;
      return {
        problem: { task: "race.simulate", board, games: GAMES },
        expectation: expectMean(meanOf(lengths), plausibleMeans(lengths, GAMES)),
      };
    },
  };
}

const MOST_SEARCH_STATES = 5000;

export function shortestCases(): Cases<Track> {
  const wall = (need: string[]) => new Array(6).fill({ need });
  return {
    edges: [
      track(2),
      track(8),
      track(9, { 1: { arrow: 8 } }),
      wall(GRASS),
      new Array(6).fill({ arrow: 0 }),
      // The wall is passed only by taking a card, and in the second only after failing a check on purpose.
      [{ gain: GRASS }, ...wall(GRASS)],
      [{ gain: GRASS, need: KERB }, ...wall(GRASS)],
      [{ gain: GRASS, need: KERB }, ...wall(["grass", "grass", "grass"])],
      [{ gain: GRASS, need: KERB }, ...wall(new Array(9).fill("grass"))],
      // Two hands of one card, of which only the second passes the wall.
      [{ gain: KERB, need: ["key"] }, { gain: GRASS, need: ["key"] }, ...wall(GRASS)],
      // The longest roll is not the best, and an arrow may lead back.
      track(20, { 6: { arrow: 0 }, 2: { arrow: 15 }, 15: { gain: KERB } }),
      track(1600),
    ],
    random: fc.oneof(randomTrack(20, 4), randomTrack(30, 9)),
    smaller: smallerTracks,
    async trial(fields) {
      const board = boardOf(fields);
      if (!board || !isSmallSearch(board, MOST_SEARCH_STATES)) return undefined;
      return referenceTrial({ task: "race.shortest", board });
    },
  };
}
