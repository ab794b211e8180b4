import {
  ARROW_PATTERNS,
  ArrowBoard,
  type ArrowPattern,
  builtInBoard,
  formatCount,
  generateArrowBoard,
  generateMoves,
  InputError,
  LIMITS,
  nextTurn,
  RaceBoard,
  referenceEngine,
  requireWhole,
} from "@korak/core-ts";
import { chooseNames } from "../options.ts";
import { type Expectation, expectMean, expectReference } from "../protocol/expectation.ts";
import { exactLengths, type Lengths, meanOf, plausibleMeans } from "../protocol/game-lengths.ts";
import type { Problem } from "../protocol/problem.ts";
import { raceWorkload, scatteredStarts } from "./boards.ts";

export interface Workload {
  name: string;
  /** What a size counts. */
  unit: string;
  sizes: number[];
  /** Absent if the workload has one fixed size. */
  allowedSizes?: [least: number, most: number];
  /** Roughly proportional to the time that a plain implementation needs. */
  work(size: number): number;
  /** A request of the same task that takes no time. */
  tiny: Problem;
  problem(size: number, signal: AbortSignal | undefined): Promise<Problem>;
  /** The right answer, or why there is none to be had. */
  expect(problem: Problem, signal: AbortSignal): Promise<Expectation | string>;
}

const SEED = 1;
const SEARCH_SKILLS = 8;
/** Its boards can be won at every default size, and the larger ones take longer. */
const SEARCH_SEED = 4;

/** Commands get smaller sizes where a plain program, which prunes nothing and plays move by move, would not finish. */
export function namedWorkloads(hasCommands: boolean): Workload[] {
  return [
    ...ARROW_PATTERNS.map(patternWorkload),
    elimination(hasCommands ? [16, 32, 64] : [256, 512, 1024]),
    simulation("simulate-bicikljanje", builtInBoard("bicikljanje"), [1000, 5000, 25_000]),
    simulation("simulate-chutes", builtInBoard("chutes-and-ladders"), [10_000, 50_000, 250_000]),
    {
      ...search(
        hasCommands ? [30, 40, 50] : [250, 300, 400],
        (fields) => new RaceBoard(raceWorkload(fields, SEARCH_SKILLS, SEARCH_SEED)),
      ),
      allowedSizes: [2, LIMITS.fields],
      // With no pruning, the states double about every four fields; with it, about every fifty.
      work: (fields) => 2 ** (fields / (hasCommands ? 4 : 50)),
    },
  ];
}

export function ownWorkloads(board: ArrowBoard | RaceBoard): Workload[] {
  if (board instanceof ArrowBoard) return [analysis("analyze", "cells", [board.cells], async () => board)];
  return [simulation("simulate", board, [1000, 5000, 25_000]), search([board.size], () => board)];
}

/** The workloads that were asked for, at the sizes that were asked for. */
export function chooseWorkloads(
  all: Workload[],
  names: readonly string[],
  sizes: readonly number[],
): Workload[] {
  const wanted = chooseNames(
    all.map(({ name }) => name),
    "a workload here",
    names,
  );
  const chosen = all.filter(({ name }) => wanted.includes(name));
  if (sizes.length === 0) return chosen;
  if (!chosen.some(({ allowedSizes }) => allowedSizes)) {
    throw new InputError("this board has its own size; leave out --sizes");
  }
  return chosen.map((workload) => {
    const { name, unit, allowedSizes } = workload;
    if (!allowedSizes) return workload;
    for (const size of sizes) requireWhole(`the size of ${name} (${unit})`, size, ...allowedSizes);
    return { ...workload, sizes: [...new Set(sizes)].sort((a, b) => a - b) };
  });
}

function patternWorkload(pattern: ArrowPattern): Workload {
  return {
    ...analysis(`arrows-${pattern}`, "cells a side", [256, 512, 1024], async (side, signal) => {
      const moves = new Uint32Array(side * side);
      let filled = 0;
      for (const block of generateMoves({ pattern, width: side, height: side, seed: SEED })) {
        moves.set(block, filled);
        filled += block.length;
        await nextTurn();
        signal?.throwIfAborted();
      }
      return new ArrowBoard(side, side, moves);
    }),
    allowedSizes: [2, Math.sqrt(LIMITS.cells)],
  };
}

/** On the board with far jumps, with as many players as it has columns. */
function elimination(sizes: number[]): Workload {
  const far = patternWorkload("far");
  const game = (problem: Problem, side: number) =>
    ({ ...problem, task: "arrows.play", starts: scatteredStarts(side, side) }) as Problem;
  return {
    ...far,
    name: "elimination",
    sizes,
    // A plain program plays as many rounds as there are cells.
    work: (side) => side ** 3,
    tiny: game(far.tiny, 2),
    problem: async (side, signal) => game(await far.problem(side, signal), side),
  };
}

function analysis(
  name: string,
  unit: string,
  sizes: number[],
  boardOf: (size: number, signal: AbortSignal | undefined) => Promise<ArrowBoard>,
): Workload {
  return {
    name,
    unit,
    sizes,
    work: (side) => side * side,
    tiny: { task: "arrows.analyze", board: generateArrowBoard({ pattern: "snake", width: 2, height: 2 }) },
    problem: async (size, signal) => ({ task: "arrows.analyze", board: await boardOf(size, signal) }),
    expect: (problem, signal) => expectReference(problem, { signal }),
  };
}

function search(sizes: number[], boardOf: (fields: number) => RaceBoard): Workload {
  return {
    name: "shortest",
    unit: "fields",
    sizes,
    work: (fields) => fields,
    tiny: { task: "race.shortest", board: new RaceBoard({ size: 2 }) },
    problem: async (fields) => ({ task: "race.shortest", board: boardOf(fields) }),
    async expect(problem, signal) {
      const expectation = await expectReference(problem, { signal });
      return expectation.expected.status === "limit" ? "the reference search ran out of states" : expectation;
    },
  };
}

function simulation(name: string, board: RaceBoard, sizes: number[]): Workload {
  let known: KnownLengths | string | undefined;
  return {
    name,
    unit: "games",
    sizes,
    allowedSizes: [1, LIMITS.games],
    work: (games) => games,
    tiny: { task: "race.simulate", board: new RaceBoard({ size: 2 }), games: 1 },
    problem: async (games) => ({ task: "race.simulate", board, games }),
    async expect(problem, signal) {
      known ??= await lengthsOf(board, signal);
      if (typeof known === "string") return known;
      const [low, high] = plausibleMeans(known.lengths, "games" in problem ? problem.games : 1);
      return expectMean(meanOf(known.lengths), [low - known.margin, high + known.margin]);
    },
  };
}

/** `margin` is how far their mean may be from the true one. */
interface KnownLengths {
  lengths: Lengths;
  margin: number;
}

const PILOT = { games: 100, maxRolls: 100_000, seed: SEED };
const SAMPLED_ROLLS = 2e7;

/** Exact where that is quick, and otherwise from a sample of the reference engine's games. */
async function lengthsOf(board: RaceBoard, signal: AbortSignal): Promise<KnownLengths | string> {
  const exact = exactLengths(board);
  if (exact) return { lengths: exact, margin: 0 };
  const endless = `some games go on past ${formatCount(PILOT.maxRolls)} rolls`;
  const pilot = await referenceEngine.simulate(board, { ...PILOT, signal });
  if (pilot.mean === null || pilot.unfinished > 0) return endless;
  const games = Math.max(1000, Math.ceil(SAMPLED_ROLLS / pilot.mean));
  const sample = await referenceEngine.simulate(board, { games, seed: SEED, signal });
  if (sample.unfinished > 0) return endless;
  const lengths: Lengths = sample.histogram.map(([rolls, count]) => [rolls, count / games]);
  return { lengths, margin: plausibleMeans(lengths, games)[1] - meanOf(lengths) };
}
