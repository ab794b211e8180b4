// Streams, lengths, heights and gauges on both engines, against what every cell's path says.
import {
  basinsOn,
  deliverBlocks,
  distancesOn,
  heightsOn,
  lengthsInCells,
  networkOn,
  orderBlocks,
  reachesOf,
  referenceEngine,
  summaryOfStreams,
} from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardOfGrid, grids, naiveWalks, randomGrid, streamed } from "../../../../test/support/flows.ts";
import { ENGINES } from "../engines.ts";

const readerOf =
  (valueAt) =>
  ({ left, top, columns }, into) => {
    for (let at = 0; at < into.length; at++)
      into[at] = valueAt(left + (at % columns), top + Math.floor(at / columns));
  };
// Tenths are not exact, so their sums differ with the order. The naive side counts whole tenths.
const tenthsOf = (x, y) => 1 + ((x + 2 * y) % 3);
const AREAS = {
  none: { areas: undefined, tenths: () => 10 },
  even: { areas: 0.1, tenths: () => 1 },
  uneven: { areas: readerOf((x, y) => tenthsOf(x, y) / 10), tenths: tenthsOf },
};
const elevationOf = (x, y) => ((x * 7 + y * 5) % 29 === 3 ? NaN : ((x * 3 + y * 11) % 17) - 4);

const cases = fc.record({
  recipe: grids(14, [1, 1, 1, 3, 20]),
  least: fc.integer({ min: 1, max: 7 }),
  measure: fc.constantFrom(...Object.keys(AREAS)),
  tileSide: fc.constantFrom(2, 3, 5, 8),
  blockSide: fc.constantFrom(1, 2, 3, 8),
  keepsTiles: fc.boolean(),
  isStreamed: fc.boolean(),
  threads: fc.constantFrom(1, 1, 1, 2),
});

/** A board, and the plain statement of its upstream counts and its streams. */
function setUp({ recipe, least, measure, isStreamed, ...cutting }) {
  const grid = randomGrid(recipe);
  const [held, walks] = [boardOfGrid(grid, recipe.reach > 7 ? Uint32Array : Int8Array), naiveWalks(grid)];
  const { areas, tenths } = AREAS[measure];
  const cells = [...walks.keys()];
  const above = cells.map((cell) => cells.filter((other) => walks[other]?.path.includes(cell)));
  const tenthsAbove = above.map((list) => list.reduce((sum, cell) => sum + tenths(...held.cellAt(cell)), 0));
  const threshold = { least: areas ? least / 10 : least, areas };
  const isStream = (cell) => tenthsAbove[cell] >= (areas ? least : 10 * least);
  const nextOf = (cell) => walks[cell].path[1] ?? (walks[cell].cycleLength ? cell : undefined);
  const lengthOf = (cell) => {
    const [, letters, distance] = /^(\D+)(\d+)$/.exec(grid.rows.flat()[cell]);
    return distance * Math.sqrt(letters.length);
  };
  const isOnCycle = (cell) => Boolean(walks[cell]?.cycleLength) && walks[cell].steps === 0;
  const board = isStreamed && recipe.reach <= 7 ? streamed(held, recipe.reach) : held;
  const naive = { grid, walks, cells, above, tenthsAbove, isStream, nextOf, lengthOf, isOnCycle };
  return { board, threshold, areas, options: { ...cutting, plane: true }, ...naive };
}

const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);
const rounded = (values) => Array.from(values, (value) => Math.round(value * 1e6) / 1e6 + 0);

function naiveNetwork({ walks, cells, above, isStream, nextOf, lengthOf, isOnCycle }) {
  const nodeOf = (cell) => (isOnCycle(cell) ? walks[cell].basin : cell);
  const inflowsOf = (cell) =>
    cells.filter(
      (it) =>
        isStream(it) && !isOnCycle(it) && nextOf(it) !== undefined && nodeOf(nextOf(it)) === nodeOf(cell),
    );
  const orders = [];
  const orderOf = (cell) => {
    if (orders[cell]) return orders[cell];
    const [first = 0, second] = inflowsOf(cell)
      .map(orderOf)
      .sort((a, b) => b - a);
    orders[cell] = first === 0 || first === second ? first + 1 : first;
    return orders[cell];
  };
  const heads = cells.filter(
    (it) => isStream(it) && (isOnCycle(it) ? nodeOf(it) === it : inflowsOf(it).length !== 1),
  );
  const lists = heads.map((head) => {
    const { path } = walks[head];
    const end = isOnCycle(head)
      ? -1
      : path.findIndex((it) => it !== head && (isOnCycle(it) || heads.includes(it)));
    return end < 0 ? path : path.slice(0, end);
  });
  const reaches = lists.map((list, id) => {
    const end = nextOf(list.at(-1)) ?? null;
    const below = lists.findIndex((other) => other !== list && other.includes(end));
    const length = sumOf(list.filter((it) => nextOf(it) !== undefined).map(lengthOf));
    const figures = {
      order: orderOf(list[0]),
      length: expect.closeTo(length, 6),
      upstream: above[list.at(-1)].length,
    };
    return { id, downstream: below < 0 ? null : below, ...figures, cells: list, end };
  });
  return { plane: cells.map((cell) => (isStream(cell) ? orderOf(cell) : 0)), reaches };
}

function naiveSnap({ board, cells, walks, tenthsAbove, isStream }, { cell: [x, y], area }, radius) {
  const apart = (by, side, wraps) =>
    Math.min(...(wraps ? [-side, 0, side] : [0]).map((it) => Math.abs(by + it)));
  const [best] = cells
    .map((cell) => {
      const [column, row] = board.cellAt(cell);
      const [across, down] = [
        apart(column - x, board.width, board.wrapsX),
        apart(row - y, board.height, board.wrapsY),
      ];
      const misfit = area === undefined ? 0 : Math.abs(tenthsAbove[cell] - Math.round(10 * area));
      return { cell, misfit, distance: Math.hypot(across, down), isNear: Math.max(across, down) <= radius };
    })
    .filter(({ cell, isNear }) => isNear && walks[cell] && (area !== undefined || isStream(cell)))
    .sort((a, b) => a.misfit - b.misfit || Math.round(1e6 * (a.distance - b.distance)) || a.cell - b.cell);
  return best;
}

describe.each(ENGINES)("$name", (engine) => {
  const check = (...parts) => fc.assert(fc.asyncProperty(cases, ...parts), { numRuns: 70 });

  test("finds the orders and the reaches", () =>
    check(async (given) => {
      const it = setUp(given);
      const { plane, reaches } = naiveNetwork(it);
      const network = await networkOn(engine, it.board, it.threshold, it.options);
      const found = await deliverBlocks(it.board, orderBlocks(network, it.options), it.options);
      expect([...found.plane]).toEqual(plane);
      expect([...(await reachesOf(engine, network, lengthsInCells(it.board), it.options))]).toEqual(reaches);
      const maxOrder = Math.max(...plane);
      expect(summaryOfStreams(network)).toEqual({
        cells: plane.filter(Boolean).length,
        reaches: reaches.length,
        maxOrder,
        cellsByOrder: Array.from(
          { length: maxOrder },
          (_, at) => plane.filter((order) => order === at + 1).length,
        ),
        loops: new Set(it.walks.filter((walk) => walk?.cycleLength).map(({ basin }) => basin)).size,
      });
    }));

  test("measures lengths and heights", () =>
    check(async (given) => {
      const { board, threshold, options, walks, cells, above, isStream, lengthOf, isOnCycle } = setUp(given);
      const along = (from, to) =>
        sumOf(walks[from].path.slice(0, walks[from].path.indexOf(to)).map(lengthOf));
      const streamOf = (cell) => walks[cell].path.find(isStream);
      const elevationAt = (cell) => elevationOf(...board.cellAt(cell));
      const measure = (to) => distancesOn(engine, board, to, lengthsInCells(board), options);
      for (const [found, naive] of [
        [await measure("outlet"), (cell) => (walks[cell].cycleLength ? NaN : along(cell, walks[cell].basin))],
        [
          await measure(threshold),
          (cell) => (streamOf(cell) === undefined ? NaN : along(cell, streamOf(cell))),
        ],
        [
          await measure("source"),
          (cell) => (isOnCycle(cell) ? NaN : Math.max(...above[cell].map((it) => along(it, cell)))),
        ],
        [
          await heightsOn(engine, board, readerOf(elevationOf), threshold, options),
          (cell) => (streamOf(cell) === undefined ? NaN : elevationAt(cell) - elevationAt(streamOf(cell))),
        ],
      ]) {
        const plane = rounded(cells.map((cell) => (walks[cell] ? naive(cell) : NaN)));
        expect(rounded(found.plane)).toEqual(plane);
        const max = Math.max(...plane.filter((value) => !Number.isNaN(value)));
        expect([rounded([found.max])[0], found.cell]).toEqual(
          max > -Infinity ? [max, board.cellAt(plane.indexOf(max))] : [0, null],
        );
      }
    }));

  const near = fc.integer({ min: -1, max: 12 });
  const tabled = fc.option(
    fc.integer({ min: 1, max: 12 }).map((tenths) => tenths / 10),
    { nil: undefined },
  );
  const points = fc.array(fc.record({ cell: fc.tuple(near, near), area: tabled }), { maxLength: 12 });

  test("snaps gauges, and measures their catchments", () =>
    check(points, fc.constantFrom(undefined, 0, 1, 2, 9), async (given, listed, radius) => {
      const it = setUp(given);
      const { board, threshold, areas, walks, above, tenthsAbove, grid } = it;
      const points = listed.map(({ cell: [x, y], area }) => ({
        cell: [x % (board.width + 1), y % (board.height + 1)],
        area: areas && area,
      }));
      const found = points.map((point) => {
        if (radius !== undefined) return naiveSnap(it, point, radius);
        const cell = point.cell[1] * board.width + point.cell[0];
        return board.spans(...point.cell) && walks[cell] ? { cell, distance: 0 } : undefined;
      });
      const chosen = found.map((best) => best?.cell);
      const firstOn = (path) => path.map((cell) => chosen.indexOf(cell)).find((point) => point >= 0);
      const isFramed =
        board.height > 2 && [0, -1].every((y) => grid.rows.at(y).every((cell) => cell === "none"));
      const isEdge = (at, side, wraps) => !wraps && [at, side - 1 - at].includes(Number(isFramed));
      const expected = points.map(({ cell: given, area: tableArea = null }, point) => {
        const cell = chosen[point];
        if (cell === undefined)
          return { given, cell: given, upstream: null, area: null, downstream: null, moved: null };
        const area = areas ? tenthsAbove[cell] / 10 : null;
        return {
          given,
          cell: board.cellAt(cell),
          moved: expect.closeTo(found[point].distance, 6),
          upstream: above[cell].length,
          area: area && expect.closeTo(area, 6),
          error: tableArea && expect.closeTo(area / tableArea - 1, 6),
          downstream: firstOn(walks[cell].path.slice(1)) ?? null,
          touchesEdge: above[cell]
            .map((cell) => board.cellAt(cell))
            .some(([x, y]) => isEdge(x, board.width, board.wrapsX) || isEdge(y, board.height, board.wrapsY)),
        };
      });
      const snapping = radius === undefined ? undefined : { radius, threshold };
      const answer = await basinsOn(engine, board, it.options, {
        points,
        snapping,
        areas,
        lengths: lengthsInCells(board),
      });
      expect(answer.points).toMatchObject(expected);
      expect([...answer.plane]).toEqual(walks.map((walk) => firstOn(walk?.path ?? []) ?? -1));
    }));

  test("names the threshold and the memory with which the streams fit", async () => {
    const board = boardOfGrid(randomGrid({ width: 60, height: 50, seed: 1, drift: 0.8 }));
    const attempt = (least, memory) => networkOn(engine, board, { least }, { memory });
    const { message } = await attempt(3, 20_000).catch((error) => error);
    const [least, memory] = /threshold: (\d+).*memory: (\d+)/.exec(message).slice(1).map(Number);
    expect((await attempt(least, 20_000)).cells.length).toBeGreaterThan(0);
    await expect(attempt(least / 2, 20_000)).rejects.toThrow("do not fit");
    expect((await attempt(3, memory)).cells).toEqual(
      (await networkOn(referenceEngine, board, { least: 3 }, {})).cells,
    );
    await expect(attempt(3, memory - 2)).rejects.toThrow("do not fit");
  });
});
