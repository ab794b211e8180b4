import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardsWithEveryKey } from "../../../test/support/boards.ts";
import { singleEdits } from "../../tuning/src/single-edits.ts";
import { applyEdits, builtInBoard, RaceBoard, rankEdits, solveRace, tuneRace } from "../src/index.ts";

const textsOf = (board, options = {}) => singleEdits(board, options, 1e5).edits.map(({ text }) => text);
const acts = ({ label: _, ...field } = {}) => Object.keys(field).length > 0;
const endOf = (at, { arrow, move } = {}) =>
  arrow ?? (typeof move === "number" ? Number(at) + move : undefined);

describe("the edits within a design", () => {
  test("keep its limits on every board", () => {
    let checked = 0;
    fc.assert(
      fc.property(boardsWithEveryKey({ maxSize: 24 }), (definition) => {
        const board = new RaceBoard(definition);
        const { fields: old } = board.toJSON();
        const ends = Object.entries(old).map(([at, field]) => endOf(at, field));
        for (const { fields } of singleEdits(board, {}, 60).edits) {
          const changed = Object.keys(fields);
          const labels = (of) => changed.flatMap((at) => (acts(of[at]) && of[at].label) || []);
          for (const at of changed) {
            if (acts(old[at]) && fields[at].label) expect(acts(fields[at])).toBe(true);
            if (!acts(old[at]) && board.overshoot !== "bounce") expect(ends).not.toContain(Number(at));
            expect([fields[at].stop, fields[at].choose]).toEqual([old[at]?.stop, old[at]?.choose]);
            const { arrow } = fields[at];
            if (arrow === undefined || arrow === old[at]?.arrow) continue;
            checked++;
            expect(Math.abs(arrow - at)).toBeLessThanOrEqual((board.size - 1) / 2);
            expect([arrow === board.size - 1, acts(fields[arrow] ?? old[arrow])]).toEqual([false, false]);
            const was = changed.find((it) => old[it]?.arrow !== undefined);
            if (was) expect(arrow > at).toBe(old[was].arrow > was);
          }
          if (changed.length > 1) expect(labels(fields)).toEqual(expect.arrayContaining(labels(old)));
        }
      }),
      { numRuns: 150 },
    );
    expect(checked).toBeGreaterThan(100);
  });

  const castle = new RaceBoard({
    size: 31,
    decks: { magic: [{ move: 2 }, { arrow: 1 }] },
    fields: {
      2: { label: "Smith", gain: "key" },
      4: { label: "Bridge", arrow: 9 },
      6: { chance: "magic" },
      11: { label: "Swamp", skip: 2 },
      14: { label: "Gate", need: "key", move: 3, else: { move: -1 } },
      20: { stop: true },
      28: { label: "Dragon", arrow: 19 },
    },
  });
  const [within, any] = [textsOf(castle), textsOf(castle, { anyEdit: true })];

  test.each([
    "let the arrow from 28 to 19 (Dragon) begin on 3",
    "let the arrow from 28 to 19 (Dragon) begin on 27",
    "let the arrow from 28 to 19 (Dragon) end on 29",
    "let the arrow from 28 to 19 (Dragon) end on 26",
    "let the arrow from 4 to 9 (Bridge) end on 11",
    "remove the arrow from 4 to 9 (Bridge)",
    "remove a check for key from 14 (Gate)",
    "let the move on 14 (Gate) go back 2",
    "add an arrow from 2 to 7",
    "add an arrow from 3 to 19",
    "add an arrow from 18 to 22",
    "add an arrow from 25 to 30",
    "add an arrow from 25 to 26",
    "add a missed turn on 11 (Swamp)",
    "add a check for key on 25",
    "add a card of key on 25",
    ...[9, 8, 1, 13, 17].map((field) => `add a missed turn on ${field}`),
  ])("do not %s, which anyEdit does", (text) => {
    expect([within.includes(text), any.includes(text)]).toEqual([false, true]);
  });

  test("adjust, move and remove a named field with its label", () => {
    const edits = Object.fromEntries(singleEdits(castle, {}, 1e5).edits.map((it) => [it.text, it.fields]));
    const texts = [
      "move Dragon from 28 to 26",
      "remove Swamp from 11",
      "let the arrow from 4 to 9 (Bridge) end on 12",
      "remove a missed turn from 11 (Swamp)",
    ];
    expect(texts.map((text) => edits[text])).toEqual([
      { 26: { label: "Dragon", arrow: 19 }, 28: {} },
      { 11: {} },
      { 4: { label: "Bridge", arrow: 12 } },
      { 11: { label: "Swamp", skip: 1 } },
    ]);
    expect(within.filter((it) => /^remove (Smith|Gate)|^move Smith .* to 2\d/.test(it))).toEqual([]);
  });

  test("keep an arrow to a named field, and that field", () => {
    expect(
      textsOf(builtInBoard("forest-walk")).filter((it) => /move (Ford|Hut)|from 18 to 20/.test(it)),
    ).toEqual([]);
  });
});

describe("tuning within a design", () => {
  test("prefers a small change to a new arrow that would meet the goal too", async () => {
    const board = new RaceBoard({ size: 41, overshoot: "win", fields: { 30: { label: "Well", arrow: 20 } } });
    const { turns } = await solveRace(applyEdits(board, [{ fields: { 30: { arrow: 26 } } }]));
    const { edits, alternatives } = await tuneRace(board, { rounds: turns.mean - 0.1 });
    expect(edits.map(({ fields }) => fields)).toEqual([{ 30: { label: "Well", arrow: expect.any(Number) } }]);
    expect(alternatives.some(({ met, edits }) => met && edits[0].text.startsWith("add an arrow"))).toBe(true);
  });

  test("keeps a named field, though the goal is the board without it", async () => {
    const track = { size: 13, overshoot: "win" };
    const board = new RaceBoard({ ...track, fields: { 6: { label: "Dragon", skip: 9 } } });
    const goal = { rounds: (await solveRace(new RaceBoard(track))).turns.mean, edit: ["turns"], maxEdits: 1 };
    expect((await rankEdits(board, { edit: ["turns"] })).shorter[0].edit.text).toBe("remove Dragon from 6");
    expect(JSON.stringify((await tuneRace(board, goal)).board)).toContain("Dragon");
  });

  test("aims at the middle number of players, and gives the figures of all", async () => {
    const board = new RaceBoard({ size: 21, overshoot: "win" });
    const tuning = await tuneRace(board, { rounds: 4.6, players: [4, 2, 3, 5] });
    expect([tuning.met, tuning.players, tuning.byPlayers.map((it) => it.players)]).toEqual([
      true,
      3,
      [2, 3, 4, 5],
    ]);
    for (const { players, before, after } of tuning.byPlayers) {
      expect(before.mean).toBeCloseTo((await solveRace(board, { players })).rounds.mean, 8);
      expect(after.mean).toBeCloseTo((await solveRace(tuning.board, { players })).rounds.mean, 8);
    }
  });

  test("picks at random where a board has choices", async () => {
    const ferry = builtInBoard("ferry");
    const { mean, shorter, longer } = await rankEdits(ferry, { top: 2, seed: 1, edit: ["turns"] });
    expect(mean).toBeCloseTo(20.939941895, 8);
    for (const it of [...shorter, ...longer])
      expect(it.mean).toBeCloseTo((await solveRace(applyEdits(ferry, [it.edit]))).turns.mean, 8);
  });
});
