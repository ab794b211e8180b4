import { describe, expect, test } from "vitest";
import { addLoop, ascOf, CODES, codesOf, PIT, riverNetwork } from "../../../test/support/rivers.ts";
import { RandomStream } from "../../core-ts/src/index.ts";
import {
  arrowBoardFromArray,
  convertArrowBoard,
  countUpstream,
  findFaults,
  readArrowBoard,
  summarizeArrows,
} from "../src/index.ts";

const network = riverNetwork(90, 70);
const { width } = network;
const NAMES = Object.keys(CODES);
const boardOf = (values, options = {}) => arrowBoardFromArray(values, { width, ...options });
const movesOf = (board) => board.moves.join();
const truth = await boardOf(codesOf(network, "esri"), { encoding: "esri" });
const withValue = (encoding, value, cells) => {
  const values = codesOf(network, encoding);
  for (const [x, y] of cells) values[y * width + x] = value;
  return values;
};

test.each(NAMES)("%s has its eight directions", async (encoding) => {
  const board = await arrowBoardFromArray(CODES[encoding].slice(0, 8), { width: 8, encoding });
  expect(Array.from({ length: 8 }, (_, x) => board.arrowAt(x, 0).letter).join(" ")).toBe(
    "E SE S SW W NW N NE",
  );
});

describe.each([...NAMES, "10,20,30,40,50,60,70,-300", "0,1,2,3,4,5,6,255"])("%s", (to) => {
  test.each(["tif", "asc", "npy", "csv"])("comes back from a .%s", async (format) => {
    const hasPits = to !== "saga" && to !== "invest" && !to.startsWith("0");
    const board = await boardOf(withValue("esri", 0, hasPits ? [[40, 40]] : []), { encoding: "esri" });
    const { bytes, encoding } = await convertArrowBoard(board, { to, format });
    expect(encoding).toBe(to);
    expect(movesOf(await readArrowBoard(bytes, { encoding }))).toBe(movesOf(board));
  });
});

test("what an encoding cannot say is refused with its place", async () => {
  const pit = await arrowBoardFromArray([1, 0], { width: 2, encoding: "esri" });
  await expect(convertArrowBoard(pit, { to: "saga", format: "csv" })).rejects.toThrow("(1, 0) is a pit");
  await expect(convertArrowBoard(pit, { format: "txt" })).rejects.toThrow("(1, 0) is a pit");
  const far = await readArrowBoard("E1 W2");
  await expect(convertArrowBoard(far, { to: "ldd", format: "csv" })).rejects.toThrow(
    "(1, 0) moves 2 cells west",
  );
});

describe("without an encoding", () => {
  test.each(NAMES.flatMap((name) => [1, 2, 3].map((seed) => [name, seed])))(
    "%s is found on network %i",
    async (name, seed) => {
      const values = codesOf(riverNetwork(width, 70, seed), name);
      expect((await boardOf(values)).encoding).toBe(name);
      // Without a mark for no data to give it away.
      const southern = values.slice(20 * width);
      expect((await boardOf(southern)).encoding).toBe(name);
    },
  );

  const flipped = (values) =>
    values.map((_, at) => values[(69 - Math.floor(at / width)) * width + (at % width)]);
  const largest = async (board) => (await countUpstream(board)).max;

  test.each(NAMES)("%s is found with its rows from the south", async (name) => {
    const board = await boardOf(flipped(codesOf(network, name)));
    expect([board.encoding, await largest(board)]).toEqual([name, await largest(truth)]);
    const { bytes } = await convertArrowBoard(board, { to: "ldd", format: "tif" });
    expect(movesOf(await readArrowBoard(bytes))).toBe(movesOf(board));
  });

  test("a transposed array is refused with the codes that fit it", async () => {
    const values = codesOf(network, "ldd");
    const turned = values.map((_, at) => values[(at % 70) * width + Math.floor(at / 70)]);
    await expect(boardOf(turned, { width: 70 })).rejects.toThrow('{ encoding: "2,3,6,9,8,7,4,1" }');
  });

  test("codes at random are no network", async () => {
    const random = new RandomStream(1);
    const noise = Uint8Array.from(network.cells, () => 2 ** random.below(8));
    await expect(boardOf(noise)).rejects.toThrow("like a drainage network in no encoding");
  });

  test("loops are never explained away", async () => {
    for (let seed = 1; seed <= 20; seed++) {
      const small = riverNetwork(20, 20, seed);
      for (let loop = 0; loop < seed; loop++) {
        const at = (3 + 3 * (loop % 5)) * 20 + 4 + 4 * Math.floor(loop / 5);
        [small.cells[at], small.cells[at + 1]] = [0, 4];
      }
      const values = codesOf(small, "esri").map((code) => (code === 247 ? NaN : code));
      const read = await boardOf(values, { width: 20 }).catch((error) => error);
      expect(read.encoding ?? read.message).toMatch(/^esri$|encoding: "/);
    }
  });

  test("a tiny network with every other cell left out is too little evidence", async () => {
    const esri = `1 1 0 1 2 0 0 8
      1 128 1 64 1 64 64 32
      128 64 64 32 128 64 128 32
      128 64 128 32 4 128 1 64
      1 16 1 2 4 16 2 8
      4 16 4 1 2 2 2 8
      0 4 4 2 2 2 4 16
      64 16 4 4 1 128 4 128`;
    await expect(readArrowBoard(esri)).rejects.toThrow("give the one that is right");
  });

  test("a GeoTIFF that Korak wrote tells its own, however small", async () => {
    const { bytes } = await convertArrowBoard(await readArrowBoard("E1 S1"), {
      to: "whitebox",
      format: "tif",
    });
    expect((await readArrowBoard(bytes)).encoding).toBe("whitebox");
  });

  test("a sample of a large raster decides", async () => {
    const large = riverNetwork(700, 600);
    expect((await arrowBoardFromArray(codesOf(large, "agnps"), { width: 700 })).encoding).toBe("agnps");
  });

  test("a few true loops do not mislead", async () => {
    const looped = riverNetwork(width, 70);
    for (const x of [20, 40, 60]) addLoop(looped, [x, 30], [x + 1, 31]);
    expect((await boardOf(codesOf(looped, "taudem"))).encoding).toBe("taudem");
  });

  test("a tie is refused with the candidates", async () => {
    await expect(boardOf(new Uint8Array(4 * width).fill(16))).rejects.toThrow(
      /"esri" \} \(ArcGIS.*a sound network\n.*"whitebox"/,
    );
  });

  test("so is a close call", async () => {
    // One crossing as ESRI's codes, and none as WhiteboxTools'.
    const values = [2, 8, 16, 4, 4, 16];
    await expect(arrowBoardFromArray(values, { width: 3 })).rejects.toThrow(
      /do not tell their encoding clearly.*"esri"[^\n]*gives 1 crossing/s,
    );
  });

  test.each([
    ["taudem", 9],
    ["taudem", 255],
    ["ldd", 77],
    ["esri", 1000],
  ])("%s with a stray %i is not taken for another encoding", async (name, stray) => {
    await expect(boardOf(withValue(name, stray, [[50, 40]]))).rejects.toThrow(
      `the value ${stray} is in 1 cell, at (50, 40), but means nothing in the encoding ${name}`,
    );
  });

  test.each([Float32Array, Int16Array, Uint8Array])("elevation is told from directions", async (Values) => {
    const heights = Values.from({ length: 70 * width }, (_, at) => 130 + 100 * Math.sin(at / 50));
    await expect(boardOf(heights)).rejects.toThrow("looks like elevation");
    await expect(boardOf(heights, { encoding: "esri" })).rejects.toThrow("looks like elevation");
  });
});

test("sums of ESRI's codes are pits, with a warning", async () => {
  const warnings = [];
  const sums = withValue("esri", 6, [
    [50, 40],
    [30, 41],
  ]);
  const board = await boardOf(sums, { onWarning: (warning) => warnings.push(warning) });
  expect([board.encoding, (await summarizeArrows(board)).pits]).toEqual(["esri", 2]);
  expect(warnings).toEqual([
    "the value 6 is in 2 cells, first at (50, 40); such sums of codes were read as pits",
  ]);
});

test("signed bytes and GRASS's negative codes are directions", async () => {
  expect(movesOf(await boardOf(Int8Array.from(codesOf(network, "esri"))))).toBe(movesOf(truth));
  const negative = codesOf(network, "grass").map((code, at) => (at % 3 ? code : -code));
  expect(movesOf(await boardOf(negative))).toBe(movesOf(truth));
});

test.each([
  [undefined, undefined, "pit pit none east"],
  [255, undefined, "pit none none east"],
  [undefined, 0, "none pit none east"],
  [255, 0, "none pit none east"],
  [1, undefined, "pit pit none none"],
  [1, Number.NaN, "pit pit none east"],
])("with the tag %s and noData %s, 0 255 247 1 are %s", async (tag, noData, expected) => {
  const board = await readArrowBoard(ascOf(4, [0, 255, 247, 1], { noData: tag }), {
    encoding: "esri",
    noData,
  });
  const cells = [0, 1, 2, 3].map((x) => (board.contains(x, 0) ? board.arrowAt(x, 0).direction : "none"));
  expect(cells.join(" ")).toBe(expected);
});

describe.each([2 ** 30, 2 ** 15])("in %i bytes, bad values", (memory) => {
  const values = withValue("ldd", 12, [
    [7, 50],
    [80, 30],
    [8, 50],
  ]);
  values[60 * width] = 2.5;
  const text = ascOf(width, values);

  test("are refused with the value, its first place and its count", async () => {
    await expect(readArrowBoard(text, { encoding: "ldd", memory }).then(summarizeArrows)).rejects.toThrow(
      "the value 12 is in 3 cells, first at row 30, column 80 (x 502415, y 5101185) (other such values are in 1 more)",
    );
  });

  test("can be kept for findFaults", async () => {
    const board = await readArrowBoard(text, { encoding: "ldd", memory, keepBadValues: true });
    expect((await findFaults(board, { top: 2 })).badValues).toEqual({
      count: 4,
      places: [
        [80, 30],
        [7, 50],
      ],
    });
  });
});

test.each(["loops", "all"])("repairing %s leaves no such faults", async (repair) => {
  const broken = riverNetwork(width, 70);
  addLoop(broken, [30, 30], [31, 31]);
  addLoop(broken, [50, 20], [70, 60]);
  broken.cells[65 * width + 5] = PIT;
  const board = await boardOf(codesOf(broken, "ldd"));
  const before = await findFaults(board);
  expect(before.loops).toEqual({
    count: 2,
    places: [
      [50, 20],
      [30, 30],
    ],
  });
  const { bytes, repaired } = await convertArrowBoard(board, { repair, format: "tif" });
  const sound = await readArrowBoard(bytes);
  const none = { count: 0, places: [] };
  const outlets = repair === "all" ? { offEdge: none, intoNoData: none } : {};
  expect(await findFaults(sound)).toEqual({ ...before, loops: none, ...outlets });
  expect(repaired).toBe(repair === "all" ? 2 + before.offEdge.count + before.intoNoData.count : 2);
  expect(sound.moves.filter((move, at) => move !== board.moves[at]).length).toBe(repaired);
  expect(sound.arrowAt(50, 20).direction).toBe("pit");
});
