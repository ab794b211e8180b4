// What the manual of 90481f1 adds to that of 7d36184.
import { readFileSync } from "node:fs";

const grid = (corner, cellSize, rows) =>
  `ncols 6\nnrows 5\nxllcorner ${corner[0]}\nyllcorner ${corner[1]}\ncellsize ${cellSize}\nNODATA_value -9999\n${rows}`;
const VALLEY =
  "-9999 4 4 8 4 -9999\n2 2 4 2 4 4\n1 1 1 16 1 1\n128 64 128 64 128 64\n-9999 64 64 32 16 -9999\n";
const RAIN = "0 1.5 2 3 4 0\n1 2 3 4 5 6\n0.25 1 1 8 1 1\n7 6 5 4 3 2\n0 9 9 9 9 0\n";
const CORNER = [460000, 5100000];
const WGS_84 =
  'GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]';
const UTM_33 = `PROJCS["WGS_1984_UTM_Zone_33N",${WGS_84},PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",15.0],PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0.0],UNIT["Meter",1.0]]`;
const STANDING = {
  size: 16,
  dice: "1d4",
  fields: {
    0: { leaveOn: [1, 4], onRoll: { 3: { arrow: 6 } } },
    2: { gain: "key", again: true },
    5: { need: "key", move: 2, else: { skip: 1 } },
    8: { move: "repeat" },
    11: { chance: [{ label: "Wind", move: -4, weight: 2 }, { skip: 2 }, {}] },
  },
};

export const FILES = {
  "valley.asc": grid(CORNER, 500, VALLEY),
  "valley.prj": UTM_33,
  "rain.asc": grid(CORNER, 500, RAIN),
  "rain.prj": UTM_33,
  "degrees.asc": grid([14, 46], 0.25, VALLEY),
  "degrees.prj": WGS_84,
  "gauges.csv": "name,easting,northing\nMill,460750,5101250\nMouth,462750,5101250\n",
  "stations.csv": "station;lat;lon\nMill;46.6;14.3\n",
  "cells.csv": "row,col\n1,2\n2,4\n",
  "bad.csv": "1,1,4\n64,300,16\n",
  "marked.csv": "1,1,4\n64,99,16\n",
  "keypad.csv": "1,2,3\n4,5,6\n7,8,9\n",
  "square.txt": Array.from({ length: 1e4 }, (_, n) => Math.floor((n * n) / 100) % 1e4).join("\n"),
  "from-one.json": "[2, 3, 1, 3, 0, 5]",
  "diagonals.txt": "SE1 S1 SW1 W2\nE1 SE2 N1 NW1\nNE2 W1 E9 N2\n",
  "castle.yaml": readFileSync(new URL("../fixtures/castle.yaml", import.meta.url), "utf8"),
  "standing.json": JSON.stringify(STANDING),
  "cherries.json": '{ "size": 11, "overshoot": "win", "dice": { "faces": [1, 2, 3, 4, -2, -2, -10] } }',
  "walk.csv":
    'againOn,6\noccupied,bump\nfield,label,skip,again,move,leaveOn\n0,,,,,"1, 6"\n4,Picnic,2,,,\n7,Spring,,yes,,\n9,Fog,,,-3,\n12,Home,,,,\n',
  "named.json": '{ "size": 30, "snakes": [{ "head": 19, "tail": 6 }], "ladders": { "3": 14, "8": 21 } }',
  "rules.txt": "A quick game\ngoal: 20\novershoot: bounce\ndice: {weights: [1, 1, 2]}\n16 -> 6\n4 -> 14\n",
  "labels.yaml": "size: 12\nfields:\n  3: { label: Ladder, arrow: 8 }\n  9: { label: Meadow }\n",
};

const ESRI = "--encoding esri";
const VALLEY_BOARD = `valley.asc ${ESRI}`;
const ENCODINGS = ["whitebox", "ldd", "taudem", "grass", "richdem", "agnps", "saga"];

const ARROW_COMMANDS = [
  `analyze ${VALLEY_BOARD} --out cells.npy`,
  `analyze ${VALLEY_BOARD} --wrap xy --engine ts`,
  `select ${VALLEY_BOARD} cyclic`,
  `path ${VALLEY_BOARD} 0,1`,
  `path ${VALLEY_BOARD} 0,1 --after 1e18`,
  `path ${VALLEY_BOARD} 4,0 --after 9`,
  `basins ${VALLEY_BOARD} --out basins.csv`,
  `basins ${VALLEY_BOARD} --at gauges.csv --out catchments.npy`,
  `basins ${VALLEY_BOARD} --at cells.csv --top 1 --engine ts`,
  `basins ${VALLEY_BOARD} --at 1,2 5,2 --coordinates cells`,
  `basins degrees.asc ${ESRI} --at stations.csv`,
  `upstream ${VALLEY_BOARD} --out counts.csv`,
  `upstream ${VALLEY_BOARD} --weights rain.asc`,
  `upstream ${VALLEY_BOARD} --weights area`,
  `upstream degrees.asc ${ESRI} --weights area`,
  `upstream ${VALLEY_BOARD} --out counts.tif`,
  `upstream ${VALLEY_BOARD} --weights counts.tif`,
  `upstream ${VALLEY_BOARD} --out counts.asc`,
  `upstream ${VALLEY_BOARD} --weights counts.asc --engine ts`,
  `faults ${VALLEY_BOARD}`,
  `faults bad.csv ${ESRI}`,
  `analyze bad.csv ${ESRI}`,
  `analyze marked.csv ${ESRI} --nodata 99`,
  "basins keypad.csv --encoding ldd",
  `convert ${VALLEY_BOARD} --repair loops --out sound.tif`,
  `basins sound.tif ${ESRI} --at gauges.csv --out sound.csv`,
  `convert ${VALLEY_BOARD} --repair all --to ldd --out pits.asc`,
  "analyze pits.asc --encoding ldd",
  `draw ${VALLEY_BOARD} --map upstream --out valley.svg`,

  "generate --size 9x6 --pattern rivers --seed 2",
  "generate --size 600x400 --pattern rivers --seed 1 --out rivers.txt",
  "generate --size 600x400 --pattern rivers --seed 1 --out rivers.tif",
  "analyze rivers.tif",
  "upstream rivers.txt --engine ts --out rivers-counts.npy",
  `upstream rivers.tif ${ESRI} --threads 2 --out rivers-counts.npy`,
  `basins rivers.tif ${ESRI} --memory 1M --top 3 --at 300,200 10,390 --out rivers-basins.npy`,
  `faults rivers.tif ${ESRI} --top 3`,
  "generate --size 12x9 --pattern rivers --seed 3 --out brook.txt",
  ...[...ENCODINGS, "10,20,30,40,50,60,70,80", "successors"].map(
    (encoding) => `convert brook.txt --to ${encoding} --out brook.csv`,
  ),
  "upstream brook.csv --encoding successors",

  "analyze square.txt",
  "basins square.txt --top 3 --out square.npy",
  "upstream square.txt --engine ts",
  "path square.txt 1234,0 --after 2^64",
  "analyze from-one.json --base 1 --out from-one.csv",
  "analyze diagonals.txt --wrap x",
  "basins diagonals.txt",
  "upstream diagonals.txt --wrap y --out diagonals.npy",
  "generate --size 90x70 --pattern far --seed 4 --out far.txt",
  "basins far.txt --top 3 --out far-basins.npy",
  "upstream far.txt --out far-counts.npy",
];

const SEEDED = [
  "castle.yaml --players 3 --visits",
  "castle.yaml --occupied share --players 2 --visits",
  "goose --players 2 --visits --max-rolls 300",
  "goose --players 4",
  "forest-walk --players 3 --visits",
  "chutes-and-ladders --again-on 6 --players 2",
  "standing.json --visits",
];

/** Runs in two parts. The first is of version 1, and the others are of version 2. */
const SPLIT = {
  rolls: "labels.yaml --players 2",
  turns: "standing.json --players 3 --visits",
  whole: "castle.yaml --players 2 --visits",
  held: "goose --players 2 --max-rolls 200",
};

const RACE_COMMANDS = [
  ...SEEDED.flatMap((run) =>
    ["wasm", "ts"].map((engine) => `simulate ${run} --games 40 --seed 5 --engine ${engine}`),
  ),
  "simulate castle.yaml --games 40 --seed 6",
  "simulate castle.yaml --games 10 --seed 6 --players 70",
  "simulate cherries.json --games 40 --seed 6",
  "simulate chutes-and-ladders --games 40 --seed 6 --dice faces:1,2,5,0,-1 --start 2",
  ...["block", "swap", "bump"].map(
    (rule) => `simulate chutes-and-ladders --games 40 --seed 6 --players 3 --occupied ${rule}`,
  ),
  "simulate forest-walk --players 2 --precision 2% --seed 1",
  ...Object.entries(SPLIT).flatMap(([name, run]) => [
    ...[1, 2].map((k) => `simulate ${run} --games 31 --seed 8 --shard ${k}/2 > ${name}-${k}.json`),
    `merge ${name}-2.json ${name}-1.json`,
  ]),

  "play castle.yaml --players 2 --rolls 3,3,4,4,5,1 --draws Trapdoor",
  "play standing.json --players 2 --rolls 2,3,1,1,1,3,4 --draws 2",
  "play goose --players 2 --rolls 6,6,3,11,7 --occupied swap",
  "solve standing.json --players 2",
  "solve cherries.json",
  "solve chutes-and-ladders --again-on 6 --players 2",
  "solve forest-walk --players 2",
  "solve goose --players 2",
  ...["block", "swap", "bump"].map((rule) => `solve walk.csv --goal 12 --players 3 --occupied ${rule}`),
  ...["goose", "walk.csv", "cherries.json", "castle.yaml", "forest-walk"].map((board) => `shortest ${board}`),
  ...["castle.yaml", "goose", "forest-walk", "standing.json", "walk.csv", "named.json", "rules.txt"].map(
    (board) => `export ${board}`,
  ),
  "export castle.yaml --again-on none --dice 2d3 --out copy.yaml",
  "export copy.yaml",
  "draw castle.yaml --print a4 --out castle.svg",
  "whatif named.json --players 2 --top 1 --edit turns --keep 1,5-9 --seed 1",
  "tune named.json --rounds 9 --p95 40 --max-edits 3 --seed 1 --out tuned.yaml",
];

export const COMMANDS = [
  ...ARROW_COMMANDS.map((line) => `arrows ${line}`),
  ...RACE_COMMANDS.map((line) => `race ${line}`),
];

/** Their values are free to get better, so only their keys are promised. */
export const KEYS_ONLY = /^race (whatif|tune)|--precision/;

export async function useLibrary(korak, _sl, folder) {
  return {
    ...(await useArrowBoards(korak, folder)),
    ...(await useRaceBoards(korak, folder)),
    limits: Object.fromEntries(Object.entries(korak.LIMITS).map(([name, limit]) => [name, typeof limit])),
    kangarooMoves: [...(await korak.readKangarooMoves("e4, 2S"))],
    kangarooPicture: isSvg(korak.drawKangarooTrip(["N3", "E4"], { compass: "en", width: 400 })),
  };
}

const isSvg = (text) => text.startsWith("<svg");
const textOf = (chunks) => Buffer.concat([...chunks]).toString();
const withPlane = (result) => ({ ...result, plane: [...result.plane] });

async function useArrowBoards(korak, folder) {
  const codes = Uint8Array.of(1, 1, 16, 64, 0, 16);
  const small = await korak.arrowBoardFromArray(codes, { width: 3, encoding: "esri" });
  const valley = await korak.loadArrowBoard(`${folder}/valley.asc`, { encoding: "esri" });
  const successors = await korak.arrowBoardFromArray(Int32Array.of(2, 3, 2, 0), { base: 1 });
  const bad = await korak.readArrowBoard(FILES["bad.csv"], { encoding: "esri", keepBadValues: true });
  const marked = await korak.readArrowBoard(FILES["marked.csv"], { encoding: "esri", noData: 99 });
  const letters = await korak.readArrowBoard(FILES["diagonals.txt"], { wrap: "x" });
  const analysis = await korak.wasmEngine.analyzeArrows(letters);
  const gauges = await korak.readPoints(FILES["gauges.csv"], valley);
  const at = gauges.map(({ cell }) => cell);
  const repair = await korak.convertArrowBoard(small, { repair: "loops", out: `${folder}/small.tif` });
  const sound = await korak.loadArrowBoard(`${folder}/small.tif`, { encoding: "esri" });
  const { bytes } = await korak.countUpstream(valley, { format: "csv", engine: korak.referenceEngine });
  await korak.saveFile(`${folder}/saved.txt`, korak.encodeArrowBoard(letters, { compass: "arrows" }));
  return {
    raster: [valley.encoding, Boolean(valley.georeference), Boolean(small.georeference), letters.wrap],
    wrapped: letters.withWrap("xy").move(0, 2),
    summaries: await Promise.all([valley, successors, marked, sound].map((it) => korak.summarizeArrows(it))),
    faults: [await korak.findFaults(valley, { top: 1 }), await korak.findFaults(bad)],
    repair,
    gauges,
    places: [korak.mapPointOf(valley, [1, 2]), korak.cellAtMapPoint(valley, [459900, 5101250])],
    basins: withPlane(await korak.findBasins(valley, { top: 2, plane: true })),
    catchments: withPlane(await korak.findBasins(valley, { at, plane: true })),
    counts: [withPlane(await korak.countUpstream(sound, { plane: true })), textOf([bytes])],
    sums: withPlane(await korak.countUpstream(small, { weights: [1, 2, 3, 4, 5, 0.5], plane: true })),
    rain: await korak.countUpstream(valley, { weights: `${folder}/rain.asc` }),
    area: await korak.countUpstream(valley, { weights: "area" }),
    after: [korak.cellAfter(successors, 0, 0, 2n ** 64n), korak.cellAfter(successors, 3, 0, 1n)],
    starts: await korak.readStarts("row,col\n0,1\n2,3\n"),
    encoded: [readFileSync(`${folder}/saved.txt`, "utf8"), textOf(korak.encodeAnalysis(analysis, "csv"))],
    arrowPictures: [
      isSvg(korak.drawArrowBoard(analysis, { path: [0, 0], map: "steps", title: "A" })),
      isSvg(await korak.drawArrowMap(valley, { map: "upstream" })),
    ],
  };
}

async function useRaceBoards(korak, folder) {
  const castle = await korak.loadRaceBoard(`${folder}/castle.yaml`);
  const standing = new korak.RaceBoard(STANDING);
  const named = await korak.readRaceBoard("16 -> 6\n4 -> 14", { goal: 20, start: 1 });
  const game = new korak.RaceGame(castle, 2);
  for (const [roll, draws] of [[3], [3], [4], [4, ["Sleeping spell"]]]) game.play(roll, draws);
  const player = new korak.RacePlayer(standing);
  for (const roll of [1, 4]) player.play(roll);
  const run = { games: 21, seed: 4, players: 2, visits: true };
  const parts = [];
  for (const index of [1, 2]) {
    const options = { ...run, shard: { index, count: 2 } };
    parts.push(korak.toPartFile(castle, await korak.wasmEngine.simulate(castle, options), options));
  }
  const merged = await korak.mergeParts([parts[0], JSON.stringify(parts[1])], { files: ["a", "b"] });
  const { distribution, turnTotals, ...solution } = await korak.solveRace(named, { players: 2 });
  const edits = [{ fields: { 2: { arrow: 12 } } }, { fields: { 16: {}, 7: { skip: 1 } } }];
  const ranking = await korak.rankEdits(named, { top: 1, seed: 1 });
  const tuning = await korak.tuneRace(named, { rounds: 9, seed: 1 });
  const picture = korak.drawRaceBoard(castle, { visits: merged.simulation.visits, players: [3, 9] });
  const turnOf = ({ landings, draws, ...turn }) => ({ ...turn, counts: [landings.length, draws.length] });
  return {
    builtInBoards: ["goose", "forest-walk"].map((name) => korak.BUILT_IN_BOARDS.includes(name)),
    boards: [castle.playersMeet, standing.playersMeet, named, named.withRules({ againOn: [6] })],
    turns: [
      turnOf(korak.playTurn(castle, 1, 6, {}, ["Spare key"])),
      turnOf(korak.playTurn(standing, 9, 2, { key: 1 }, (deck) => deck.length - 1)),
    ],
    wholeGame: [game.next, game.round, game.stuck, game.players.map((it) => [it.field, it.turnsToMiss])],
    lonePlayer: [player.field, player.turnsToMiss, player.finished],
    merged,
    solution: { ...solution, likeliest: distribution.find(([rolls]) => rolls === solution.mode) },
    deadEnds: [
      ...(await korak.findDeadEnds(
        new korak.RaceBoard({ size: 7, dice: "1d2", fields: { 3: { hold: true } } }),
      )),
    ],
    edited: korak.applyEdits(named, edits),
    "solution of variants": await korak.sweepVariants({ board: named, edits }, { details: true }),
    sampledVariants: await korak.sweepVariants([named, standing], { exact: false, games: 50, seed: 2 }),
    "solution to rank": [ranking.mean, korak.applyEdits(named, [ranking.shorter[0].edit]).size],
    tuning: [tuning.met, tuning.board instanceof korak.RaceBoard],
    written: await korak.readRaceBoard(korak.encodeRaceBoard(standing, { format: "yaml" })),
    racePictures: [
      isSvg(picture),
      isSvg(korak.drawRaceBoard(named, { rolls: [3, 6], columns: 5, title: "A" })),
      isSvg(korak.drawGameLengths(merged.simulation, { title: "A", width: 500 })),
      [...(await korak.toPng(picture)).slice(1, 4)],
    ],
  };
}
