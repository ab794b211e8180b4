import { ARROW_PATTERNS, InputError, tracePath, walkPath } from "@korak/core-ts";
import fc from "fast-check";
import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { routeFrom } from "../src/arrows/route.ts";
import { BLUE, INK, ORANGE, PAPER, VERMILION } from "../src/drawing/palette.ts";
import { drawArrowBoard, drawArrowViewport, drawLegend } from "../src/index.ts";
import { analyse, analysePattern, pixelsOf, rasterise, readSvg } from "./support.ts";

const side = fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 20 }), fc.integer({ min: 60, max: 230 }));
const boards = fc.tuple(side, side, fc.constantFrom(...ARROW_PATTERNS), fc.nat());

describe("a whole board", () => {
  test("shows distances, cycles and how the path ends", async () => {
    const { texts } = readSvg(drawArrowBoard(await analyse("E2 E1 W1 N77 S0"), { path: [0, 0] }));
    expect(texts).toEqual(
      expect.arrayContaining([
        "77",
        "cycle of 2 at (1, 0)",
        "cycle of 1 at (4, 0)",
        "path: 1 move to a cycle of 2",
      ]),
    );
  });

  test("numbers its rows and columns to the far edge", async () => {
    const { texts } = readSvg(drawArrowBoard(await analysePattern(401, 301, "snake")));
    expect(texts).toEqual(expect.arrayContaining(["200", "300", "400"]));
  });

  test("points each arrow its own way", async () => {
    for (const [letter, dx, dy] of [
      ["N", 0, -1],
      ["S", 0, 1],
      ["E", 1, 0],
      ["W", -1, 0],
    ]) {
      const view = { x: 0, y: 0, cellSize: 100, width: 100, height: 100 };
      const image = await rasterise(drawArrowViewport(await analyse(`${letter}1`), view).overlay);
      expect(image.at(100 + 76 * dx, 100 + 76 * dy)).toBe(PAPER);
      expect(image.at(100 - 76 * dx, 100 - 76 * dy)).not.toBe(PAPER);
    }
  });

  test("is well formed and small in every shape, with any path", async () => {
    const property = fc.asyncProperty(
      boards,
      fc.nat(),
      fc.constantFrom("basins", "steps"),
      async (board, at, map) => {
        const analysis = await analysePattern(...board);
        const svg = drawArrowBoard(analysis, { map, path: analysis.board.cellAt(at % analysis.board.cells) });
        expect(readSvg(svg).title).toBe(`Arrow board, ${board[0]} × ${board[1]}`);
        expect(svg.length).toBeLessThan(600_000);
      },
    );
    await fc.assert(property, { numRuns: 30 });
  });

  test.each([
    [1000, 1000],
    [1e6, 1],
    [1, 1e6],
  ])("maps a %i × %i snake from dark to light", async (width, height) => {
    const svg = drawArrowBoard(await analysePattern(width, height, "snake"), { map: "steps" });
    const { data, palette } = decode(
      Buffer.from(readSvg(svg).named("image")[0].href.split(",")[1], "base64"),
    );
    expect(palette[data[0]][0]).toBeLessThan(40);
    expect(palette[data.at(-1)][0]).toBeGreaterThan(220);
    expect(svg.length).toBeLessThan(60_000);
  });

  test("gives the size of a large board's basins", async () => {
    const { texts } = readSvg(drawArrowBoard(await analyse(`S0 ${"W1 ".repeat(74)}${"N1 ".repeat(24)}N1`)));
    expect(texts).toContain("cycle of 1 at (0, 0): 75 cells (75%)");
  });

  test("keeps a map's cells sharp in a PNG", async () => {
    const row = Array.from({ length: 100 }, (_, x) => (x % 2 ? "N1" : "S0")).join(" ");
    const image = await rasterise(drawArrowBoard(await analyse(row), { map: "steps" }));
    expect(image.count(VERMILION)).toBeGreaterThan(0.45 * 1440 * 120);
  });

  test("refuses a start off the board and an unknown map", async () => {
    const analysis = await analyse("E1");
    expect(() => drawArrowBoard(analysis, { path: [1, 0] })).toThrow(InputError);
    expect(() => drawArrowBoard(analysis, { map: "heat" })).toThrow(/use basins or steps/);
  });
});

test("a route agrees with the rules", async () => {
  const property = fc.asyncProperty(boards, fc.nat(), async (shape, at) => {
    const analysis = await analysePattern(...shape);
    const { board } = analysis;
    const start = board.cellAt(at % board.cells);
    const { length, steps, cycleLength } = tracePath(board, ...start);
    const cells = [...walkPath(board, ...start)];
    const route = routeFrom(board, start);
    expect(route).toMatchObject({ length, steps, cycleLength, end: cells[Math.min(steps, length - 1)] });
    expect(cells.every((cell) => route.visits(board.indexOf(...cell)))).toBe(true);
  });
  await fc.assert(property, { numRuns: 40 });
});

test("a route has no line across joined edges", async () => {
  const { board } = await analyse("S1 E1 E1 E1", "S1 S1 S1 S1");
  expect(routeFrom(board.withWrap("x"), [1, 0]).legs.join(" ")).toBe("1,0,3,0 0,0,0,1");
});

describe("a viewport", () => {
  const frame = (analysis, view, options) =>
    pixelsOf({ ...view, data: drawArrowViewport(analysis, view, options).pixels });

  test("colours the cell under each pixel", async () => {
    const analysis = await analyse("E2 E1 W1", "N9 S0 N1");
    const { at } = frame(analysis, { x: -1, y: 0.5, cellSize: 10, width: 50, height: 20 });
    expect([at(9, 0), at(20, 4), at(39, 0), at(40, 0)]).toEqual([PAPER, BLUE, BLUE, PAPER]);
    expect([at(25, 5), at(25, 14), at(25, 15)]).toEqual([ORANGE, ORANGE, PAPER]);
    expect(at(15, 0)).toBe(at(35, 10));
    expect(new Set([at(15, 0), at(15, 10), BLUE, PAPER]).size).toBe(4);
  });

  test("still shows a board that is thinner than a pixel", async () => {
    const view = { x: 0, y: -5000, cellSize: 0.001, width: 100, height: 10 };
    expect(frame(await analysePattern(100_000, 1, "snake"), view).count(PAPER)).toBe(900);
  });

  test.each([0.05, 1, 30])("reads few cells of a large board at %f pixels a cell", async (cellSize) => {
    const analysis = await analysePattern(1000, 1000, "snake");
    let reads = 0;
    const counting = (target) =>
      new Proxy(target, {
        get(_, key) {
          reads++;
          return target[key];
        },
      });
    const watched = { ...analysis, steps: counting(analysis.steps), cycle: counting(analysis.cycle) };
    const draw = () =>
      drawArrowViewport(watched, { x: 0, y: 0, cellSize, width: 50, height: 50 }, { path: [0, 0] });
    draw();
    analysis.board.successor = () => expect.unreachable("the path is walked again");
    reads = 0;
    draw();
    expect(reads).toBeLessThan(25_000);
  });

  test("greys the cells outside a spotlight, and none within it", async () => {
    const view = { x: 0, y: 0, cellSize: 1, width: 4, height: 1 };
    const analysis = await analyse("E1 W1 N1 N1");
    const { pixels } = drawArrowViewport(analysis, view, { spotlight: (index) => index % 2 === 0 });
    expect([0, 4, 8, 12].map((at) => pixels[at] === pixels[at + 2])).toEqual([false, true, false, true]);
  });

  test("shows the players who are left, and darkens the path", async () => {
    const view = { x: 0, y: 0, cellSize: 60, width: 180, height: 60 };
    const options = { path: [1, 0], players: [null, [0, 0], [0, 0], [900, 0]] };
    const { overlay, legend } = drawArrowViewport(await analyse("N7 N8 N9"), view, options);
    expect(readSvg(overlay).texts).toEqual(["7", "9", "8", "2", "3"]);
    expect((await rasterise(overlay)).at(180, 22)).toBe(INK);
    expect(readSvg(drawLegend(legend)).texts).toContain("path: 1 move to fall off");
  });

  test.each([{ cellSize: 0 }, { x: Number.NaN }, { width: 0 }, { height: 1.5 }])(
    "refuses %o",
    async (fault) => {
      const analysis = await analyse("E1");
      const view = { x: 0, y: 0, cellSize: 1, width: 1, height: 1, ...fault };
      expect(() => drawArrowViewport(analysis, view)).toThrow(InputError);
    },
  );
});
