import { createHash } from "node:crypto";
import { BASINS, CYCLES, firstStop, Ranking, referenceEngine, STEPS, upstreamSum } from "@korak/core-ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { GRAPHS, graphOf, targetsOf } from "../../../../test/support/graphs.ts";
import { wasmEngine } from "../../src/node.ts";

// All are quarters, so their sums are exact.
const weight = (_, into) => {
  for (let at = 0; at < into.length; at++) into[at] = ((at * 7) % 11) - 2.25;
};
const wholeWeight = (_, into) => void into.fill(3, into.length >> 1).fill(-1, 0, into.length >> 1);
const cost = { span: 5, at: (x, _, into) => into.fill((x % 7) / 4).fill(0.25, 3) };
const stops = ({ columns }, stop) => {
  for (let x = 5; x < columns; x += 997) stop(x, 0, x % 3 ? x : NaN);
};
const downstream = { direction: "downstream", noData: NaN, type: "float" };
const upstream = { direction: "upstream", outlet: NaN, cycle: NaN, noData: NaN, type: "float" };
const FIRST_STOP = firstStop(stops);
const FOLDS = [
  BASINS,
  CYCLES,
  STEPS,
  upstreamSum(),
  upstreamSum(weight),
  { ...downstream, combine: "sum", weight: wholeWeight, cycle: -3, noData: 7, type: "int" },
  { ...downstream, combine: "max", weight: wholeWeight, cycle: "basin", noData: 7, type: "int" },
  { ...downstream, combine: "max", weight: 0, cost, cycle: NaN },
  { ...downstream, combine: "max", weight, cost: 2, cycle: 0 },
  { ...upstream, outlet: "index", cycle: "index", cost },
  { ...upstream, stops, cost: 0.5 },
  { ...upstream, stops, cycle: "index", outlet: -1, noData: -7, type: "int" },
  FIRST_STOP,
];

/** NaN has many bit patterns. */
const digest = (plane) =>
  createHash("sha1")
    .update(plane.map((it) => (Number.isNaN(it) ? 0.1 : it)))
    .digest("hex");

async function answers(engine, board, options, folds) {
  const { steps, cycle, summary } = await engine.analyzeArrows(board, options);
  const all = [{ summary, steps: digest(steps), cycle: digest(cycle) }];
  for (const fold of folds) {
    const ranks = fold === BASINS || fold === FIRST_STOP;
    const output = { delivery: "whole", loops: { count: 0 }, basins: ranks ? new Ranking(7) : undefined };
    for await (const { values } of engine.arrows.fold(board, fold, output, options)) {
      const { loops, basins } = output;
      all.push([values.constructor.name, digest(values), loops, basins?.count, basins?.best()]);
    }
  }
  return all;
}

async function expectAgreement(targets, threads, folds) {
  const board = graphOf(targets);
  expect(await answers(wasmEngine, board, { threads }, folds)).toEqual(
    await answers(referenceEngine, board, {}, folds),
  );
}

const SHAPES = Object.keys(GRAPHS);

test.each(SHAPES)("the engines agree on every fold of %s", async (shape) => {
  // Scattered over more than a tile, so that the labels come from a contraction too.
  await expectAgreement(targetsOf(shape, 20_011, 1, true), 1 + (SHAPES.indexOf(shape) % 3), FOLDS);
});

test("the engines agree on small graphs of every shape", async () => {
  const targets = fc
    .tuple(fc.constantFrom(...SHAPES), fc.integer({ min: 1, max: 3000 }), fc.nat(), fc.boolean())
    .map((recipe) => targetsOf(...recipe));
  const folds = fc.subarray(FOLDS, { minLength: 2, maxLength: 2 });
  await fc.assert(fc.asyncProperty(targets, fc.constantFrom(1, 1, 1, 2, 3), folds, expectAgreement), {
    numRuns: 80,
  });
});

test.each([
  ["one ring", false, 3],
  ["a ring with small trees", true, 2],
  ["a path into a ring", true, 1],
])("the engines agree on %s so long that the walkers' logs fill", async (shape, isScattered, threads) => {
  await expectAgreement(targetsOf(shape, 150_000, 2, isScattered), threads, [
    BASINS,
    FOLDS[3],
    FOLDS[7],
    FOLDS[9],
  ]);
});
