// Every command and library call, one to a row. A test fails for any that has none.
import { readFileSync } from "node:fs";
import type { ArrowBoard, Cell, Engine, RaceBoard } from "@korak/library";
import { libraryOf, ROOT } from "../paths.ts";
import { korak as k, type SHAPES, SHARD, type Shape, times } from "./shapes.ts";

const sl = await libraryOf<typeof import("@korak/library/sl")>(ROOT, "sl");
const { wasmEngine: wasm, referenceEngine: reference } = k;

export type Input = { file: string; size: number; options: NonNullable<Shape["options"]> };
type Shapes = keyof typeof SHAPES | (keyof typeof SHAPES)[];

export interface Feature {
  /** A call's name, or a command line in which `run.ts` fills in the words in capitals. */
  name: string;
  shapes: Shapes;
  /** For a library call: reads the input, which is not timed, and gives the work to time. */
  prepare?(input: Input): Promise<() => unknown>;
}

const command = (line: string, shapes: Shapes): Feature => ({ name: `korak ${line}`, shapes });

/** Makes rows whose calls get their input as `read` gives it. */
function on<Read>(read: (input: Input) => Read | Promise<Read>) {
  return (name: string, shapes: Shapes, call: (it: Read, input: Input) => unknown): Feature => {
    const prepare = (input: Input) => Promise.resolve(read(input)).then((it) => () => call(it, input));
    return { name, shapes, prepare };
  };
}

const load = ({ file, options }: Input) => k.loadArrowBoard(file, options);
const loadRace = ({ file }: Input) => k.loadRaceBoard(file);
const textOf = ({ file }: Input) => readFileSync(file, "utf8").trimEnd();
const wordsOf = (line: string) => line.split(" ");
const [file, text, board, race] = [on((it) => it), on(textOf), on(load), on(loadRace)];
const [trip, rows] = [on((it) => wordsOf(textOf(it))), on((it) => textOf(it).split("\n").map(wordsOf))];
const analysis = on(async (it) => wasm.analyzeArrows(await load(it)));
const index = on(async (it) => k.indexPaths(await load(it)));
const simulation = on((it) => loadRace(it).then((race) => Promise.all([race, wasm.simulate(race, SHARD)])));
/** A row for a call that plays one roll, and is made again and again. */
const turns = <Player>(name: string, player: Player, play: (player: Player) => unknown) =>
  file(name, "rolls", ({ size }) => new Array(size).fill(player).forEach(play));

const ARROWS: Shapes = ["torus", "permutation", "ring", "coast"];
const [BIKE, SQUARE] = [k.builtInBoard(), k.generateArrowBoard({ width: 300, height: 300 })];
const VIEW = { x: 0, y: 0, cellSize: 0.25, width: 800, height: 600 };
const STARTS = times(10, (x): Cell => [x, 0]);
const OF_BOARD = ["ciklicna", "vrnljiva", "varna", "veckratnik_ciklov"] as const;
const OF_CELL = ["ciklicno", "vrnljivo", "varno", "dolzina_poti", "dolzina_cikla"] as const;
const recipe = ({ size }: Input) => ({ width: 10, height: size / 10, seed: size });
const spread = (it: ArrowBoard) => times(Math.ceil(it.cells / 100), (at) => it.cellAt(100 * at));
const skips = (size: number) => times(size - 2, (at) => ({ fields: { [at + 1]: { skip: 1 } } }));
const simulating =
  (engine: Engine, options = {}) =>
  (it: RaceBoard, { size }: Input) =>
    engine.simulate(it, { games: size, seed: 1, ...options });
function drain(items: Iterable<unknown>): void {
  for (const _ of items);
}

export const FEATURES: Feature[] = [
  command("arrows analyze FILE", ARROWS),
  command("arrows select FILE cyclic", "torus"),
  command("arrows path FILE 0,0 --after 1e18", "ring"),
  command("arrows play FILE 0,0 1,0 2,0 3,0", ["torus", "permutation"]),
  command("arrows basins FILE --out OUT.npy", ARROWS),
  command("arrows upstream FILE --out OUT.npy", ARROWS),
  command("arrows streams FILE --threshold 10 --out OUT.npy", ARROWS),
  command("arrows distance FILE --out OUT.npy", ARROWS),
  command("arrows hand FILE --elevation FILE --threshold 10 --out OUT.npy", "coast"),
  command("arrows faults FILE", "coast"),
  command("arrows convert FILE --repair loops --out OUT.asc", "loops"),
  command("arrows draw FILE --out OUT.png", ["torus", "coast"]),
  command("arrows generate --size 10xTENTH --pattern rivers --out OUT.tif", "cells"),
  command("race play FILE --rolls 1,2,3,4", "plain"),
  command("race simulate FILE --games SIZE --players 4", "games"),
  command("race merge FILE", "part"),
  command("race shortest FILE", "cards"),
  command("race solve FILE --players 2 --occupied bump", "plain"),
  command("race best FILE --players 2", "choices"),
  command("race draw FILE --visits --games 1000 --out OUT.svg", "cards"),
  command("race whatif FILE --players 2", "plain"),
  command("race tune FILE --rounds TENTH", "plain"),
  command("race export FILE --out OUT.yaml", "cards"),
  command("kangaroo --file FILE --plot OUT.svg", "moves"),
  command("check --with 'node examples/implementation.mjs' --cases SIZE", "cases"),
  command("check --exercise examples/exercise.mjs --cases SIZE", "cases"),
  command("bench --board FILE --rounds 1 --engine wasm", "jumps"),
  command("demo", "once"),

  file("loadArrowBoard", ARROWS, load),
  text("readArrowBoard", "jumps", (it) => k.readArrowBoard(it)),
  rows("arrowBoardFromRows", "jumps", (it) => k.arrowBoardFromRows(it)),
  file("arrowBoardFromArray", "cells", ({ size }) => k.arrowBoardFromArray(new Int32Array(size).fill(1))),
  file("arrowBoardFromFunction", "cells", ({ size }) =>
    k.arrowBoardFromFunction(size, (n) => (5 * n + 1) % size),
  ),
  file("generateArrowBoard", "cells", (it) => k.generateArrowBoard({ ...recipe(it), pattern: "far" })),
  file("encodeGeneratedBoard", "cells", (it) => drain(k.encodeGeneratedBoard(recipe(it)))),
  file("streamedRivers", "cells", (it) => k.summarizeArrows(k.streamedRivers(recipe(it)))),
  board("wasmEngine.analyzeArrows", ARROWS, (it) => wasm.analyzeArrows(it)),
  board("referenceEngine.analyzeArrows", "torus", (it) => reference.analyzeArrows(it)),
  board("summarizeArrows", ARROWS, (it) => k.summarizeArrows(it)),
  board("findBasins", ARROWS, (it) => k.findBasins(it, { plane: true })),
  board("findBasins at points", "coast", (it) => k.findBasins(it, { at: spread(it) })),
  board("countUpstream", ARROWS, (it) => k.countUpstream(it, { plane: true })),
  board("countUpstream of areas", "coast", (it) => k.countUpstream(it, { weights: "area" })),
  board("findBasins snapped, encodeGauges", "coast", async (it) =>
    k.encodeGauges(it, (await k.findBasins(it, { at: spread(it), snap: 3, threshold: 10 })).points ?? []),
  ),
  board("findStreams", ARROWS, (it) => k.findStreams(it, { threshold: 10, plane: true })),
  board("measureDistances to the source", ARROWS, (it) =>
    k.measureDistances(it, { to: "source", plane: true }),
  ),
  board("measureDistances to a stream", ARROWS, (it) =>
    k.measureDistances(it, { to: "stream", threshold: 10 }),
  ),
  board("measureHeights", ARROWS, (it) =>
    k.measureHeights(it, { elevation: new Float32Array(it.cells), threshold: 10 }),
  ),
  board("findFaults", ["loops", "permutation"], (it) => k.findFaults(it)),
  board("convertArrowBoard", "loops", (it) => k.convertArrowBoard(it, { repair: "all", format: "tif" })),
  board("convertArrowBoard with a clip", "coast", async (it) =>
    k.convertArrowBoard(it, { clip: (await k.findBasins(it)).largest[0].cell, format: "map" }),
  ),
  board("findBasins as polygons", "coast", (it) => k.findBasins(it, { at: spread(it), format: "geojson" })),
  board("findStreams as lines", "coast", (it) => k.findStreams(it, { threshold: 100, format: "geojson" })),
  board("drawArrowMap of streams", "coast", (it) => k.drawArrowMap(it, { at: spread(it), threshold: 100 })),
  board("tracePath", "ring", (it) => k.tracePath(it, 0, 0)),
  board("walkPath", "ring", (it) => drain(k.walkPath(it, 0, 0))),
  board("cellAfter", "ring", (it) => k.cellAfter(it, 0, 0, 2n ** 64n)),
  board("indexPaths", ARROWS, (it) => k.indexPaths(it)),
  index("PathIndex.after", ["torus", "ring"], (it) =>
    times(it.board.cells, (from) => it.after(from, from ** 2)),
  ),
  index("PathIndex.movesBetween", ["torus", "ring"], (it) =>
    times(it.board.cells, (from) => it.movesBetween(from, 0)),
  ),
  board("encodeArrowBoard", "jumps", (it) => drain(k.encodeArrowBoard(it))),
  board("drawArrowMap", "coast", (it) => k.drawArrowMap(it, { map: "upstream" })),
  analysis("selectCells, encodeCells", "ring", (it) =>
    drain(k.encodeCells(k.selectCells(it, "cyclic"), "json")),
  ),
  analysis("playElimination", ["torus", "ring"], (it) => k.playElimination(it, spread(it.board))),
  analysis("eliminationAfter", "torus", (it, { size }) => k.eliminationAfter(it, spread(it.board), size)),
  analysis("encodeAnalysis", "torus", (it) => drain(k.encodeAnalysis(it, "csv"))),
  analysis("drawArrowBoard", "torus", (it) => k.drawArrowBoard(it)),
  analysis("createArrowViewer", "torus", (it) => k.createArrowViewer(it).draw(VIEW, { legendWidth: 800 })),
  text("readStarts", "points", (it) => k.readStarts(it)),
  text("readPoints", "points", (it) => k.readPoints(it, SQUARE)),
  text("readQueries", "points", (it) => k.readQueries(`from,to\n${it}`, SQUARE)),
  file("openFile, readText", "moves", (it) => k.readText(k.openFile(it.file).content)),
  text("saveFile", "jumps", (it, input) => k.saveFile(`${input.file}.copy`, it)),

  file("loadRaceBoard", "cards", loadRace),
  text("readRaceBoard", "cards", (it) => k.readRaceBoard(it)),
  text("new RaceBoard", "cards", (it) => new k.RaceBoard(JSON.parse(it))),
  race("encodeRaceBoard", "cards", (it) => k.encodeRaceBoard(it, { format: "yaml" })),
  race("rewriteRaceBoard", "cards", (it, input) =>
    k.rewriteRaceBoard(textOf(input), it.withRules({ start: 1 })),
  ),
  race("raceBoardWarnings", "cards", (it) => k.raceBoardWarnings(it)),
  race("findDeadEnds", "cards", (it) => k.findDeadEnds(it)),
  race("explainEndlessGames", "cards", (it) => k.explainEndlessGames(it, 2)),
  file("playRolls", "rolls", ({ size }) => k.playRolls(BIKE, new Array(size).fill(1), 4)),
  turns("playTurn", BIKE, (it) => k.playTurn(it, 0, 1)),
  turns("RacePlayer", new k.RacePlayer(BIKE), (it) => it.play(1)),
  turns("RaceGame", new k.RaceGame(BIKE, 4), (it) => it.play(1)),
  turns("rollerOf", k.rollerOf("3d6"), (it) => it.roll()),
  race("wasmEngine.simulate", "games", simulating(wasm)),
  race("wasmEngine.simulate, 4 players, visits", "games", simulating(wasm, { players: 4, visits: true })),
  race("referenceEngine.simulate", "games", simulating(reference)),
  race("simulateLive", "games", (it, input) =>
    k.simulateLive((shard) => simulating(wasm, { shard })(it, input), { games: input.size, onPartial() {} }),
  ),
  race("wasmEngine.findShortestGame", "cards", (it) => wasm.findShortestGame(it)),
  race("referenceEngine.findShortestGame", "cards", (it) => reference.findShortestGame(it)),
  race("solveRace", "plain", (it) => k.solveRace(it)),
  race("findBestPlay", "choices", (it) => k.findBestPlay(it)),
  race("weighOptions", "choices", (it) => k.weighOptions(it, { players: [{ field: 1 }, { field: 2 }] })),
  race("rankEdits", "plain", (it) => k.rankEdits(it)),
  race("tuneRace", "plain", (it) => k.tuneRace(it, { rounds: it.size / 2, players: 2 })),
  race("sweepVariants", "plain", (it) => k.sweepVariants({ board: it, edits: skips(it.size) })),
  race("applyEdits", "cards", (it) => k.applyEdits(it, skips(it.size))),
  race("drawRaceBoard", "cards", (it) => k.drawRaceBoard(it)),
  race("drawRaceCards", "cards", (it) => k.drawRaceCards(it)),
  race("toPng", "plain", (it) => k.toPng(k.drawRaceBoard(it))),
  simulation("drawGameLengths", "cards", ([, result]) => k.drawGameLengths(result)),
  simulation("binLengths", "cards", ([, result]) => k.binLengths(result.histogram, 50)),
  simulation("toPartFile", "cards", ([it, result]) => k.toPartFile(it, result, SHARD)),
  text("mergeParts", "part", (it) => k.mergeParts([it])),

  text("readKangarooMoves", "moves", (it) => k.readKangarooMoves(it)),
  trip("Kangaroo", "moves", (it) => new k.Kangaroo().travel(it)),
  trip("followTrip", "moves", (it) => k.followTrip(it)),
  trip("drawKangarooTrip", "moves", (it) => k.drawKangarooTrip(it)),

  ...OF_BOARD.map((name) => rows(`sl.${name}`, "plosca", (it) => sl[name](it))),
  ...OF_CELL.map((name) => rows(`sl.${name}`, "plosca", (it) => sl[name](it, 0, 0))),
  rows("sl.pot", "plosca", (it) => drain(sl.pot(it, 0, 0))),
  rows("sl.izberi", "plosca", (it) => sl.izberi(it, (_, x) => x % 2 === 0)),
  rows("sl.igra", "plosca", (it) => sl.igra(it, STARTS)),
  turns("sl.korak", {}, (it) => sl.korak(0, 1, it)),
  turns("sl.Igralec", new sl.Igralec(), (it) => it.korak(1)),
  turns("sl.Igra", new sl.Igra(4), (it) => it.korak(1)),
];
