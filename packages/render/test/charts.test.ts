import { InputError } from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { INK, PAPER, SKY, VERMILION } from "../src/drawing/palette.ts";
import { binLengths, drawKangarooTrip, drawTimings } from "../src/index.ts";
import { drawDistribution } from "../src/race/distribution.ts";
import { rasterise, readSvg } from "./support.ts";

const lengthLists = fc
  .uniqueArray(fc.oneof(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 1e12 })), { minLength: 1 })
  .chain((rolls) =>
    fc.tuple(
      ...rolls.sort((a, b) => a - b).map((it) => fc.tuple(fc.constant(it), fc.integer({ min: 1, max: 1e6 }))),
    ),
  );

describe("bins", () => {
  test("are few, have no gaps, and hold exactly their own games", () => {
    fc.assert(
      fc.property(lengthLists, fc.integer({ min: 1, max: 50 }), (lengths, most) => {
        const bins = binLengths(lengths, most);
        expect(bins.length).toBeLessThanOrEqual(most);
        expect(bins[0].from).toBeLessThanOrEqual(lengths[0][0]);
        expect(bins.at(-1).to).toBeGreaterThanOrEqual(lengths.at(-1)[0]);
        bins.forEach(({ from, to, weight }, at) => {
          if (at > 0) expect(from).toBe(bins[at - 1].to + 1);
          const inside = lengths.filter(([rolls]) => rolls >= from && rolls <= to);
          expect(weight).toBe(inside.reduce((sum, [, games]) => sum + games, 0));
        });
      }),
    );
  });

  test("are not stretched by a rare long game", () => {
    expect(
      binLengths(
        [
          [7, 600],
          [12, 399],
          [90_000, 1],
        ],
        4,
      ),
    ).toEqual([
      { from: 7, to: 8, weight: 600, tail: false },
      { from: 9, to: 10, weight: 0, tail: false },
      { from: 11, to: 12, weight: 399, tail: false },
      { from: 13, to: 90_000, weight: 1, tail: true },
    ]);
  });
});

describe("a distribution", () => {
  const options = { title: "Lengths", mean: 2.75, median: 3 };

  test("has bars in proportion, labelled axes, and its mean and median", () => {
    const { named, texts } = readSvg(
      drawDistribution(
        [
          [2, 0.25],
          [3, 0.75],
        ],
        options,
      ),
    );
    const [low, high] = named("rect").filter(({ fill }) => fill === SKY);
    expect(high.height / low.height).toBeCloseTo(3, 2);
    const mean = named("path").find(({ stroke }) => stroke === VERMILION);
    expect(Number(/[\d.]+/.exec(mean.d)[0])).toBeCloseTo(0.25 * low.x + 0.75 * high.x + low.width / 2, 1);
    expect(texts).toEqual(
      expect.arrayContaining(["mean 2.75", "median 3", "rolls in a game", "share of games"]),
    );
  });

  test("tells how many games never ended", () => {
    const { texts } = readSvg(drawDistribution([[2, 30]], { ...options, mean: null, total: 40 }));
    expect(texts).toContain("unfinished, not shown: 25%");
  });

  test("says so when it is empty", () => {
    expect(readSvg(drawDistribution([], options)).texts.join(" ")).toMatch(/No game finished/);
  });

  test("has the width asked for, whatever the lengths", () => {
    fc.assert(
      fc.property(lengthLists, fc.integer({ min: 300, max: 2000 }), (lengths, width) => {
        const svg = drawDistribution(lengths, {
          ...options,
          mean: lengths.at(-1)[0],
          median: lengths[0][0],
          width,
        });
        expect(Number(readSvg(svg).root.width)).toBe(width);
      }),
    );
  });
});

describe("a kangaroo's trip", () => {
  test("has north up, one scale, and the way home", () => {
    const { named, texts } = readSvg(drawKangarooTrip(["S4", "V3"], { compass: "sl" }));
    const [home, end] = named("circle");
    expect((end.cx - home.cx) / (home.cy - end.cy)).toBeCloseTo(3 / 4, 3);
    expect(end.cx - home.cx).toBeGreaterThan(0);
    expect(texts).toEqual(expect.arrayContaining(["S4", "V3", "J4", "Z3", "distance 5"]));
  });

  test.each([[[]], [["N0"]], [["N5", "S5"]], [["E9007199254740991", "W9007199254740991"]]])(
    "%j ends at home",
    (moves) => {
      expect(readSvg(drawKangarooTrip(moves)).texts).toContain("It ends at home.");
    },
  );

  test("stays small over very many hops", () => {
    const svg = drawKangarooTrip(Array.from({ length: 200_000 }, (_, at) => (at % 2 ? "N1" : "E2")));
    expect(readSvg(svg).texts).toContain("It ends at (200000, 100000). The way home is S100000, W200000.");
    expect(svg.length).toBeLessThan(400_000);
  });

  test("refuses a bad move", () => expect(() => drawKangarooTrip(["X1"])).toThrow(InputError));
});

describe("timings", () => {
  test("have logarithmic axes and a panel for each workload", () => {
    const points = [1, 10, 100].map((ms) => ({ size: ms * 1e4, ms, errorMs: ms * 2 }));
    const series = ["arrows", "constructor"].map((workload) => ({ name: "a < b", workload, points }));
    const { named, texts } = readSvg(drawTimings(series, { sizeLabels: { arrows: "cells" } }));
    expect(texts).toEqual(
      expect.arrayContaining(["arrows", "constructor", "cells", "size", "a < b", "10 ms", "1M"]),
    );
    const line = named("path").find((path) => path["stroke-width"] === "2");
    const [x0, y0, x1, y1, x2, y2] = line.d.match(/[\d.]+/g).map(Number);
    expect(x2 - x1).toBeCloseTo(x1 - x0, 1);
    expect(y2 - y1).toBeCloseTo(y1 - y0, 1);
    expect(y2).toBeLessThan(y0);
  });

  test("leave out what a logarithm cannot place", () => {
    const svg = drawTimings([{ name: "a", workload: "w", points: [{ size: 5, ms: 0 }] }]);
    expect(readSvg(svg).texts).toContain("Nothing was timed.");
  });
});

test.each(["Čebela", "Жук", "عشب"])(
  "a PNG has twice the size, white paper and the title %s",
  async (title) => {
    const image = await rasterise(drawDistribution([], { title, mean: null, median: null, width: 400 }));
    expect([image.width, image.at(0, 0), image.at(799, image.height - 1)]).toEqual([800, PAPER, PAPER]);
    expect(image.count(INK)).toBeGreaterThan(300);
  },
);
