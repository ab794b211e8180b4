// Times one call of a built library with tinybench, in a process of its own, and prints its answer and `kernelMs`.
// Usage: call.js JOB_AS_JSON
import { readFileSync } from "node:fs";
import { timeCall } from "@korak/harness";
import { countDigests, digest } from "./answers.ts";
import { libraryOf } from "./paths.ts";

export type CallName = keyof typeof CALLS;

interface Job {
  checkout: string;
  warmRuns: number;
  call: CallName;
  file: string;
  engine?: "ts" | "wasm";
  options: { threads?: number; variants?: number };
}

const job: Job = JSON.parse(process.argv[2]);
const korak = await libraryOf(job.checkout);
const engine = job.engine === "ts" ? korak.referenceEngine : korak.wasmEngine;
const { file, options } = job;
const reading = { engine, threads: 1 };
const withPlane = { ...options, engine, plane: true };

/** Each reads its input, which is not timed, and measures one call. */
const CALLS = {
  async analyze() {
    const board = await korak.loadArrowBoard(file, { ...reading, compass: "en" });
    return measure(
      () => engine.analyzeArrows(board, options),
      ({ summary, steps, cycle }) => ({
        ...summary,
        lcm: String(summary.lcm),
        labels: digest([steps, cycle]),
      }),
    );
  },
  async findBasins() {
    const board = await korak.loadArrowBoard(file, reading);
    return measure(
      () => korak.findBasins(board, withPlane),
      ({ basins, plane }) => ({ basins, labels: plane && digest([plane]) }),
    );
  },
  async countUpstream() {
    const board = await korak.loadArrowBoard(file, reading);
    return measure(
      () => korak.countUpstream(board, withPlane),
      ({ max, plane }) => ({ max, counts: plane && digest([plane]) }),
    );
  },
  async upstream() {
    const board = await korak.loadArrowBoard(file, { ...reading, encoding: "esri" });
    return measure(
      () => korak.countUpstream(board, withPlane),
      ({ max, plane }) => ({ largestBasin: max, ...(plane && countDigests(plane)) }),
    );
  },
  async basins() {
    const { buffer, byteOffset, length } = readFileSync(file);
    const board = await korak.arrowBoardFromArray(new Int32Array(buffer, byteOffset, length / 4), reading);
    return measure(
      () => korak.findBasins(board, withPlane),
      ({ basins, largest, plane }) => ({
        basins,
        largestBasin: largest[0].size,
        labels: plane && digest([plane]),
      }),
    );
  },
  async simulate() {
    const board = await korak.loadRaceBoard(file);
    return measure(() => engine.simulate(board, { ...options, seed: 1 }));
  },
  async shortest() {
    const board = await korak.loadRaceBoard(file);
    return measure(() => engine.findShortestGame(board, options));
  },
  async solve() {
    const board = await korak.loadRaceBoard(file);
    // The engines agree up to rounding.
    return measure(
      () => korak.solveRace(board, { ...options, engine }),
      ({ rounds, states }) => ({ rounds: rounds?.mean?.toFixed(6), states }),
    );
  },
  async sweepEdits() {
    const { board, edits } = await variants();
    return measure(() => korak.sweepVariants({ board, edits }), meansOf);
  },
  async sweepBoards() {
    const { boards } = await variants();
    return measure(() => korak.sweepVariants(boards), meansOf);
  },
  async solveEach() {
    const { boards } = await variants();
    return measure(async () => {
      const solutions = [];
      for (const board of boards) solutions.push(await korak.solveRace(board));
      return solutions;
    }, meansOf);
  },
};

/** One more arrow each, between bare fields. */
async function variants() {
  const board = await korak.loadRaceBoard(file);
  const [{ size, fields = {} }, length] = [board.toJSON(), options.variants ?? 1];
  const bare = Array.from({ length: size - 2 }, (_, at) => at + 1).filter((field) => !fields[field]);
  const all = bare.flatMap((from) =>
    bare.flatMap((arrow) => (arrow === from ? [] : [{ [from]: { arrow } }])),
  );
  const edits = Array.from({ length }, (_, at) => ({ fields: all[Math.floor((at * all.length) / length)] }));
  return { board, edits, boards: edits.map((edit) => korak.applyEdits(board, [edit])) };
}

function meansOf(lengths: { mean: number | null }[]) {
  const sum = lengths.reduce((total, { mean }) => total + (mean ?? 0), 0);
  return { variants: lengths.length, sumOfMeans: sum.toPrecision(11) };
}

/** The first call gives the answer and compiles the code, so only the calls after it are timed. */
async function measure<Result extends object>(
  call: () => Promise<Result>,
  answerOf = (it: Result): object => it,
) {
  const answer = answerOf(await call());
  if (job.warmRuns === 0) return answer;
  return { ...answer, kernelMs: (await timeCall(call, { iterations: job.warmRuns })).ms };
}

console.log(JSON.stringify(await CALLS[job.call]()));
