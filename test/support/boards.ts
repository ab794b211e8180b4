import fc from "fast-check";
import { ArrowBoard, packMove, RaceBoard } from "../../packages/core-ts/src/index.ts";

export function boardOf(rows) {
  const moves = rows.flat().map((cell) => packMove("NSEW".indexOf(cell[0]), Number(cell.slice(1))));
  return new ArrowBoard(rows[0].length, rows.length, Uint32Array.from(moves));
}

/** `moveAt(x, y)` gives a cell such as "E2". */
export function boardFrom(width, height, moveAt) {
  return boardOf(
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => moveAt(x, y))),
  );
}

const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });

const cell = fc
  .tuple(fc.constantFrom(..."NSEW"), fc.constantFrom(0, 1, 1, 1, 1, 1, 1, 2, 2, 3, 12, 12345, 500_000_000))
  .map((parts) => parts.join(""));

export const arrowRows = fc
  .oneof(
    fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 })),
    fc.tuple(fc.constant(1), fc.integer({ min: 1, max: 30 })),
    fc.tuple(fc.integer({ min: 1, max: 30 }), fc.constant(1)),
  )
  .chain(([width, height]) => exactly(exactly(cell, width), height));

/** Turns moves that would leave the board around, so that most paths end in cycles. */
export function keptOnBoard(rows) {
  const [width, height] = [rows[0].length, rows.length];
  return rows.map((row, y) =>
    row.map((text, x) => {
      const room = { N: y, S: height - 1 - y, E: width - 1 - x, W: x };
      const letter = room[text[0]] > 0 ? text[0] : { N: "S", S: "N", E: "W", W: "E" }[text[0]];
      return letter + Math.min(Number(text.slice(1)), room[letter]);
    }),
  );
}

const dice = fc.oneof(
  { weight: 3, arbitrary: fc.constant("1d6") },
  fc.constantFrom("1d1", "1d2", "1d3", "2d2", "2d6", "3d4", "1d15"),
  fc
    .array(fc.constantFrom(0, 1, 2, 0.5, 1000), { minLength: 1, maxLength: 6 })
    .filter((weights) => weights.some(Boolean))
    .map((weights) => ({ weights })),
);

export const houseRules = fc.record(
  { overshoot: fc.constantFrom("stay", "win", "bounce"), chainArrows: fc.boolean(), dice, start: fc.nat(3) },
  { requiredKeys: [] },
);

/** Boards with arrow chains, several checks in a chain, and fields that need several cards. */
export function raceBoards({ skills = 3, maxSize = 16, rules = houseRules } = {}) {
  const skill = fc.nat(Math.max(skills - 1, 0)).map((number) => `skill${number}`);
  const cards = (maxLength) => fc.array(skill, { maxLength: skills > 0 ? maxLength : 0 });
  const field = fc.record(
    { gain: cards(3), need: cards(2), arrow: fc.nat(2 * maxSize) },
    { requiredKeys: [] },
  );
  return fc
    .tuple(
      fc.integer({ min: 2, max: maxSize }).chain((size) => exactly(field, size)),
      rules,
    )
    .map(([drawn, chosen]) => {
      const size = drawn.length;
      const start = Math.min(chosen.start ?? 0, size - 2);
      const fields = {};
      for (const [at, { arrow, ...rest }] of drawn.entries()) {
        if (at === 0 || at === start || at === size - 1) continue;
        let end = arrow;
        const mayLoop = chosen.chainArrows === false;
        while (!mayLoop && fields[end]?.arrow !== undefined) end = fields[end].arrow;
        fields[at] = arrow < size && (mayLoop || end !== at) ? { ...rest, arrow } : rest;
      }
      return { ...chosen, size, start, fields };
    });
}

export const repeated = (skill, count) => new Array(count).fill(skill);

/** Every one of the skills is given and needed, so each takes a lane of the kernels' hands. */
export function boardWithSkills(skills) {
  const name = (number) => `skill${number % skills}`;
  const fields = {};
  for (let at = 1; at <= Math.max(skills, 12); at++) {
    fields[at] = {
      gain: [name(at + 1), name(at + 3), name(at + 6), name(at + 6)],
      ...(at > 2 && { need: [name(at)] }),
    };
  }
  fields[1].gain.push(...Array.from({ length: skills }, (_, number) => name(number)));
  fields[5].arrow = 7;
  fields[7].need.push(name(1), name(2));
  return { size: Math.max(skills, 12) + 2, fields };
}

const rollsOf = (dice) => new RaceBoard({ size: 2, dice }).dice.rolls;
const sometimes = (arbitrary, oneIn) =>
  fc.oneof({ weight: 2 * oneIn - 2, arbitrary: fc.constant(undefined) }, { weight: 2, arbitrary });
const isValid = (definition) => {
  try {
    return Boolean(new RaceBoard(definition));
  } catch (error) {
    if (/without end|form a loop/.test(error.message)) return false;
    throw error;
  }
};

/** Boards that use every key together. `only` narrows them, and `without` lists keys to leave out. */
export function boardsWithEveryKey({ skills = 2, maxSize = 12, without = [], ...only } = {}) {
  const maybe = (key, arbitrary, oneIn) =>
    without.includes(key) ? fc.constant(undefined) : sometimes(arbitrary, oneIn);
  const cards = fc.array(fc.constantFrom(..."ab".slice(0, skills), "a"), { minLength: 1, maxLength: 2 });
  const rolledDice = fc.oneof(
    fc.constantFrom("1d2", "1d3", "1d4", "1d6", "2d2", { weights: [3, 0, 1] }),
    fc.constantFrom(
      { weights: ["1/2", "1/3", 1 / 6] },
      { faces: [2, 0, 1, -1], weights: [2, "1/2", 1, 0.5] },
    ),
    fc.array(fc.integer({ min: -2, max: 4 }), { maxLength: 3 }).map((faces) => ({ faces: [1, ...faces] })),
  );
  const anyDice = without.includes("choose")
    ? rolledDice
    : fc.oneof(
        { weight: 3, arbitrary: rolledDice },
        fc.record({ choose: fc.array(rolledDice, { minLength: 1, maxLength: 3 }) }),
      );
  const boardOf = ([size, dice]) => {
    const rolls = rollsOf(dice);
    const effect = (depth, extra = {}) => {
      const moves = [
        fc.record({ arrow: fc.nat(size - 1) }),
        fc.record({ move: fc.constantFrom(-3, -1, 1, 2, 5, "repeat") }),
      ];
      const chance =
        depth > 0 &&
        !without.includes("chance") &&
        fc.record({ chance: fc.oneof(fc.constant("luck"), deck(depth - 1)) });
      const choose =
        depth > 0 &&
        !without.includes("choose") &&
        fc.record({ choose: fc.array(effect(depth - 1), { minLength: 1, maxLength: 3 }) });
      const check =
        skills > 0 &&
        fc.record({
          need: cards,
          else: depth > 0 ? sometimes(effect(depth - 1), 2) : fc.constant(undefined),
        });
      const keys = {
        gain: skills > 0 ? sometimes(cards, 3) : fc.constant(undefined),
        skip: maybe("skip", fc.constantFrom(1, 1, 2, 3), 6),
        again: maybe("again", fc.constant(true), 6),
        ...extra,
      };
      const parts = [
        fc.record(keys),
        sometimes(fc.oneof(...moves, ...[chance, choose].filter(Boolean)), 3),
        ...(check ? [sometimes(check, 4)] : []),
      ];
      return fc.tuple(...parts).map((all) => Object.assign({}, ...all));
    };
    const deck = (depth) =>
      fc.array(effect(depth, { weight: sometimes(fc.constantFrom(2, 0.5, "1/3"), 3) }), {
        minLength: 1,
        maxLength: 3,
      });
    const ofStands = {
      leaveOn: maybe("leaveOn", fc.subarray(rolls, { minLength: 1 }), 8),
      onRoll: maybe(
        "onRoll",
        fc.tuple(fc.constantFrom(...rolls), effect(1)).map((pair) => Object.fromEntries([pair])),
        8,
      ),
    };
    const ofFields = {
      hold: maybe("hold", fc.constant(true), 10),
      stop: maybe("stop", fc.constant(true), 10),
    };
    return fc
      .record({
        size: fc.constant(size),
        dice: fc.constant(dice),
        start: fc.constantFrom(0, 0, 1),
        overshoot: fc.constantFrom("stay", "win", "bounce"),
        chainArrows: fc.constantFrom(true, true, false),
        againOn: maybe("againOn", fc.subarray(rolls, { maxLength: rolls.length - 1 }), 2),
        occupied: maybe("occupied", fc.constantFrom("block", "swap", "bump"), 1.5),
        handLimit: maybe("handLimit", fc.constantFrom(1, 2, 3), 3),
        decks: fc.record({ luck: deck(1) }),
        onStart: fc.record(ofStands),
        drawn: exactly(effect(2, { ...ofStands, ...ofFields }), size),
      })
      .map(({ onStart, drawn, ...rules }) => {
        const inner = [...drawn.entries()].filter(([at]) => at > rules.start && at < size - 1);
        const fields = { [rules.start]: onStart, ...Object.fromEntries(inner) };
        return JSON.parse(JSON.stringify({ ...rules, fields, ...only }));
      });
  };
  return fc
    .tuple(fc.integer({ min: 3, max: maxSize }), anyDice)
    .chain(boardOf)
    .filter(isValid);
}
