// The inputs of `wide`. None is a shape that the other suites time, so Korak is not tuned for them.
import type { ArrowBoard, FieldDefinition } from "@korak/library";
import { libraryOf, ROOT } from "../paths.ts";

export const korak = await libraryOf(ROOT);

/** Draws a whole number below `range`. */
type Random = (range: number) => number;

export interface Shape {
  /** What its sizes count. */
  unit: string;
  sizes: [small: number, large: number];
  /** The content of its file. A feature that reads no file needs none. */
  make?(size: number, random: Random): string | Promise<string | ArrowBoard>;
  /** Of the file, where `make` gives a board. */
  ending?: string;
  /** What a reader must be told. Commands get these as flags. */
  options?: { encoding?: "esri"; wrap?: "xy" };
}

export const times = <Item>(length: number, item: (at: number) => Item) =>
  Array.from({ length }, (_, at) => item(at));

/** With `isRing` it is Sattolo's shuffle, which gives one cycle through every cell. */
function shuffled(size: number, random: Random, isRing: boolean) {
  const cells = Int32Array.from({ length: size }, (_, cell) => cell);
  for (let at = size - 1; at > 0; at--) {
    const other = random(isRing ? at : at + 1);
    [cells[at], cells[other]] = [cells[other], cells[at]];
  }
  return korak.arrowBoardFromArray(cells);
}

/** The lines of a board that is at least six times as tall as wide. */
function grid(size: number, cell: (x: number, y: number) => string | number) {
  let width = Math.ceil(Math.sqrt(size / 6));
  while (size % width > 0) width--;
  return times(size / width, (y) => `${times(width, (x) => cell(x, y)).join(" ")}\n`);
}

/** A georeferenced raster of ESRI's codes, about a third of it sea. */
const raster = (codes: number[]) => (size: number, random: Random) => {
  const isSea = (x: number, y: number) => Math.sin(x / 17) + Math.sin(y / 29) > 0.4;
  const rows = grid(size, (x, y) => (isSea(x, y) ? 255 : codes[random(codes.length)]));
  const header = `ncols ${size / rows.length}\nnrows ${rows.length}\nxllcorner 14\nyllcorner 45\ncellsize 0.001`;
  return korak.readArrowBoard(`${header}\nNODATA_value 255\n${rows.join("")}`, { ...ESRI, crs: "EPSG:4326" });
};

const move = (random: Random) => "NESW"[random(4)] + (1 + random(1 + random(40)));
const jumps = (size: number, random: Random) => grid(size, () => move(random)).join("");

/** A board as designers make them, on which a third of the fields act. No arrow leads onto another. */
function raceBoard(size: number, random: Random, withCards: boolean): string {
  const near = (at: number) => Math.max(1, Math.min(size - 2, at + 3 * random(7) - 8));
  const card = () => ["key", "rope"][random(2)];
  const effects: ((at: number) => FieldDefinition)[] = [
    (at) => ({ arrow: near(at) }),
    () => (random(2) ? { skip: 1 + random(2) } : { again: true }),
    () => ({ gain: card() }),
    (at) => ({ need: card(), else: { arrow: near(at) } }),
    () => ({ chance: [{ move: 2, weight: 3 }, { move: -1 }, { skip: 1 }, { gain: card() }] }),
  ];
  const acting = times(Math.floor(size / 3) - 1, (at) => 3 * (at + 1));
  const fields = Object.fromEntries(acting.map((at) => [at, effects[random(withCards ? 5 : 2)](at)]));
  const occupied = withCards ? "bump" : "share";
  return JSON.stringify({ size, fields, againOn: [6], overshoot: "bounce", occupied });
}

/** The same without cards, with a die to pick, and with a fork in place of each missed turn. */
function boardWithChoices(size: number, random: Random): string {
  const board = JSON.parse(raceBoard(size, random, false));
  const forked = ([at, field]: [string, FieldDefinition]) => [
    at,
    field.skip ? { choose: [field, { move: -2 }] } : field,
  ];
  const fields = Object.fromEntries(Object.entries<FieldDefinition>(board.fields).map(forked));
  return JSON.stringify({ ...board, fields, dice: { choose: ["1d3", "1d6"] }, occupied: "swap" });
}

export const SHARD = { games: 1000, seed: 1, visits: true, shard: { index: 1, count: 1 } };

async function partFile(size: number, random: Random) {
  const board = await korak.readRaceBoard(raceBoard(size, random, true));
  return JSON.stringify(korak.toPartFile(board, await korak.wasmEngine.simulate(board, SHARD), SHARD));
}

const ESRI = { encoding: "esri" } as const;
const by = (unit: string, ...sizes: Shape["sizes"]) => ({ unit, sizes });
const [CELLS, FIELDS] = [by("cell", 10_000, 2_000_000), by("field", 40, 3000)];

export const SHAPES = {
  jumps: { ...CELLS, make: jumps },
  torus: { ...CELLS, make: jumps, options: { wrap: "xy" } },
  permutation: { ...CELLS, make: (size, random) => shuffled(size, random, false), ending: "npy" },
  ring: { ...CELLS, make: (size, random) => shuffled(size, random, true), ending: "npy" },
  coast: { ...CELLS, make: raster([1, 2, 4]), options: ESRI, ending: "tif" },
  loops: { ...CELLS, make: raster([1, 2, 4, 8, 16, 32, 64, 128]), options: ESRI, ending: "tif" },
  plosca: { ...by("cell", 1000, 200_000), make: (size) => `${"V1 ".repeat(size - 1)}Z${size - 1}` },
  cards: { ...FIELDS, make: (size, random) => raceBoard(size, random, true) },
  plain: { ...by("field", 40, 200), make: (size, random) => raceBoard(size, random, false) },
  choices: { ...by("field", 40, 200), make: boardWithChoices },
  games: { ...by("game", 1000, 200_000), make: (_, random) => raceBoard(50, random, true) },
  part: { ...FIELDS, make: partFile },
  moves: { ...by("move", 100, 1e5), make: (size, random) => times(size, () => move(random)).join(" ") },
  points: { ...by("point", 100, 1e5), make: (size, at) => times(size, () => [at(300), at(300)]).join("\n") },
  cells: CELLS,
  rolls: by("roll", 100, 100_000),
  cases: by("case", 10, 200),
  once: by("run", 1, 1),
} satisfies Record<string, Shape>;
