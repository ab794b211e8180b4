import { join } from "node:path";
import { inspect } from "node:util";
import { expect, test } from "vitest";
import { workspace } from "../../../test/support/cli.ts";
import * as library from "../src/index.ts";

const korak = { ...library };
const { folder, write } = workspace();
write("arrows.txt", "E1 W1\n");
write("race.json", { size: 9 });

const arrows = korak.arrowBoardFromRows([["E1", "W1"]]);
const analysis = await korak.referenceEngine.analyzeArrows(arrows);
write("flow.asc", "ncols 2\nnrows 1\nxllcorner 10\nyllcorner 10\ncellsize 1\n1 0\n");
const raster = await korak.loadArrowBoard(join(folder, "flow.asc"), { encoding: "esri", crs: "m" });
const race = new korak.RaceBoard({ size: 9 });
const run = { games: 4, seed: 1, players: 2, shard: { index: 1, count: 1 } };
const simulation = await korak.referenceEngine.simulate(race, { ...run, visits: true });
const signal = new AbortController().signal;
const reading = { file: "a", onWarning() {}, signal };
const running = { threads: 1, onProgress() {}, signal };
const asking = { ...running, memory: 2 ** 20, engine: korak.referenceEngine };
const numbers = { encoding: "esri", noData: 9, base: undefined, wrap: "x", keepBadValues: true };
const writing = { out: undefined, format: "tif", compress: "none" };
const edits = [{ fields: { 2: { arrow: 5 } } }];
const trying = { ...running, engine: korak.wasmEngine, players: 2, seed: 1 };
const editing = { ...trying, edit: ["turns"], keep: [1, 2, 3, 4, 5] };
const track = { size: 9, goal: 8, start: 1 };
const choosing = new korak.RaceBoard({ size: 9, fields: { 2: { choose: [{ move: 2 }, {}] } } });
const solving = { ...running, engine: korak.wasmEngine, maxStates: 999, onWarning() {} };

/** A good call of everything that the library exports, with every option. */
const CALLS = {
  applyEdits: [race, edits],
  arrowBoardFromArray: [[1, 0], { ...asking, ...numbers, width: 2, onWarning() {} }],
  arrowBoardFromFunction: [2, (n) => n, { onProgress() {}, signal }],
  arrowBoardFromRows: [[["E1"]], { compass: "en", wrap: "x", onWarning() {} }],
  builtInBoard: ["bicikljanje"],
  cellAfter: [arrows, 0, 0, 3n],
  cellAtMapPoint: [raster, [10, 10]],
  checkOutput: [join(folder, "out"), ["a"], "out"],
  createArrowViewer: [analysis, { engine: korak.referenceEngine }],
  eliminationAfter: [analysis, [[0, 0]], 2],
  encodeGeneratedBoard: [{ width: 2, height: 2, pattern: "far", seed: 1, compass: "sl", onProgress() {} }],
  explainEndlessGames: [race, 2],
  followTrip: [["N1"], "en"],
  indexPaths: [arrows, { ...running, engine: korak.wasmEngine }],
  isBuiltInBoard: ["goose"],
  openFile: ["a"],
  parseCompass: ["en"],
  parseFields: ["keep", "1-2"],
  parseMoves: ["after", "2^64"],
  playRolls: [race, [1], 2, []],
  raceBoardWarnings: [race],
  readQueries: ["from,to\n0,1", arrows, reading],
  readText: ["a", reading],
  rollerOf: ["1d6", 1],
  seedOrRandom: [1],
  streamedRivers: [{ width: 2, height: 2, seed: 1 }],
  convertArrowBoard: [
    raster,
    { ...asking, ...writing, to: "ldd", repair: "all", clip: [0, 0], snap: 1, threshold: 1, onWarning() {} },
  ],
  countUpstream: [raster, { ...asking, ...writing, weights: "area", plane: false, onWarning() {} }],
  drawArrowBoard: [analysis, { path: [0, 0], map: "steps", title: "a" }],
  drawArrowMap: [
    raster,
    { ...asking, path: [0, 0], map: "streams", at: [[0, 0]], snap: 1, threshold: 1, title: "a" },
  ],
  drawGameLengths: [simulation, { title: "a", width: 400 }],
  drawKangarooTrip: [["N1"], { compass: "en", width: 400 }],
  drawRaceCards: [korak.builtInBoard("forest-walk"), { print: "a4", title: "a" }],
  drawRaceBoard: [
    race,
    {
      visits: simulation.visits,
      rolls: [1],
      draws: [],
      players: [1],
      columns: 3,
      title: "a",
      print: undefined,
    },
  ],
  encodeAnalysis: [analysis, "csv", { onProgress() {} }],
  encodeArrowBoard: [arrows, { compass: "sl" }],
  encodeRaceBoard: [race, { format: "yaml" }],
  rewriteRaceBoard: ["size: 9", race, { format: "yaml" }],
  findBasins: [raster, { ...asking, ...writing, top: 1, at: [[0, 0]], snap: 1, threshold: 1, plane: false }],
  findStreams: [raster, { ...asking, ...writing, threshold: 1, plane: false }],
  measureDistances: [raster, { ...asking, ...writing, to: "stream", threshold: "1km2", plane: false }],
  measureHeights: [
    raster,
    {
      ...asking,
      ...writing,
      elevation: new Array(raster.cells).fill(1),
      elevationNoData: 0,
      threshold: 1,
      onWarning() {},
    },
  ],
  encodeGauges: [raster, (await korak.findBasins(raster, { at: [[0, 0]] })).points],
  findBestPlay: [choosing, { ...solving, players: 2 }],
  findDeadEnds: [race, { signal }],
  findFaults: [raster, { ...asking, top: 1 }],
  generateArrowBoard: [{ width: 2, height: 2, pattern: "far", seed: 1 }],
  Kangaroo: [{ compass: "en" }],
  loadArrowBoard: [
    join(folder, "arrows.txt"),
    {
      ...reading,
      ...running,
      compass: "en",
      wrap: "x",
      memory: 9,
      encoding: undefined,
      engine: korak.wasmEngine,
    },
  ],
  loadRaceBoard: [join(folder, "race.json"), { ...reading, ...track }],
  mapPointOf: [raster, [0, 0]],
  mergeParts: [[korak.toPartFile(race, simulation, run)], { files: ["a"] }],
  playElimination: [analysis, [[0, 0]]],
  playTurn: [race, 0, 1, { key: 1 }, []],
  RaceBoard: [
    { size: 9, name: "a", start: 1, dice: "1d2", againOn: [2], occupied: "swap", decks: {}, fields: {} },
  ],
  RaceGame: [race, 2],
  RacePlayer: [race],
  rankEdits: [new korak.RaceBoard({ size: 7 }), { ...editing, top: 1 }],
  readArrowBoard: ["S1", { ...reading, compass: undefined }],
  readKangarooMoves: ["Trip\nN1", { ...reading, compass: "en" }],
  readPoints: ["x,y\n0,0", raster, { ...reading, coordinates: "cells" }],
  readRaceBoard: ['{"fields": {"2": {"need": "key"}}}', { ...reading, ...track }],
  readStarts: ["0,0", reading],
  saveFile: [join(folder, "out"), ["a"], { signal }],
  selectCells: [analysis, "safe", { indices: true }],
  solveRace: [race, { players: 2, maxStates: 99, onProgress() {}, onWarning() {}, signal }],
  summarizeArrows: [raster, { ...asking, memory: 1, out: undefined, format: "csv" }],
  sweepVariants: [
    { board: race, edits },
    { ...trying, details: true, exact: false, maxStates: 99, games: 5, maxRolls: 50 },
  ],
  toPartFile: [race, simulation, run],
  toPng: ['<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>', { onWarning() {} }],
  tracePath: [arrows, 0, 0],
  tuneRace: [new korak.RaceBoard({ size: 7 }), { ...editing, rounds: 9, p95: 30, maxEdits: 1 }],
  walkPath: [arrows, 0, 0],
  weighOptions: [
    choosing,
    { players: [{ field: 1, cards: {}, turnsToMiss: 0 }], roll: 1, draws: [] },
    solving,
  ],
};
// The text is the name of no file that could be written.
const WRONG = [
  undefined,
  null,
  0,
  -1.5,
  Number.NaN,
  true,
  5n,
  "no/such",
  [],
  [null],
  {},
  { size: 5 },
  () => {},
];

/** The call with one argument, or one key of an argument, replaced. */
function* spoilt(args) {
  for (const [at, good] of args.entries()) {
    const keys = good.constructor === Object ? Object.keys(good) : [];
    for (const wrong of WRONG) {
      yield [`argument ${at + 1} as ${inspect(wrong)}`, args.with(at, wrong)];
      // Results are taken on trust once they are recognised.
      if (good === analysis || good === simulation) continue;
      for (const key of keys) yield [`${key} as ${inspect(wrong)}`, args.with(at, { ...good, [key]: wrong })];
    }
  }
}

async function call(name, args) {
  const result = await (/^[A-Z]/.test(name) ? new korak[name](...args) : korak[name](...args));
  return result?.[Symbol.iterator] ? [...result] : result;
}

/** These only lay out what Korak or an app's own code has made, and take that on trust. */
const TRUSTING =
  `binLengths countOf createThreadedEngine describePlace drawTimings encodeCells formatCount leadingLength
  listCards marginOf playerColour precisionOf printable quote requireWhole rewordOptions serveAsThread simulateLive
  tellOptions tellTurn whoseVisits withinProgress`.split(/\s+/);

test("every function is tried", () => {
  const names = Object.keys(korak).filter((name) => typeof korak[name] === "function");
  expect(names.filter((name) => !name.endsWith("Error")).sort()).toEqual(
    [...Object.keys(CALLS), ...TRUSTING].sort(),
  );
});

test.each(Object.entries(CALLS))("%s answers a wrong argument only with a KorakError", async (name, args) => {
  await call(name, args);
  const raw = [];
  for (const [what, wrong] of spoilt(args)) {
    await call(name, wrong).catch(
      (error) => error instanceof korak.KorakError || raw.push(`${what}: ${error}`),
    );
  }
  expect(raw).toEqual([]);
});

test.each([korak.wasmEngine, korak.referenceEngine])("loading on $name refuses 0 threads", async (engine) => {
  await expect(korak.loadArrowBoard(CALLS.loadArrowBoard[0], { engine, threads: 0 })).rejects.toThrow(
    /threads/,
  );
});
