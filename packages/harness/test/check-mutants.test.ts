// Mutation test of `check --with`: the fixed cases alone catch every mistake, so no verdict depends on the seed.
import { describe, expect, test } from "vitest";
import { checkImplementation } from "../src/index.ts";
import { TASKS } from "../src/protocol/problem.ts";
import { planted, useScratchFolders } from "./support.ts";

useScratchFolders();

/** The same slip with a counter of 8 bits, and of 16. */
const narrow = (what, right, wrong) =>
  Object.fromEntries([8, 16].map((bits) => [`${what} in ${bits} bits`, [right, wrong(2 ** bits)]]));

const CHECK = "if (!spend(hand, need)) return 0;";

/** For each task: the mistake, the example's text, and what takes its place. */
const MISTAKES = {
  "arrows.analyze": {
    ...narrow("steps", "= ++moves;", (size) => `= (++moves % ${size}) || 1;`),
    ...narrow(
      "cycle lengths",
      "cycles.push(path.length - path.indexOf(cell))",
      (size) => `cycles.push((path.length - path.indexOf(cell)) % ${size} || 1)`,
    ),
    ...narrow("the number of cycles", "cycles: cycles.length", (size) => `cycles: cycles.length % ${size}`),
    ...narrow("distances", "Number(cell.slice(1))", (size) => `Number(cell.slice(1)) % ${size}`),
    ...narrow("columns", "x + dx * distance,", (size) => `(x % ${size}) + dx * distance,`),
    ...narrow("rows", "y + dy * distance", (size) => `(y % ${size}) + dy * distance`),
    "the LCM in 64 bits": [
      "String(cycles.map(BigInt).reduce(lcm, 1n))",
      "String(cycles.map(BigInt).reduce(lcm, 1n) % 2n ** 64n)",
    ],
    "the LCM as a float": [
      "cycles.map(BigInt).reduce(lcm, 1n)",
      "BigInt(Number(cycles.map(BigInt).reduce(lcm, 1n)))",
    ],
    "the LCM of the three longest": [
      "cycles.map(BigInt)",
      "[...new Set(cycles)].sort((a, b) => b - a).slice(0, 3).map(BigInt)",
    ],
    "a cap of width + height moves": [
      "cell === OFF ? 0 :",
      "path.length > width + height ? Infinity : cell === OFF ? 0 :",
    ],
    "a cap of 10,000 moves": ["cell === OFF ? 0 :", "path.length > 1e4 ? Infinity : cell === OFF ? 0 :"],
    "a joined path's steps are forgotten": [
      "0 : movesToExit[cell];",
      "0 : movesToExit[cell] === Infinity ? Infinity : 0;",
    ],
    "joining a known cycle makes a new one": [
      "if (path.includes(cell)) cycles",
      "if (path.length && movesToExit[cell] === Infinity) cycles",
    ],
    "the way in counts as cycle": [
      "cycles.push(path.length - path.indexOf(cell))",
      "cycles.push(path.length)",
    ],
    "a distance of 0 is no cycle": [
      "if (path.includes(cell)) cycles",
      "if (path.slice(0, -1).includes(cell)) cycles",
    ],
    "equal cycles count once": ["cycles: cycles.length", "cycles: new Set(cycles).size"],
    "the top joins the bottom": [
      "toY >= 0 && toY < height ? toY * width",
      "toY >= -height && toY < height ? ((toY + height) % height) * width",
    ],
  },
  "arrows.play": {
    ...narrow("rounds", "round <= successor.length &&", (size) => `round <= successor.length % ${size} &&`),
    "a start's column in 8 bits": ["y * width + x]", "y * width + (x % 256)]"],
    "a start's cell in 16 bits": ["y * width + x]", "(y * width + x) % 65536]"],
    "players in 8 bits": ["[...cells.keys()]", "[...cells.keys()].map((it) => it % 256)"],
    "a cap of 1,000 rounds": ["round <= successor.length &&", "round < 1000 &&"],
    "a cap of twice the width": ["round <= successor.length &&", "round < 2 * width &&"],
    "only one of those on a cell is out": [
      "cell === target) cells.delete(other);",
      "cell === target && cells.delete(other)) break;",
    ],
    "a shared start puts one out": [
      "  // After as many",
      "for (const [it, cell] of cells) if ([...cells.values()].indexOf(cell) < it) cells.delete(it);\n//",
    ],
    "starts are (y, x)": ["([x, y], player)", "([y, x], player)"],
    "the last player moves first": [
      "[player, from] of cells) {",
      "[player, from] of [...cells].reverse()) { if (!cells.has(player)) continue;",
    ],
    "one who is out still moves": ["[player, from] of cells) {", "[player, from] of [...cells]) {"],
    "the first survivor wins": ["survivors.length === 1 ? survivors[0] : null", "survivors[0]"],
    "player 0 never wins": ["=== 1 ? survivors[0] : null", "=== 1 ? survivors[0] || null : null"],
  },
  "race.play": {
    ...narrow("cards", "(hand.get(card) ?? 0) + 1)", (size) => `((hand.get(card) ?? 0) + 1) % ${size})`),
    ...narrow(
      "fields",
      "if (arrow === undefined) return at;",
      (size) => `if (arrow === undefined) return at % ${size};`,
    ),
    "a hand holds eight kinds": ["fromEntries(held(hand))", "fromEntries(held(hand).slice(0, 8))"],
    "seats in 8 bits": ["turn % players", "(turn % players) % 256"],
    "a card is held once": ["(hand.get(card) ?? 0) + 1)", "Math.min(1, (hand.get(card) ?? 0) + 1))"],
    "a check spends all of a kind": [
      ">= 0)) return true;",
      ">= 0)) return cards.every((it) => hand.set(it, 0));",
    ],
    "a check spends nothing": [">= 0)) return true;", ">= 0)) return !take(hand, cards);"],
    "one of the needed cards is enough": ["cards.every((card)", "!cards.length || cards.some((card)"],
    "a failed check stays put": [CHECK, "if (!spend(hand, need)) return from;"],
    "an arrow to the start is none": ["arrow === undefined", "!arrow"],
    "arrows do not chain": ["at = arrow;", "at = arrow; fields = fields.map(({ arrow, ...rest }) => rest);"],
    "an overshoot wins": ["fields.length) return from;", "fields.length) return fields.length - 1;"],
    "the last to finish wins": ["winner ??= seat", "winner = seat"],
    "player 0's win is overwritten": ["winner ??= seat", "winner ||= seat"],
    "play stops at the first win": ["const seat =", "if (winner !== null) break; const seat ="],
    "players share a hand": ["places.map(() => new Map())", "[...places].fill(new Map())"],
    "counts of zero are listed": ["count > 0", "count >= 0"],
  },
  "race.simulate": {
    "the last roll is not counted": ["rolls / games", "rolls / games - 1"],
    "the die has a face 0": ["1 + Math.floor(Math.random() * 6)", "Math.floor(Math.random() * 7)"],
    "the die is rounded": ["1 + Math.floor(Math.random() * 6)", "1 + Math.round(Math.random() * 5)"],
    "an overshoot wins": ["fields.length) return from;", "fields.length) return fields.length - 1;"],
    "cards carry over between games": [
      "const hand = new Map();\n    for (let at",
      "const hand = (fields.hand ??= new Map());\n    for (let at",
    ],
    "games are cut at 50 rolls": [
      "let at = 0; at !== fields.length - 1;",
      "let at = 0, left = 50; at !== fields.length - 1 && left--;",
    ],
    "the total in 16 bits": ["rolls / games", "(rolls % 65536) / games"],
  },
  "race.shortest": {
    "depth in 8 bits": ['"found", rolls', '"found", rolls: rolls.slice(0, rolls.length % 256)'],
    "a cap of 100 rolls": ["if (!seen.has(key))", "if (!seen.has(key) && rolls.length < 100)"],
    "states know only the kinds of cards": ["[at, held(hand)]", "[at, held(hand).map(([card]) => card)]"],
    "states know only the counts of cards": [
      "[at, held(hand)]",
      "[at, held(hand).map(([, count]) => count)]",
    ],
    "states count at most 7 cards": [
      "[at, held(hand)]",
      "[at, held(hand).map(([card, count]) => [card, Math.min(7, count)])]",
    ],
    "a failed check is a dead end": ["if (!seen.has(key))", "if (!seen.has(key) && at > 0)"],
    "depth first": [
      "queue.push({ at, hand, rolls })",
      "queue.splice(queue.indexOf(state) + 1, 0, { at, hand, rolls })",
    ],
  },
  kangaroo: {
    ...narrow(
      "y",
      "y -= dy * Number(move.slice(1));",
      (size) => `y = (y - dy * Number(move.slice(1))) % ${size};`,
    ),
    "squares in 32 bits": ["Math.hypot(x, y)", "Math.sqrt((x * x + y * y) >>> 0)"],
    "the distance in single precision": ["Math.hypot(x, y)", "Math.fround(Math.hypot(x, y))"],
    "y grows south": ["y -= dy", "y += dy"],
    "east and west come first": ["S: y, N: -y, W: x, E: -x", "W: x, E: -x, S: y, N: -y"],
    "moves of zero are listed": ["distance > 0", "distance >= 0"],
    "the place carries over between trips": [
      "let [x, y] = [0, 0];",
      "let [x, y] = moves.length ? (EN.last ?? [0, 0]) : [0, 0]; queueMicrotask(() => (EN.last = [x, y]));",
    ],
  },
  "arrows.upstream": {
    ...narrow(
      "counts",
      "counts[next[cell]] += counts[cell]",
      (size) => `counts[next[cell]] = (counts[next[cell]] + counts[cell]) % ${size}`,
    ),
    "a cell does not count itself": ["return { max, cell", "return { max: max - 1, cell"],
    "the last of equal cells": ["counts.indexOf(max)", "counts.lastIndexOf(max)"],
    "the cell is (row, column)": [
      "[cell % ncols, Math.floor(cell / ncols)]",
      "[Math.floor(cell / ncols), cell % ncols]",
    ],
    "a diagonal is mirrored": ["128: [1, -1]", "128: [-1, -1]"],
    "no data takes water": ["isInside && counts[row * ncols + column]", "isInside"],
    "the sides are joined": ["column >= 0 && column < ncols && ", ""],
    "one pass in reading order": ["inflows[cell] === 0);", "inflows.fill(-1));"],
  },
  "arrows.basins": {
    "their number in 16 bits": ["basins: outlets.length", "basins: outlets.length % 65536"],
    "sizes are compared in 16 bits": ["counts[b] - counts[a]", "(counts[b] % 65536) - (counts[a] % 65536)"],
    "no data is a basin": [" && counts[cell] > 0", ""],
    "single cells are no basins": ["counts[cell] > 0", "counts[cell] > 1"],
    "ties in reverse": ["counts[b] - counts[a]", "counts[b] - counts[a] || b - a"],
    "the first ten are sorted": ["outlets.sort(", "outlets.slice(0, 10).sort("],
  },
};

test("every task has its mistakes", () => expect(Object.keys(MISTAKES)).toEqual(TASKS));

describe.each(TASKS)("%s", (task) => {
  test.for(Object.entries(MISTAKES[task]))("%s", async ([, edit]) => {
    const { failures } = await checkImplementation(planted(edit), { cases: 0, tasks: [task], shrink: false });
    expect(failures).toMatchObject([{ task, kind: "wrong" }]);
  });
});
