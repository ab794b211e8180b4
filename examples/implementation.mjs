// Korak's three games in plain JavaScript. Try: korak check --with "node implementation.mjs"
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const EN = { N: [0, -1], S: [0, 1], E: [1, 0], W: [-1, 0] };
const SL = { S: [0, -1], J: [0, 1], V: [1, 0], Z: [-1, 0] };
const OFF = -1;

/** The board's size, and the cell that each cell leads to, in reading order. */
function readArrows(file) {
  const text = readFileSync(file, "utf8");
  const compass = /[JVZ]/.test(text) ? SL : EN;
  const lines = text.trim().split("\n");
  const [width, height] = [lines[0].split(" ").length, lines.length];
  const successor = lines.flatMap((line, y) =>
    line.split(" ").map((cell, x) => {
      const [dx, dy] = compass[cell[0]];
      const distance = Number(cell.slice(1));
      const [toX, toY] = [x + dx * distance, y + dy * distance];
      return toX >= 0 && toX < width && toY >= 0 && toY < height ? toY * width + toX : OFF;
    }),
  );
  return { width, height, successor };
}

const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));
const lcm = (a, b) => (a / gcd(a, b)) * b;
const largest = (numbers) => numbers.reduce((a, b) => Math.max(a, b), 0);

function analyze({ file, lists }) {
  const { width, height, successor } = readArrows(file);
  // 0 for a cell not yet seen, and Infinity for a piece that never leaves.
  const movesToExit = successor.map(() => 0);
  const cycles = [];
  const returning = [];
  for (let start = 0; start < successor.length; start++) {
    const path = [];
    let cell = start;
    for (; cell !== OFF && movesToExit[cell] === 0; cell = successor[cell]) {
      movesToExit[cell] = Infinity;
      path.push(cell);
    }
    if (path.includes(cell)) cycles.push(path.length - path.indexOf(cell));
    if (lists && path.includes(cell)) returning.push(path.slice(path.indexOf(cell)));
    let moves = cell === OFF ? 0 : movesToExit[cell];
    for (const visited of path.reverse()) movesToExit[visited] = ++moves;
  }
  const where = (test) => [...successor.keys()].filter(test);
  const places = (cells) => cells.map((cell) => [cell % width, Math.floor(cell / width)]);
  return {
    width,
    height,
    cells: successor.length,
    safe: successor.filter((cell) => cell !== OFF).length,
    cyclic: movesToExit.filter((moves) => moves === Infinity).length,
    returning: cycles.reduce((sum, length) => sum + length, 0),
    cycles: cycles.length,
    longestCycle: largest(cycles),
    longestExit: largest(movesToExit.filter(Number.isFinite)),
    lcm: String(cycles.map(BigInt).reduce(lcm, 1n)),
    ...(lists && {
      safeCells: places(where((cell) => successor[cell] !== OFF)),
      cyclicCells: places(where((cell) => movesToExit[cell] === Infinity)),
      returningCells: places(returning.flat()),
    }),
  };
}

function eliminate({ file, starts }) {
  const { width, successor } = readArrows(file);
  const cells = new Map(starts.map(([x, y], player) => [player, y * width + x]));
  // After as many rounds as there are cells everyone is on a cycle, and one more settles the game.
  for (let round = 0; round <= successor.length && cells.size > 1; round++) {
    for (const [player, from] of cells) {
      if (cells.size === 1) break;
      const target = successor[from];
      cells.set(player, target);
      for (const [other, cell] of cells) if (other !== player && cell === target) cells.delete(other);
      if (target === OFF) cells.delete(player);
    }
  }
  const survivors = [...cells.keys()];
  return { survivors, winner: survivors.length === 1 ? survivors[0] : null };
}

function readRace(file) {
  const { size, fields } = JSON.parse(readFileSync(file, "utf8"));
  return Array.from({ length: size }, (_, number) => ({ gain: [], need: [], ...fields[number] }));
}

/** Spends the cards if the hand holds all of them. */
function spend(hand, cards) {
  for (const card of cards) hand.set(card, (hand.get(card) ?? 0) - 1);
  if (cards.every((card) => hand.get(card) >= 0)) return true;
  take(hand, cards);
  return false;
}

function take(hand, cards) {
  for (const card of cards) hand.set(card, (hand.get(card) ?? 0) + 1);
}

/** Plays a roll: changes the hand, and returns the player's new field. */
function advance(fields, from, roll, hand) {
  let at = from + roll;
  if (at >= fields.length) return from;
  for (;;) {
    const { gain, need, arrow } = fields[at];
    take(hand, gain);
    if (!spend(hand, need)) return 0;
    if (arrow === undefined) return at;
    at = arrow;
  }
}

const held = (hand) => [...hand].filter(([, count]) => count > 0).sort();

function play({ file, rolls, players }) {
  const fields = readRace(file);
  const places = new Array(players).fill(0);
  const hands = places.map(() => new Map());
  let winner = null;
  for (const [turn, roll] of rolls.entries()) {
    const seat = turn % players;
    places[seat] = advance(fields, places[seat], roll, hands[seat]);
    if (places[seat] === fields.length - 1) winner ??= seat;
  }
  return { fields: places, cards: hands.map((hand) => Object.fromEntries(held(hand))), winner };
}

function simulate({ file, games }) {
  const fields = readRace(file);
  let rolls = 0;
  for (let game = 0; game < games; game++) {
    const hand = new Map();
    for (let at = 0; at !== fields.length - 1; rolls++) {
      at = advance(fields, at, 1 + Math.floor(Math.random() * 6), hand);
    }
  }
  return { mean: rolls / games };
}

function shortest({ file }) {
  const fields = readRace(file);
  const queue = [{ at: 0, hand: new Map(), rolls: [] }];
  const seen = new Set();
  for (const state of queue) {
    for (let roll = 1; roll <= 6; roll++) {
      const hand = new Map(state.hand);
      const at = advance(fields, state.at, roll, hand);
      const rolls = [...state.rolls, roll];
      if (at === fields.length - 1) return { status: "found", rolls };
      const key = JSON.stringify([at, held(hand)]);
      if (!seen.has(key)) queue.push({ at, hand, rolls });
      seen.add(key);
    }
  }
  return { status: "unreachable", rolls: null };
}

function kangaroo({ moves }) {
  let [x, y] = [0, 0];
  for (const move of moves) {
    const [dx, dy] = EN[move[0]];
    x += dx * Number(move.slice(1));
    y -= dy * Number(move.slice(1));
  }
  const home = Object.entries({ S: y, N: -y, W: x, E: -x })
    .filter(([, distance]) => distance > 0)
    .map(([letter, distance]) => letter + distance);
  return { x, y, distance: Math.hypot(x, y), home };
}

/** ESRI's codes go clockwise from east, doubling each time. */
const D8 = {
  1: [1, 0],
  2: [1, 1],
  4: [0, 1],
  8: [-1, 1],
  16: [-1, 0],
  32: [-1, -1],
  64: [0, -1],
  128: [1, -1],
};

/** For each cell of an ESRI ASCII grid: the cells upstream, itself too, and whether it is an outlet. */
function drain(file) {
  const words = readFileSync(file, "utf8").trim().split(/\s+/);
  const header = {};
  while (/^[a-z]/i.test(words[0])) header[words.shift().toLowerCase()] = Number(words.shift());
  const { ncols, nrows, nodata_value } = header;
  const counts = words.map((code) => (Number(code) === nodata_value ? 0 : 1));
  const next = words.map((code, cell) => {
    if (!D8[code]) return OFF;
    const [column, row] = [(cell % ncols) + D8[code][0], Math.floor(cell / ncols) + D8[code][1]];
    const isInside = column >= 0 && column < ncols && row >= 0 && row < nrows;
    return isInside && counts[row * ncols + column] ? row * ncols + column : OFF;
  });
  const inflows = next.map(() => 0);
  for (const cell of next) if (cell !== OFF) inflows[cell]++;
  const ready = [...next.keys()].filter((cell) => inflows[cell] === 0);
  for (const cell of ready) {
    if (next[cell] === OFF) continue;
    counts[next[cell]] += counts[cell];
    if (--inflows[next[cell]] === 0) ready.push(next[cell]);
  }
  return { counts, next, place: (cell) => [cell % ncols, Math.floor(cell / ncols)] };
}

function upstream({ file }) {
  const { counts, place } = drain(file);
  const max = largest(counts);
  return { max, cell: place(counts.indexOf(max)) };
}

function basins({ file }) {
  const { counts, next, place } = drain(file);
  const outlets = [...next.keys()].filter((cell) => next[cell] === OFF && counts[cell] > 0);
  const top = outlets.sort((a, b) => counts[b] - counts[a]).slice(0, 10);
  return { basins: outlets.length, largest: top.map((cell) => ({ cell: place(cell), size: counts[cell] })) };
}

const TASKS = {
  "arrows.analyze": analyze,
  "arrows.play": eliminate,
  "race.play": play,
  "race.simulate": simulate,
  "race.shortest": shortest,
  kangaroo,
  "arrows.upstream": upstream,
  "arrows.basins": basins,
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify(TASKS[request.task]?.(request) ?? { unsupported: true }));
}
