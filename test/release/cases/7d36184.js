// What the manual of 7d36184 shows.

const LOOPS = "E1 S1 W2 S0\nN1 W1 E1 N1\nE3 N2 W1 W9\n";
const GATE = {
  name: "Gate",
  size: 12,
  fields: {
    1: { gain: ["key"] },
    3: { need: "key", arrow: 7 },
    5: { arrow: 2 },
    7: { arrow: 9 },
    10: { need: "key" },
  },
};

/** The input files, by name. They stand for boards that users have stored. */
export const FILES = {
  "a.txt": "J2 Z1 J1\nV2 V1 S2\nS1 Z1 S1\n",
  "loops.txt": LOOPS,
  "sheet.csv": 'My board;;\n3;2;\n"j2";"Z 1";"1J"\nV2;V;S2;\n',
  "pasted.py": "plosca = [\n  ['V1', 'Z1'],  # top\n  ['S1', 'S1'],\n]\n",
  "puzzle.txt": ">>v\n^<<\n",
  "starts.txt": "row,col\n0,0\n1,2\n2,1\n",
  "trip.txt": "n3, 4W\nS 10\n",
  "gate.json": JSON.stringify(GATE),
  "rules.json": JSON.stringify({ ...GATE, start: 2, overshoot: "bounce", chainArrows: false, dice: "2d3" }),
  "gate.yaml": "size: 9\ndice: {weights: [1, 2]}\nfields:\n  2: {gain: [a, b]}\n  5: {need: a, arrow: 7}\n",
  "gate.csv": 'Field,Gain,Need,Arrow\n2,"a, b",,\n5,,a,7\n8,,,\n',
  "jumps.txt": "size: 21\nSnakes\n16 -> 6\nLadders\n4 -> 14\n",
  "literal.py": "snakes = {16: 6}\nladders = {4: 14}\n",
  "wall.json": JSON.stringify({ size: 4, dice: "1d1", fields: { 2: { need: "key" } } }),
};

const DICE = [
  "1d1",
  "1d2",
  "1d6",
  "1d15",
  "1d300",
  "2d6",
  "5d6",
  "12d6",
  "40d2",
  "3,0,1.5,2",
  "2000000000,1,7",
];
const BOARDS = ["gate.json", "rules.json", "gate.yaml", "gate.csv", "jumps.txt", "literal.py --size 21"];
const SPLIT = "race simulate gate.json --games 50 --seed 3 --players 2 --visits --max-rolls 30";

/** Each runs with `--json`. A file after `--out` is recorded too, and `> name` keeps the output as a file. */
export const COMMANDS = [
  ...["a.txt", "loops.txt", "sheet.csv", "pasted.py", "puzzle.txt"].map((file) => `arrows analyze ${file}`),
  "arrows analyze loops.txt --out cells.csv",
  "arrows analyze loops.txt --out cells.npy --engine ts",
  ...["cyclic", "returning", "safe"].map((kind) => `arrows select loops.txt ${kind}`),
  "arrows path a.txt 0,0",
  "arrows path loops.txt 2,0 --compass en",
  "arrows play a.txt 2,0 2,2",
  "arrows play loops.txt --starts starts.txt",
  "arrows draw loops.txt --path 0,0 --map steps --out a.svg",
  ...["short", "far", "snake"].flatMap((pattern) => [
    `arrows generate --size 7x4 --pattern ${pattern} --seed 5 --compass sl`,
    `arrows generate --size 300x211 --pattern ${pattern} --seed 9007199254740991 --out ${pattern}.txt`,
    `arrows analyze ${pattern}.txt --threads 2 --out ${pattern}.npy`,
  ]),
  "race play --rolls 2,4,1,4,5,6,6,6,6",
  "race play rules.json --rolls 2,5,6,3,4 --players 2",
  ...DICE.flatMap((dice) => [
    `race simulate --games 12 --seed 7 --dice ${dice} --overshoot bounce --max-rolls 3000`,
    `race simulate chutes-and-ladders --games 12 --seed 7 --dice ${dice} --overshoot win --max-rolls 3000`,
  ]),
  "race simulate --games 30 --seed 1 --players 3 --visits --engine ts",
  "race simulate chutes-and-ladders --games 200 --seed 1 --dice 2d6 --visits --max-rolls 5000",
  "race simulate --games 1e12 --seed 1 --shard 99999999999/100000000000",
  ...BOARDS.flatMap((board) => [`race simulate ${board} --games 20 --seed 2`, `race shortest ${board}`]),
  `${SPLIT} --shard 1/2 > part-1.json`,
  `${SPLIT} --shard 2/2 > part-2.json`,
  "race merge part-2.json part-1.json",
  "race shortest",
  "race shortest wall.json",
  "race shortest --max-states 1",
  "race solve chutes-and-ladders --players 3",
  "race solve chutes-and-ladders --dice 2d6 --players 2",
  "race solve jumps.txt --overshoot bounce --plot odds.svg",
  "race solve wall.json --players 2",
  "race draw --visits --seed 4 --shortest --out race.svg",
  "kangaroo N3 E4",
  "kangaroo --file trip.txt",
  "kangaroo S2 V7 --compass sl",
  "check --with EXAMPLE --cases 2 --seed 1",
  "check --with false --task kangaroo --seed 1",
  "bench --workload arrows-far --sizes 16 --rounds 2",
  "demo",
];

/** Their values are times or wording, so only their keys are promised. */
export const KEYS_ONLY = /^(bench|check --with false)/;

/** Calls every released function. */
export async function useLibrary(korak, sl, folder) {
  const board = await korak.readArrowBoard(LOOPS);
  const analysis = await korak.wasmEngine.analyzeArrows(board, { threads: 1 });
  const gate = new korak.RaceBoard(GATE);
  const game = new korak.RaceGame(gate, 2);
  const player = new korak.RacePlayer(gate);
  const kangaroo = new korak.Kangaroo({ compass: "sl" });
  kangaroo.travel(["S4", "Z3"]);
  const rows = [
    ["V2", "V1", "Z1"],
    ["S1", "J1", "S1"],
  ];
  const igra = new sl.Igra(2);
  const igralec = new sl.Igralec();
  for (const racer of [igra, igralec]) racer.korak(3);
  const refusal = await korak
    .readRaceBoard('{"size": 9,\n"fields": {"9": {}}}', { file: "b" })
    .catch((it) => it);
  const shape = ({ width, height, cells, compass }) => ({ width, height, cells, compass });
  const onCell = [
    "na_plosci",
    "preberi",
    "premakni",
    "dolzina_poti",
    "dolzina_cikla",
    "ciklicno",
    "vrnljivo",
  ];
  const onBoard = ["visina", "sirina", "polj", "ciklicna", "vrnljiva", "varna", "veckratnik_ciklov"];
  return {
    board: [shape(board), board.contains(4, 0), board.indexOf(1, 2), board.cellAt(7), board.arrowAt(3, 2)],
    move: board.move(3, 2),
    fromRows: shape(korak.arrowBoardFromRows(rows)),
    loaded: shape(await korak.loadArrowBoard(`${folder}/a.txt`, { engine: korak.referenceEngine })),
    generated: korak.generateArrowBoard({ width: 9, height: 9, pattern: "far", seed: 1 }).move(4, 4),
    analysis: { steps: [...analysis.steps], cycle: [...analysis.cycle], summary: analysis.summary },
    selected: [...korak.selectCells(analysis, "returning")],
    paths: [[...korak.walkPath(board, 2, 0)], korak.tracePath(board, 2, 0), korak.tracePath(board, 0, 2)],
    elimination: korak.playElimination(analysis, [...korak.walkPath(board, 2, 0)]),
    engines: [korak.wasmEngine.name, korak.referenceEngine.name],
    raceBoard: [gate.name, gate.size, gate.start, gate.overshoot, gate.chainArrows, gate.skills, gate],
    withRules: gate.withRules({ dice: { weights: [2, 4] }, start: 2 }),
    builtIn: [korak.builtInBoard(), korak.builtInBoard("chutes-and-ladders")],
    loadedRace: await korak.loadRaceBoard(`${folder}/literal.py`, { size: 21 }),
    turn: korak.playTurn(gate, 1, 2, { key: 2, other: 1 }),
    game: [[1, 3, 2].map((roll) => game.play(roll)), game.next, game.winner, game.players[0].field],
    player: [player.play(1), player.field, player.cards, player.finished],
    simulation: await korak.referenceEngine.simulate(gate, { games: 9, seed: 1, players: 2, visits: true }),
    shortest: await korak.wasmEngine.findShortestGame(gate, { maxStates: 1000 }),
    solution: await korak.solveRace(new korak.RaceBoard({ size: 4, dice: "1d2", overshoot: "win" })),
    kangaroo: [kangaroo.x, kangaroo.y, kangaroo.distance(), kangaroo.home(), kangaroo.compass],
    refusal: [refusal.name, refusal instanceof korak.KorakError, refusal.location, refusal.path],
    sl: {
      ...Object.fromEntries([...onCell, "varno"].map((name) => [name, sl[name](rows, 0, 1)])),
      ...Object.fromEntries(onBoard.map((name) => [name, sl[name](rows)])),
      pot: [...sl.pot(rows, 0, 1)],
      izberi: sl.izberi(rows, sl.varno),
      igra: [...sl.igra(rows, sl.varna(rows))],
      race: [sl.korak(0, 1, sl.zacetne_vescine()), igra.polja(), igralec.polje()],
    },
  };
}
