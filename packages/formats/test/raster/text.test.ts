import { KorakError, LimitError } from "@korak/core-ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { RASTER_HEAD_BYTES, rasterFormatOf } from "../../src/raster/sniff.ts";
import { bytesOf, damage, damages, ENCODINGS } from "../support.ts";
import { allOf, open } from "./support.ts";

const HEADER = "ncols 3\nnrows 2\nxllcorner 10\nyllcorner 20\ncellsize 5\nNODATA_value -9999\n";
const GRIDS = [
  "1 2 4\n8 16 -3",
  "  1\t2\t4 \r\n\r\n  8\t16\t-3\r\n\x1a",
  "1,2,4,\r8,16,-3,\r,,,",
  "# codes\n1; 2; 4 # first\n8; 16; -3.0\n#",
  '"1","2","4"\n"8","16","−3"\n',
  "1.000000000000000000e+00 +2 4.\n8 1.6E1 -03",
  "[[1, 2, 4],\n [8, 16, -3],]\n",
  "```json\n[[1, 2, 4], [8, 16, -3]]\n```",
  "[[ 1  2  4]\n [ 8 16 -3]]",
  "# č\nboard = np.array([[1, 2, 4], (8, 16, -3)], dtype=np.int8);",
  `${HEADER}1 2 4\n8 16 -3\n`,
  `${HEADER.toUpperCase().replaceAll("\n", "\r\n")} 1 2\r\n4,0 8 16 -3`,
];

test.each(GRIDS)("%j is a grid", async (text) => {
  const raster = await open(text);
  expect(rasterFormatOf(bytesOf(text))).toBe(raster.format);
  expect(raster).toMatchObject({ width: 3, height: 2, type: "int8", isList: false });
  expect([...(await allOf(raster))]).toEqual([1, 2, 4, 8, 16, -3]);
  expect([...(await raster.read({ left: 1, top: 1, columns: 2, rows: 1 }))]).toEqual([16, -3]);
});

test.each(Object.keys(ENCODINGS))("%s is read", async (name) => {
  const bytes = ENCODINGS[name](`${HEADER}1 2 3 4 5 6`);
  expect([...(await allOf(await open(bytes)))]).toEqual([1, 2, 3, 4, 5, 6]);
  expect(rasterFormatOf(bytes)).toBe(name.startsWith("gzip") ? undefined : "asc");
});

test.each(["2 0 1", "2\n0\n1\n", "[2, 0,\n1]", "next = (2, 0, 1,)"])("%j is a list", async (text) => {
  const raster = await open(text);
  const [width, height] = text.endsWith("\n") ? [1, 3] : [3, 1];
  expect(raster).toMatchObject({ format: "numbers", width, height, isList: true });
  expect([...(await allOf(raster))]).toEqual([2, 0, 1]);
});

test.each([
  [[0, 255], "uint8"],
  [[-1, 255], "int16"],
  [[1, 2 ** 32 - 1], "uint32"],
  [[-1, 2 ** 32], "int64"],
  [[1, 0.1], "float64"],
  [[1, NaN], "float64"],
])("%j is held as %s, also when the second comes late", async ([first, last], type) => {
  const raster = await open(`${`${first} `.repeat(40_000)}${last}`);
  const values = await allOf(raster);
  expect([raster.type, values[0], values[40_000]]).toEqual([type, first, last]);
});

test("every number is read as JavaScript reads it", () => {
  const decimal = fc.tuple(fc.integer(), fc.nat()).map((parts) => parts.join("."));
  const numbers = fc.array(fc.oneof(decimal, fc.double().map(String)), { minLength: 1 });
  return fc.assert(
    fc.asyncProperty(numbers, async (words) => {
      expect([...(await allOf(await open(words.join(" "))))].map(String)).toEqual(
        words.map(Number).map(String),
      );
    }),
  );
});

test("the end of a chunk may fall anywhere", async () => {
  const tail = '12.5,"-3"\r\n7,1e2 # note\r\n1,x';
  for (let inside = 0; inside <= tail.length; inside++) {
    const padding = `${" ".repeat(RASTER_HEAD_BYTES - inside - 1)}\n`;
    expect([...(await allOf(await open(padding + tail.slice(0, -3))))]).toEqual([12.5, -3, 7, 100]);
    await expect(open(padding + tail)).rejects.toThrow('line 4, column 3: "x" is not a number');
  }
});

test("a header may give centres, two sides and decimal commas", async () => {
  const text = "nrows 1\nncols 2\nxllcenter 10,5\nyllcenter 20\ndx 1\ndy 4\nnodata_value nan\nnan 1,5";
  const raster = await open(text);
  expect(raster).toMatchObject({
    noData: NaN,
    isList: false,
    georeference: { transform: [10, 1, 0, 22, 0, -4] },
  });
  expect([...(await allOf(raster))]).toEqual([NaN, 1.5]);
});

test.each([
  ["1 2 3\n4 5\n", "line 2, column 4: row 2 has 2 numbers, but the first has 3"],
  ["1 2\n3 4O", 'line 2, column 3: "4O" is not a number'],
  ["a,b\n1,2", "put # before a title"],
  ["1,2\n3,#N/A", 'line 2, column 3: "#N/A" is not a number'],
  ["1,,2", "line 1, column 4: the cell before this one is empty"],
  [",0,1\n0,4,4", "leave out names of rows and columns"],
  ["1,5;2,5", "both by commas and by semicolons"],
  ["1,000 2,000", "both by commas and by white space"],
  ['"1,5","2"', "is not a number"],
  ['1 "2', "quotation mark is not closed"],
  ["7".repeat(3e6), "too long for a number"],
  ["[1, 2", "ends before the list is closed"],
  ["[1,,2]", 'line 1, column 4: a number is expected here, not ","'],
  ["[1, [2]]", "either numbers or rows"],
  ["[[1], 2]", "either numbers or rows"],
  ["[[[1]]]", "either numbers or rows"],
  ["[[1, 2], [3]]", "row 2 has 1 numbers"],
  ["[1] [2]", "goes on after the list"],
  ["[]", "there are no numbers"],
  ["", "there are no numbers"],
  [`${HEADER}1 2 3\n4 5`, "line 8, column 4: the header promises 3×2 = 6 numbers, but there are only 5"],
  [`${HEADER}1 2 3\n4 5 6 7`, "line 8, column 7: the header promises 3×2 = 6 numbers, but there are more"],
  [`${HEADER}1 2\n3 4\n5 6`, "ncols and nrows seem to be swapped"],
  [`${HEADER}ncols 3\n`, "line 7, column 1: the header gives ncols twice"],
  [`${HEADER}zunits m\n`, '"zunits" is no key'],
  [HEADER.replace("cellsize 5\n", ""), "lacks cellsize"],
  [HEADER.replace("nrows 2", "nrows two"), 'line 2, column 1: nrows must be a number, not "two"'],
  [HEADER.replace("nrows 2", "nrows 2e9"), LimitError],
  ["north: 4\nsouth: 0\n", /GRASS ASCII grid lacks a number for east/],
])("a mistake is named %#", (text, message) => expect(open(text)).rejects.toThrow(message));

test("a first row that numbers the columns is no row", async () => {
  const raster = await open("0,1,2,3\n4,4,4,4\n0,1,2,3");
  expect([raster.height, ...(await allOf(raster))]).toEqual([2, 4, 4, 4, 4, 0, 1, 2, 3]);
});

test.each([
  ["north: 20\nsouth: 10\neast: 7\nwest: 1\nrows: 1\ncols: 3\n", "* 2 3", [1, 2, 0, 20, 0, -10]],
  [
    "north: 46:30N\r\nsouth: 46N\r\neast: 1:30E\r\nwest: 1:30W\r\nrows: 1\r\ncols: 3\r\nnull: x\r\n",
    "x 2 3",
    [-1.5, 1, 0, 46.5, 0, -0.5],
  ],
])("a GRASS grid has its place and its cells with no data %#", async (header, cells, transform) => {
  const raster = await open(header + cells);
  expect([raster.georeference.transform, ...(await allOf(raster))]).toEqual([transform, NaN, 2, 3]);
});

test("damaged text gives values or an error of ours", () =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom(...GRIDS), damages, async (text, changes) => {
      const outcome = await open(damage(text, changes)).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(KorakError);
      else expect(await allOf(outcome)).toHaveLength(outcome.width * outcome.height);
    }),
    { numRuns: 1500 },
  ));

test.each([
  "",
  "# 1 2 3",
  "4 2\nE E S W\nN N W W",
  "4 1\n1E 1E 1E 3W",
  "2 1\n→←",
  "3\n1\nssv",
  "0 1 2 3 4 5\n1 e 1 e 1 e 1 w 1 w 1 w",
  '[["J2", "Z1"]]',
  "2 1\nN1|E1",
  '{"size": 10, "start": 0}',
  `${"12 ".repeat(9000)}\nN1`,
])("an arrow board is no raster %#", (text) => expect(rasterFormatOf(bytesOf(text))).toBeUndefined());

test.each([
  "1 2 4\n8 l6 32",
  "a,b\n1,2\n3,4",
  "1.25e-1 ".repeat(9000),
  ` ${"1.25e-1 ".repeat(9000)}`,
  `   ${"1.25e-1 ".repeat(9000)}`,
])("numbers are known despite a slip or a cut head %#", (text) =>
  expect(rasterFormatOf(bytesOf(text).subarray(0, RASTER_HEAD_BYTES))).toBe("numbers"),
);
