import {
  ARROW_PATTERNS,
  ArrowBoard,
  type ArrowPattern,
  builtInBoard,
  type Cell,
  formatCount,
  generateArrowBoard,
  generateMoves,
  InputError,
  LIMITS,
  nextTurn,
  RaceBoard,
  RandomStream,
  referenceEngine,
  requireWhole,
} from "@korak/core-ts";
import { slope } from "../cases/rasters.ts";
import { chooseNames } from "../options.ts";
import { type Expectation, expectMean, expectReference } from "../protocol/expectation.ts";
import { exactLengths, type Lengths, meanOf, plausibleMeans } from "../protocol/game-lengths.ts";
import { type Problem, type RASTER_TASKS, TASKS } from "../protocol/problem.ts";
import { raceWorkload, scatteredStarts } from "./boards.ts";

export interface Workload {
  name: string;
  /** What a size counts. */
  unit: string;
  sizes: number[];
  /** Absent if the workload has one fixed size. */
  allowedSizes?: [least: number, most: number];
  /** It is timed only when it is asked for. */
  isExtra?: boolean;
  /** Roughly proportional to the time that a plain implementation needs. */
  work(size: number): number;
  /** A request of the same task that takes no time. */
  tiny: Problem;
  problem(size: number, signal: AbortSignal | undefined): Promise<Problem>;
  /** The right answer, or why there is none to be had. */
  expect(problem: Problem, signal: AbortSignal): Promise<Expectation | string>;
}

const SEED = 1;
const SIDES = [512, 1024, 2048];
const ALLOWED_SIDES: [number, number] = [2, Math.sqrt(LIMITS.cells)];
/** For lists that travel in the request itself. */
const LIST_SIZES = { sizes: [20_000, 100_000, 500_000], allowedSizes: [1, 10_000_000] as [number, number] };
const OWN_PLAYERS = 16;
const SEARCH_SKILLS = 8;
/** Its boards can be won at every default size, and the larger ones take longer. */
const SEARCH_SEED = 4;

/** Commands get smaller sizes where a plain program, which prunes nothing and plays move by move, would not finish. */
export function namedWorkloads(hasCommands: boolean): Workload[] {
  return [
    ...ARROW_PATTERNS.map(patternWorkload),
    elimination(hasCommands ? [16, 32, 64] : [256, 512, 1024]),
    simulation("simulate-bicikljanje", builtInBoard("bicikljanje"), [5000, 25_000, 125_000]),
    simulation("simulate-chutes", builtInBoard("chutes-and-ladders"), [50_000, 250_000, 1_250_000]),
    {
      ...search(
        hasCommands ? [30, 40, 50] : [250, 300, 400],
        (fields) => new RaceBoard(raceWorkload(fields, SEARCH_SKILLS, SEARCH_SEED)),
      ),
      allowedSizes: [2, LIMITS.fields],
      // With no pruning, the states double about every four fields; with it, about every fifty.
      work: (fields) => 2 ** (fields / (hasCommands ? 4 : 50)),
    },
    ...rasterWorkloads("cells a side", SIDES, slope).map(
      (it): Workload => ({ ...it, allowedSizes: ALLOWED_SIDES }),
    ),
    // Both engines share the code of these two, so there is something to compare only with a contestant.
    { ...play(builtInBoard("bicikljanje")), isExtra: !hasCommands },
    { ...trip(), isExtra: !hasCommands },
  ];
}

export function ownWorkloads(board: ArrowBoard | RaceBoard): Workload[] {
  if (board instanceof RaceBoard) {
    const both = [simulation("simulate", board, [5000, 25_000, 125_000]), search([board.size], () => board)];
    return hasHouseRules(board) ? both : [...both, { ...play(board), isExtra: true }];
  }
  const { width, height, cells } = board;
  if (board.encoding === "successors") throw new InputError("a successor array has no form in the protocol");
  // Without its place on the map, so that every tool reads the same rows.
  if (board.encoding)
    return rasterWorkloads(
      "cells",
      [cells],
      () => new ArrowBoard(width, height, board.moves, { hasGaps: true }),
    );
  const analyze = analysis("analyze", "cells", [cells], async () => board);
  const starts = scatteredStarts(OWN_PLAYERS, Math.max(width, height)).map(
    ([x, y]): Cell => [x % width, y % height],
  );
  const game = { name: "elimination", tiny: elimination([]).tiny, isExtra: true };
  return [analyze, { ...analyze, ...game, problem: async () => ({ task: "arrows.play", board, starts }) }];
}

/** Those that the words name, themselves or by their task. */
export function workloadsNamed(all: Workload[], words: readonly string[]): Workload[] {
  const tasks = TASKS.filter((task) => all.some(({ tiny }) => tiny.task === task));
  const wanted = chooseNames([...new Set([...tasks, ...all.map(({ name }) => name)])], "a task here", words);
  return all.filter(({ name, tiny }) => wanted.includes(name) || wanted.includes(tiny.task));
}

/** The workloads that were asked for, at the sizes that were asked for. */
export function chooseWorkloads(
  all: Workload[],
  names: readonly string[],
  sizes: readonly number[],
): Workload[] {
  const chosen = workloadsNamed(all, names).filter(({ isExtra }) => !isExtra || names.length > 0);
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
    ...analysis(`arrows-${pattern}`, "cells a side", SIDES, async (side, signal) => {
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
    allowedSizes: ALLOWED_SIDES,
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

function rasterWorkloads(unit: string, sizes: number[], boardOf: (size: number) => ArrowBoard): Workload[] {
  const workload = (name: string, task: (typeof RASTER_TASKS)[number]): Workload => ({
    ...analysis(name, unit, sizes, async (size) => boardOf(size)),
    tiny: { task, board: slope(2) },
    problem: async (size) => ({ task, board: boardOf(size) }),
  });
  return [workload("upstream", "arrows.upstream"), workload("basins", "arrows.basins")];
}

/** `problemOf` gets as many random numbers below `choices` as the size says. */
function listWorkload(
  name: string,
  unit: string,
  choices: number,
  problemOf: (picks: number[]) => Problem,
): Workload {
  return {
    name,
    unit,
    ...LIST_SIZES,
    work: (size) => size,
    tiny: problemOf([0]),
    async problem(length) {
      const random = new RandomStream(SEED);
      return problemOf(Array.from({ length }, () => random.below(choices)));
    },
    expect: (problem, signal) => expectReference(problem, { signal }),
  };
}

function play(board: RaceBoard): Workload {
  // With a player for every hundred rolls, many are still on their way at the end.
  return listWorkload("play", "rolls", 6, (picks) => ({
    task: "race.play",
    board,
    rolls: picks.map((pick) => pick + 1),
    players: Math.ceil(picks.length / 100),
  }));
}

function trip(): Workload {
  const move = (pick: number) => "NSEW"[pick % 4] + (pick >> 2);
  return listWorkload("kangaroo", "moves", 4000, (picks) => ({ task: "kangaroo", moves: picks.map(move) }));
}

export function hasHouseRules(board: RaceBoard): boolean {
  const { name: _name, size: _size, fields = {}, ...rules } = board.toJSON();
  const ofFields = Object.values(fields).map(({ label, gain, need, arrow, ...others }) => others);
  return [rules, ...ofFields].some((keys) => Object.keys(keys).length > 0);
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
