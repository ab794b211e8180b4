import { appendFileSync, readFileSync, renameSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { workspace } from "../../../test/support/cli.ts";
import * as inBrowser from "../src/browser.ts";
import * as korak from "../src/index.ts";

const { folder, korak: command, write } = workspace();
const at = (name) => join(folder, name);

test("browsers get all that needs no files", () => {
  const forFiles = ["checkOutput", "openFile", "loadArrowBoard", "loadRaceBoard", "saveFile"];
  expect([...Object.keys(inBrowser), ...forFiles].sort()).toEqual(Object.keys(korak).sort());
});

describe("the library writes the very file that a command does", async () => {
  const board = korak.generateArrowBoard({ width: 9, height: 4, seed: 3 });
  const analysis = await korak.referenceEngine.analyzeArrows(board);
  const chutes = korak.builtInBoard("chutes-and-ladders");
  const title = chutes.name;
  const trip = korak.drawKangarooTrip(["N3", "E4"]);
  await korak.saveFile(at("board.txt"), korak.encodeArrowBoard(board));

  test.each([
    [
      "arrows generate --size 9x4 --seed 3 --compass sl --out a.txt",
      () => korak.encodeArrowBoard(board, { compass: "sl" }),
    ],
    ["arrows analyze board.txt --out a.csv", () => korak.encodeAnalysis(analysis, "csv")],
    ["arrows analyze board.txt --out a.npy", () => korak.encodeAnalysis(analysis, "npy")],
    ["arrows draw board.txt --path 1,1 --out a.svg", () => korak.drawArrowBoard(analysis, { path: [1, 1] })],
    ["race draw chutes-and-ladders --out b.svg", () => korak.drawRaceBoard(chutes)],
    [
      "race solve chutes-and-ladders --plot c.svg",
      async () => korak.drawGameLengths(await korak.solveRace(chutes), { title }),
    ],
    ["kangaroo N3 E4 --plot a.png", () => korak.toPng(trip)],
  ])("%s", async (line, content) => {
    command(line);
    await korak.saveFile(at("own"), await content());
    expect(readFileSync(at("own")).equals(readFileSync(at(line.split(" ").at(-1))))).toBe(true);
  });
});

test("dead ends are the fields from which no roll finishes", async () => {
  expect(await korak.findDeadEnds(new korak.RaceBoard({ size: 21, dice: "3d6" }))).toEqual([18, 19]);
  expect(await korak.findDeadEnds(korak.builtInBoard())).toEqual([]);
  const evenRolls = { faces: Array.from({ length: 300 }, (_, at) => 2 * at + 2) };
  await expect(korak.findDeadEnds(new korak.RaceBoard({ size: 1e5, dice: evenRolls }))).rejects.toThrow(
    korak.LimitError,
  );
});

describe.each([korak.wasmEngine, korak.referenceEngine])("a file that changes under $name", (engine) => {
  const rows = (cell) => `${new Array(1000).fill(cell).join(" ")}\n`.repeat(4000);
  /** Loads the board, and runs `change` when the reading is under way. */
  function load(change) {
    write("live.txt", rows("E1"));
    utimesSync(at("live.txt"), 0, 0);
    const loading = korak.loadArrowBoard(at("live.txt"), { engine, threads: 1 });
    setImmediate(change);
    return loading;
  }

  test.each([
    ["rewritten at the same length", () => write("live.txt", rows("W1"))],
    ["cut short", () => write("live.txt", "E1")],
    ["added to", () => appendFileSync(at("live.txt"), rows("W1"))],
  ])("is refused when %s", async (_, change) => {
    await expect(load(change)).rejects.toThrow(/live.txt: the file changed while it was read/);
  });

  test("is read whole when another takes its name", async () => {
    write("next.txt", rows("W1"));
    const board = await load(() => renameSync(at("next.txt"), at("live.txt")));
    expect(new Set(board.moves).size).toBe(1);
  });
});

test("a file may be named by its URL", async () => {
  const url = pathToFileURL(at("by url.txt"));
  await korak.saveFile(url, "E1 W1\nE1\n");
  await expect(korak.loadArrowBoard(url)).rejects.toThrow(/by url.txt, line 2/);
});
