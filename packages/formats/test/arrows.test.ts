import { ALPHABETS, COMPASSES, generateArrowBoard, InputError, LimitError } from "@korak/core-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { arrowBoardFromRows, arrowBoardText, readArrowBoard } from "../src/index.ts";
import {
  bytesOf,
  chunkSizes,
  cut,
  damage,
  damages,
  ENCODINGS,
  outcome,
  spell,
  textOf,
  warningsOf,
} from "./support.ts";

const GRID = "N1 E12 S3\nW4 N0 E6\n";

describe("the same board", () => {
  test.each([
    GRID,
    "n1 e12 s3\rw4 n0 e6",
    "  N1   E12\t\tS3 \r\n\r\n  W4 N0\u00a0E6\r\n\x1a",
    "N1,E12,S3,\n,,,\nW4,N0,E6,\n",
    ",N1,E12,S3\n,W4,N0,E6\n",
    '"N1";"E12";"S3";""\n"W4";"N0";"E6";""',
    '"N1 E12 S3"\n"W4 N0 E6"',
    "| A | B | C |\n|---|---|---|\n| N1 | E12 | S3 |\n| W4 | N0 | E6 |",
    "N 1, E 12, S 3\n4 W\t0 N\t6 E",
    "N 1 E 12 S 3\n4W 0N 6E",
    "N E12 S3\nW04 N0 E6",
    `My first board\n# a comment\n2 3\n${GRID}# the end`,
    `Plošča 1,,\n3x2\n${GRID}`,
    `sep=;\n3\n${GRID}`,
    `0,1,2\n${GRID}`,
    `\`\`\`text\n${GRID}\`\`\``,
    `board = """\n${GRID}"""`,
    '[["N1","E12","S3"],["W4","N0","E6"]]',
    "# Python\nplosca1 = [\n  ['N1', 'E12', 'S3',],  # top\n  ['W4', 'N0', 'E6'],\n]\n",
    "const board: string[][] = [[“N1”, “E12”, “S3”], [“W4”, “N0”, “E6”]]; // pasted",
    "b = np.array([('N1', 'E12', 'S3'), ('W4', 'N0', 'E6')])",
    "[['N1' 'E12' 'S3']\n ['W4' 'N0' 'E6']]",
    '["N1 E12 S3", "W4 N0 E6"]',
    "['N1', 'E12', 'S3']\n['W4', 'N0', 'E6']",
    "[[N1, E12, S3], [W4, N0, E6]]",
  ])("is read without a warning from %j", async (text) => {
    expect(spell(await readArrowBoard(text))).toBe("N1 E12 S3 / W4 N0 E6");
    expect(await warningsOf(readArrowBoard, text)).toEqual([]);
  });

  test("is read under a title in an old Windows encoding", async () => {
    const bytes = Buffer.from(`Plo\x9a\xe8a\n${GRID}`, "latin1");
    expect(spell(await readArrowBoard(bytes))).toBe("N1 E12 S3 / W4 N0 E6");
  });
});

describe("alphabets", () => {
  test.each([
    ["NEE\nSWE", "en", "N1 E1 E1 / S1 W1 E1"],
    ["UD\nlr", "udlr", "U1 D1 / L1 R1"],
    ["vv\n<^", "ascii", "v1 v1 / <1 ^1"],
    ["↑↓\n←→", "arrows", "↑1 ↓1 / ←1 →1"],
    ["↑2 3←", "arrows", "↑2 ←3"],
    ['["NE", "SW"]', "en", "N1 E1 / S1 W1"],
    ["S1 s2 S3 S4 N1", "en", "S1 S2 S3 S4 N1"],
    ["S1 V2", "sl", "S1 V2"],
    ["V1 V1", "sl", "V1 V1"],
  ])("%j is %s", async (text, compass, cells) => {
    const board = await readArrowBoard(text);
    expect([board.compass, spell(board)]).toEqual([compass, cells]);
    expect(await warningsOf(readArrowBoard, text)).toEqual([]);
  });

  test.each([
    ["S1 S2", undefined, "north", 1],
    ["S1 S2", "en", "south", 0],
    ["vv", undefined, "south", 1],
    ["VV", undefined, "east", 1],
    ["vv", "sl", "east", 0],
  ])("%j with the compass %s points %s", async (text, compass, direction, warnings) => {
    expect((await readArrowBoard(text, { compass })).arrowAt(1, 0).direction).toBe(direction);
    const expected = Array(warnings).fill(expect.stringContaining("{ compass: "));
    expect(await warningsOf(readArrowBoard, text, { compass })).toEqual(expected);
  });

  test("a letter outside the chosen alphabet is an error", async () => {
    await expect(readArrowBoard("S1 N1", { compass: "sl" })).rejects.toThrow(/"N1" at \(1, 0\).*{ compass }/);
  });
});

describe("what is wrong or in doubt", () => {
  test.each([
    ["S1 J2\nS1 N1", /line 2, column 4: .*"J2" at \(1, 0\) is sl.*"N1" at \(1, 1\) is en/],
    ["N1 E1\nN1\n", /line 2, column 3: row 2 has 1 cell, but the first row has 2/],
    ["↑1\u00a0→1 X1", /line 1, column 7: "X1" at \(2, 0\)/],
    ["X1 Y1\nN1 N1", /line 1, column 1: "X1"/],
    ["N1 foo\nN1 N1", /line 1.*looks like a row/],
    ["N1E1 S1\nN1 N1 N1", /line 1.*looks like a row/],
    ["? ?\nN1 N1", /line 1.*looks like a row/],
    ["NEXW\nNEEW", /line 1.*looks like a row/],
    ["NEWS\nN1 N1 N1 N1", /line 2.*title/],
    ["NE SW\nNE SW", /several directions/],
    ["NE#S\nSW#N", /line 1/],
    ["N 3 E", /doubt/],
    ["N1,,E1\nN1,E1,", /empty cell/],
    [",N1,E1\nN1,E1,", /empty cell/],
    ["N1,5", /"5"/],
    ["N1.5", /whole number/],
    ["N-1", /whole number/],
    ["0,N1\n1,N1", /row numbers/],
    ["N1,N1\n#REF!,N1\nN1,N1", /line 2.*#REF!/],
    [`3 3\n${GRID}`, /line 1.*size line "3 3"/],
    [`4\n${GRID}`, /size line/],
    [`${GRID}the end`, /line 3/],
    ['"N1 E1","S1 W1"', /several/],
    ['"N1 E1\nN1 E1', /not closed/],
    ['[["N1"],["N1"]', /not closed/],
    ['[["N1"],[]]', /row 2 has no cells/],
    ['[["N1",""],["N1",""]]', /empty/],
    ['[["N1"],"N1"]', /not directly in a row/],
    ['[[["N1"]]]', /not directly in a row/],
    ['[["N1"]] [["N1"]]', /second list/],
    ['["N1","E1"]', /row or a column/],
    ['{"size": 5}', /object/],
    ["", /no cells/],
    ["hello", /"hello" is not a row/],
  ])("%j is refused", async (text, message) => {
    const error = await readArrowBoard(text, { file: "b.txt" }).catch((it) => it);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^b\.txt, line \d+, column \d+: /);
    expect(error.message).toMatch(message);
  });

  test.each([
    [`Arrow board number v2\n${GRID}`, /read as a title/],
    ["1\nN1\nN1", /read as the width/],
  ])("%j gets a warning", async (text, message) => {
    expect(await warningsOf(readArrowBoard, text)).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    ["N1 E1; S1 W1", /may end a row/],
    ['"V1","V2","V3"\n"J1","J1","J1"', /header that R writes.*compass: "sl"/],
    ["> > #v\n^ < #<", /looks like walls/],
    ["> # v\n^ # <", /looks like walls/],
  ])("%j could be another board, and is refused", async (text, message) => {
    await expect(readArrowBoard(text)).rejects.toThrow(message);
  });

  test("R's header is a row once the alphabet is given", async () => {
    expect((await readArrowBoard("V1,V2,V3\nJ1,J1,J1", { compass: "sl" })).height).toBe(2);
  });

  test.each(["#N/B", "#BEZUG!", "#¡VALOR!", "#ЗНАЧ!", "#Н/Д", "#HIÁNYZIK", "#AD?", "########", '"#NV"'])(
    "the spreadsheet error %s is no comment",
    async (cell) => {
      await expect(readArrowBoard(`${cell};S2\nE2;W2`)).rejects.toThrow(/line 1.*not a cell/);
      await expect(readArrowBoard(`E2;W2\n${cell};S2`)).rejects.toThrow(/line 2.*not a cell/);
    },
  );

  test.each(["#####", "#####;;", "### Notes", "#TODO, later", "#NVIDIA"])("%s is a comment", async (line) => {
    expect((await readArrowBoard(`${line}\nE2;W2\n${line}\nE2;W2`)).height).toBe(2);
  });

  test("limits are refused, and the largest distance is not", async () => {
    expect(spell(await readArrowBoard("N1 N1 N1 N500000000"))).toBe("N1 N1 N1 N500000000");
    for (const text of [
      "N1 N1 N1 N500000001",
      "N1 N1 N1 N4294967297",
      `N${"9".repeat(500)}`,
      "[".repeat(1e5),
    ]) {
      await expect(readArrowBoard(text)).rejects.toThrow(LimitError);
    }
  });

  test("endless comments are refused", async () => {
    function* endless() {
      for (const chunk = bytesOf("#".repeat(1 << 20)); ; ) yield chunk;
    }
    await expect(readArrowBoard(endless())).rejects.toThrow(LimitError);
  });
});

describe("rows of strings", () => {
  test("are read like the cells of a file", () => {
    const board = arrowBoardFromRows([
      ["S2", " z 1"],
      ["3V", "J"],
    ]);
    expect(spell(board)).toBe("S2 Z1 / V3 J1");
  });

  test.each([
    [[["N1", "NE"]], /"NE" at \(1, 0\)/],
    [[["N1 E1"]], /"N1 E1" at \(0, 0\)/],
    [[["N1"], [""]], /"" at \(0, 1\)/],
    [[["N1", 3]], /\(1, 0\) must be text/],
    [[["N1"], ["J1"]], /mixes/],
    [[["N1"], ["N1", "N1"]], /row 2 has 2 cells/],
    [["N1"], /row 1 must be a list/],
    [[[]], /no cells/],
    [null, /list/],
  ])("%j are refused", (rows, message) => {
    expect(() => arrowBoardFromRows(rows)).toThrow(message);
  });
});

const CELL_STYLES = [(l, d) => l + d, (l, d) => l.toLowerCase() + d, (l, d) => d + l, (l, d) => `${l} ${d}`];
const lines =
  (gap, mark = "", end = "") =>
  (rows) =>
    rows.map((row) => row.map((cell) => mark + cell + mark).join(gap) + end).join("\n");
const LAYOUTS = [
  ...[" ", "   ", "\t", ",", ", ", ";", " | ", "\u00a0"].map((gap) => lines(gap)),
  lines(",", '"'),
  lines(";", "", ";\n"),
  lines(" ", "", " # note"),
  (rows) => JSON.stringify(rows),
  (rows) => JSON.stringify(rows, null, 2),
  (rows) => `plosca1 = [\n${rows.map((row) => `  ['${row.join("', '")}',],\n`).join("")}]`,
];

const writtenBoards = fc
  .record({
    width: fc.integer({ min: 1, max: 7 }),
    height: fc.integer({ min: 1, max: 5 }),
    moves: fc.array(fc.tuple(fc.nat(3), fc.oneof(fc.nat(12), fc.nat(5e8))), { minLength: 35, maxLength: 35 }),
    compass: fc.constantFrom(...COMPASSES),
    style: fc.constantFrom(...CELL_STYLES),
    layout: fc.constantFrom(...LAYOUTS),
    heading: fc.constantFrom("", "# č\n", "A board of arrows\n\n", "SIZE\n"),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  })
  .map(({ width, height, moves, compass, style, layout, heading, lineEnd }) => {
    // A last cell that points west tells every alphabet apart.
    moves[width * height - 1] = [3, 1];
    const rowsIn = (write) =>
      Array.from({ length: height }, (_, y) =>
        moves.slice(y * width, (y + 1) * width).map(([code, far]) => write(ALPHABETS[compass][code], far)),
      );
    const text = heading.replace("SIZE", `${height} ${width}`) + layout(rowsIn(style));
    const cells = lines(" ")(rowsIn(CELL_STYLES[0])).replaceAll("\n", " / ");
    return { text: text.replaceAll("\n", lineEnd), cells };
  });

describe("random boards", () => {
  test("come back from every form, encoding and cut", async () => {
    const encodings = fc.constantFrom(...Object.values(ENCODINGS));
    const property = fc.asyncProperty(writtenBoards, encodings, chunkSizes, async (board, encode, sizes) => {
      expect(spell(await readArrowBoard(cut(encode(board.text), sizes)))).toBe(board.cells);
    });
    await fc.assert(property, { numRuns: 600 });
  });

  test("give the same board or located error when damaged, wherever they are cut", async () => {
    const property = fc.asyncProperty(
      writtenBoards,
      damages,
      chunkSizes,
      async ({ text }, changes, sizes) => {
        const bytes = damage(text, changes);
        const whole = await outcome(readArrowBoard(bytes).then(spell));
        expect(await outcome(readArrowBoard(cut(bytes, sizes)).then(spell))).toBe(whole);
      },
    );
    await fc.assert(property, { numRuns: 1000 });
  });

  test("never lose a row in silence to one wrong character", async () => {
    const slips = fc.constantFrom(..."xO?.-_N7 ,", "");
    const property = fc.asyncProperty(
      fc.constantFrom(GRID, "NEES\nWWSE\n", "N1\nE2\n"),
      fc.nat(),
      slips,
      async (text, at, slip) => {
        const place = at % text.indexOf("\n");
        const damaged = text.slice(0, place) + slip + text.slice(place + 1);
        const height = await outcome(readArrowBoard(damaged).then((board) => board.height));
        if (height === 1) expect(await warningsOf(readArrowBoard, damaged)).not.toEqual([]);
      },
    );
    await fc.assert(property, { numRuns: 500 });
  });

  test.each([
    [301, 257],
    [70_001, 1],
    [1, 70_001],
  ])("of %i×%i come back across many windows", async (width, height) => {
    const { moves } = generateArrowBoard({ width, height, pattern: "far", seed: 1 });
    const clean = textOf(arrowBoardText(width, [moves]));
    const rows = clean
      .trimEnd()
      .split("\n")
      .map((row) => row.split(" "));
    const texts = [textOf(arrowBoardText(width, [moves], "arrows")), clean.replaceAll("\n", "\r\n")];
    for (const text of [...texts, ...LAYOUTS.slice(7).map((layout) => layout(rows))]) {
      const board = await readArrowBoard(cut(bytesOf(text), [4099, 70_000]));
      expect([board.width, board.moves.every((move, index) => move === moves[index])]).toEqual([width, true]);
      expect(board.height).toBe(height);
    }
  });

  test("have their errors located far into a long row", async () => {
    const long = readArrowBoard(`# č\r\n${"↑1 ".repeat(50_000)}oops`);
    await expect(long).rejects.toThrow('line 2, column 150001: "oops" at (50000, 0)');
    expect((await readArrowBoard("NESW".repeat(50_000))).width).toBe(200_000);
  });
});
