import { builtInBoard, RaceBoard } from "@korak/library/browser";
import { expect, test } from "vitest";
import { mayGoOn } from "../src/worker/game.ts";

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
