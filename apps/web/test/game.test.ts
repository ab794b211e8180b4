import { builtInBoard, RaceBoard } from "@korak/library/browser";
import { expect, test } from "vitest";
import { mayGoOn, replay } from "../src/worker/game.ts";

const goesOn = (board, players, rolls) => mayGoOn(new RaceBoard(board), { players, rolls, cards: 1 });

test("a player who is stuck stops another only by standing in the way", () => {
  // Every way leads over 3, and whoever comes there without the key stays for good.
  const fields = {
    1: { gain: "key", leaveOn: [2] },
    2: { arrow: 3 },
    4: { arrow: 3 },
    5: { need: "key", else: { arrow: 3 } },
  };
  const board = { size: 7, dice: "1d2", fields };
  expect(goesOn(board, 2, [2, 1])).toBe(true);
  expect(goesOn({ ...board, occupied: "block" }, 2, [2, 1])).toBe(false);
});

test("a long game and a long track are not taken for stuck", () => {
  expect(mayGoOn(builtInBoard("bicikljanje"), { players: 8, rolls: [], cards: 1 })).toBe(true);
  expect(goesOn({ size: 100_000 }, 8, [])).toBe(true);
});

test("a roll waits at each choice in it, and asks again where an edit has taken the pick away", () => {
  const fields = {
    1: { chance: [{ choose: [{ label: "Up", arrow: 4 }, { skip: 1 }] }] },
    4: { choose: [{ move: 1 }, { move: 2 }] },
  };
  const after = (picks) =>
    replay(new RaceBoard({ size: 9, fields }), { players: 1, rolls: [1, 1], cards: 1, picks: [picks] });
  expect(after([]).choice).toMatchObject({
    field: 1,
    draws: [1],
    options: [
      { name: "Up", does: "go to 4" },
      { name: "Option 2", does: "miss a turn" },
    ],
  });
  expect(after([1, 3])).toMatchObject({ told: [], choice: { field: 4, draws: [1, 1], picks: [1] } });
  expect(after([1, 2])).toMatchObject({ choice: undefined, drawn: [1, 1, 2], seats: [{ field: 7 }] });
});

test("a choice tells the hand with what its roll has gained and spent", () => {
  const fields = {
    1: { gain: ["coin", "key"], arrow: 3 },
    3: { need: "key", choose: [{ need: "coin" }, {}] },
  };
  const { choice } = replay(new RaceBoard({ size: 9, fields }), { players: 1, rolls: [1], cards: 1 });
  expect(choice.cards).toEqual({ coin: 1 });
});
