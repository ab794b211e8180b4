// Times one hot loop of a built library, in a process of its own, and prints the answer with the times.
// Usage: kernel.js JOB_AS_JSON
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { RaceBoardDefinition } from "@korak/library";
import { countDigests } from "./digests.ts";

export type Loop = keyof typeof LOOPS;

interface Job {
  checkout: string;
  warmRuns: number;
  loop: Loop;
  file: string;
  engine?: "ts" | "wasm";
  options: object;
}

const job: Job = JSON.parse(process.argv[2]);
const { file, options } = job;
const korak: typeof import("@korak/library") = await import(
  pathToFileURL(join(job.checkout, "dist/lib/index.js")).href
);
const engine = job.engine === "ts" ? korak.referenceEngine : korak.wasmEngine;

/** Each reads its input, which is not timed, and measures one call. */
const LOOPS = {
  async analyze() {
    const board = await korak.loadArrowBoard(file, { engine, compass: "en", threads: 1 });
    return measure(
      () => engine.analyzeArrows(board, options),
      ({ summary, steps, cycle }) => ({
        ...summary,
        lcm: String(summary.lcm),
        labels: createHash("sha1").update(steps).update(cycle).digest("hex"),
      }),
    );
  },
  async upstream() {
    const board = await korak.loadArrowBoard(file, { engine, encoding: "esri", threads: 1 });
    return measure(
      () => korak.countUpstream(board, { ...options, engine, plane: true }),
      ({ max, plane }) => ({ largestBasin: max, ...countDigests(plane ?? new Uint32Array()) }),
    );
  },
  async basins() {
    const { buffer, byteOffset, length } = readFileSync(file);
    const successors = new Int32Array(buffer, byteOffset, length / 4);
    const board = await korak.arrowBoardFromArray(successors, { engine, threads: 1 });
    return measure(
      () => korak.findBasins(board, { ...options, engine, plane: true }),
      ({ basins, largest, plane }) => ({
        basins,
        largestBasin: largest[0].size,
        labels: createHash("sha1")
          .update(plane ?? "")
          .digest("hex"),
      }),
    );
  },
  async simulate() {
    const board = await korak.loadRaceBoard(file);
    return measure(() => engine.simulate(board, { ...options, seed: 1 }));
  },
  async sweep() {
    const board = await korak.loadRaceBoard(file);
    const edits = newArrows(board.toJSON()).map((fields) => ({ fields }));
    return measure(() => korak.sweepVariants({ board, edits }), meansOf);
  },
  async sweepBoards() {
    const boards = await variantBoards();
    return measure(() => korak.sweepVariants(boards), meansOf);
  },
  async solveEach() {
    const boards = await variantBoards();
    const solveAll = async () => {
      const solutions = [];
      for (const board of boards) solutions.push(await korak.solveRace(board));
      return solutions;
    };
    return measure(solveAll, meansOf);
  },
  async shortest() {
    const board = await korak.loadRaceBoard(file);
    return measure(() => engine.findShortestGame(board, options));
  },
};

const VARIANTS = 2000;

/** One more arrow each, between bare fields. */
function newArrows({ size, fields = {} }: RaceBoardDefinition) {
  const bare = Array.from({ length: size - 2 }, (_, at) => at + 1).filter((field) => !fields[field]);
  const arrows = bare.flatMap((from) =>
    bare.flatMap((arrow) => (arrow === from ? [] : [{ [from]: { arrow } }])),
  );
  return Array.from({ length: VARIANTS }, (_, at) => arrows[Math.floor((at * arrows.length) / VARIANTS)]);
}

async function variantBoards() {
  const board = (await korak.loadRaceBoard(file)).toJSON();
  return newArrows(board).map(
    (arrow) => new korak.RaceBoard({ ...board, fields: { ...board.fields, ...arrow } }),
  );
}

function meansOf(lengths: { mean: number | null }[]) {
  return {
    variants: lengths.length,
    sumOfMeans: lengths.reduce((sum, { mean }) => sum + (mean ?? 0), 0).toPrecision(11),
  };
}

async function measure<Result extends object>(
  call: () => Promise<Result>,
  answerOf = (result: Result): object => result,
): Promise<object> {
  const first = async () => {
    const started = performance.now();
    const result = await call();
    const kernelMs = performance.now() - started;
    return { ...answerOf(result), kernelMs };
  };
  const answer = await first();
  const started = performance.now();
  for (let run = 0; run < job.warmRuns; run++) await call();
  return { ...answer, ...(job.warmRuns > 0 && { warmMs: (performance.now() - started) / job.warmRuns }) };
}

console.log(JSON.stringify(await LOOPS[job.loop]()));
