import { builtInBoard, LimitError, RaceBoard, RaceGame } from "@korak/core-ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { boardsWithEveryKey } from "../../../test/support/boards.ts";
import { drawRaceBoard } from "../src/index.ts";
import { marksOf } from "../src/race/key.ts";
import { printedRulesOf } from "../src/race/printed-rules.ts";
import { readSvg } from "./support.ts";

const pageOf = (board, print = "a4") => readSvg(drawRaceBoard(board, { print })).texts.join(" ");

/** What happened in one roll, in the terms that the rules below ask about. */
function factsOf(board, turn, before, after) {
  const { events, roll, to } = turn;
  const of = (kind) => events.filter((it) => it.kind === kind);
  const passed = of("acts").flatMap((it) => (it.passed ? it.effect : []));
  const isIdle = ({ gain, need, skip, again, arrow, move, chance, choose }) =>
    gain.length + need.length + skip === 0 && !again && arrow < 0 && move === undefined && !chance && !choose;
  const [rolledAgain, agains] = [board.againOn.has(roll), passed.filter((it) => it.again).length];
  const moves = passed.filter(({ move }) => move !== undefined);
  return {
    ...turn,
    events,
    board,
    passed,
    isIdle,
    rolledAgain,
    moves,
    reasonsToRoll: Number(rolledAgain) + agains,
    sentTo: of("lands").filter(({ by }) => by !== "roll"),
    stays: (why) => of("stays").some((it) => it.why === why),
    restarts: of("acts").some((it) => !it.passed && !it.effect.else),
    getsElse: of("acts").some((it) => !it.passed && it.effect.else),
    isBlocked: of("blocked").length > 0,
    displaced: of("displaces").map(({ player }) => before[player]),
    drawsByDie: of("draws").some(({ deck }) => !deck.isChoice && 6 % deck.lottery.tickets === 0),
    hasCompany: after.filter(({ field }) => field === to).length > 1,
    meets: board.occupied !== "share",
  };
}

/** Each rule of the game: when a roll meets it, and the words that must then be on the page. */
const RULES = [
  [(it) => it.stays("zero"), "On a 0 you stay"],
  [(it) => it.roll < 0, "A minus takes you back"],
  [(it) => it.roll < 0 || it.moves.some(({ move }) => move < 0), "never move back behind Start"],
  [(it) => it.roll < 0 && it.from < it.board.start, "moving back puts you on Start"],
  [
    (it) => it.sentTo.some(({ field }) => !it.isIdle(it.board.fields[field])),
    "by whatever rule, do what it says",
  ],
  [
    (it) => !it.board.chainArrows && it.sentTo.some(({ field }) => it.board.fields[field].arrow >= 0),
    "cannot send you on",
  ],
  [(it) => it.stays("overshoot"), "stay put, and nothing happens"],
  [(it) => it.events.some(({ bounces }) => bounces), "go back by the rest"],
  [(it) => it.moves.some(({ move }) => move > 0), "The same goes for being sent forward"],
  [(it) => it.moves.some(({ move }) => move === "repeat"), "Move again by the number that you rolled"],
  [(it) => it.stays("leaveOn"), "only those rolls move you"],
  [(it) => it.board.fields[it.to].hold, "only while another player is on this field"],
  [(it) => it.events.some(({ isStopped }) => isStopped), "You cannot pass a STOP going forward"],
  [(it) => it.events.some(({ deck }) => deck?.isChoice), "pick one option"],
  [
    (it) => it.events.some(({ dropped }) => dropped?.length > 0),
    "of each kind, and put the rest back at once",
  ],
  [(it) => it.board.dice.options.length > 1, "Choose your dice anew before each roll"],
  [(it) => it.restarts, "go back to Start and end your turn"],
  [(it) => it.getsElse, "do what “if not” says instead"],
  [(it) => it.rolledAgain, "After a roll of"],
  [(it) => it.rolledAgain && it.again && it.landings.length === 0, "even if you did not move"],
  [(it) => it.rolledAgain && it.drawsByDie, "A roll that picks a card does not count"],
  [(it) => it.reasonsToRoll > 1, "still give just one roll"],
  [(it) => it.reasonsToRoll > 0 && it.turnsToMiss > 0, /never roll again if you have a turn to miss/],
  [(it) => it.reasonsToRoll > 0 && it.board.fields[it.to].hold, /never roll again[^.]*if you must wait/],
  [(it) => it.reasonsToRoll > 0 && it.restarts, /never roll again[^.]*for lack of cards/],
  [
    (it) => it.passed.slice(0, -1).some(({ skip }) => skip > 0),
    "go with you when you are sent on, and add up",
  ],
  [(it) => it.turnsToMiss > 0 && it.board.fields[it.to].hold, "counts as a missed one"],
  [(it) => it.isBlocked, "go back to where you rolled. Your turn is over"],
  [(it) => it.isBlocked && it.passed.some(({ skip }) => skip > 0), "You no longer have turns to miss"],
  [
    (it) => it.isBlocked && it.passed.some(({ gain }) => gain.length > 0),
    "Cards that you took or paid stay so",
  ],
  [(it) => it.isBlocked && !it.isIdle(it.board.fields[it.from]), "does not act again"],
  [(it) => it.displaced.length > 0 && it.board.occupied === "bump", "they go back to Start"],
  [(it) => it.displaced.length > 0 && it.board.occupied === "swap", "they go to the field where you rolled"],
  [(it) => it.displaced.some(({ turnsToMiss }) => turnsToMiss > 0), "They no longer have turns to miss"],
  [(it) => it.displaced.some(({ cards }) => Object.keys(cards).length > 0), "They keep their cards"],
  [(it) => it.meets && it.hasCompany && it.from === it.to && !it.isBlocked, "unless your roll began there"],
  [(it) => it.meets && it.hasCompany && it.board.fields[it.to].hold, "where you wait may be shared"],
];

test("each rule that a game meets has its sentence", () => {
  const met = new Set();
  const luck = fc.infiniteStream(fc.noBias(fc.nat(999)));
  fc.assert(
    fc.property(boardsWithEveryKey(), luck, (definition, numbers) => {
      const board = new RaceBoard(definition);
      const words = [...printedRulesOf(board), ...marksOf(board)].map(({ text }) => text).join(" ");
      const below = (count) => numbers.next().value % count;
      const game = new RaceGame(board, 3);
      const standings = () =>
        game.players.map(({ field, cards, turnsToMiss }) => ({ field, cards, turnsToMiss }));
      for (let rolls = 0; rolls < 40 && game.winner === null && !game.stuck; rolls++) {
        const before = standings();
        const turn = game.play(
          board.dice.rolls[below(board.dice.rolls.length)],
          (deck) => 1 + below(deck.length),
        );
        const facts = factsOf(board, turn, before, standings());
        for (const [, sentence] of RULES.filter(([isMet]) => isMet(facts))) {
          met.add(sentence);
          if (!words.match(sentence)) expect(words).toMatch(sentence);
        }
      }
    }),
    { numRuns: 1500 },
  );
  expect(RULES.map(([, sentence]) => sentence).filter((it) => !met.has(it))).toEqual([]);
});

test("a bare board is spared the rules that it cannot meet", () => {
  const words = pageOf(new RaceBoard({ size: 20, overshoot: "win" }));
  expect(RULES.filter(([, sentence]) => words.match(sentence))).toEqual([]);
});

test("the page says that a turn to miss ends a roll again, that a bump cancels it, and that an else sends on", () => {
  const fields = { 2: { gain: "map" }, 4: { skip: 2 }, 9: { need: "map", else: { arrow: 4 } } };
  expect(pageOf(new RaceBoard({ size: 16, dice: "1d4", againOn: [4], occupied: "bump", fields }))).toMatch(
    /do what it says too.*never roll again if you have a turn to miss.*They no longer have turns to miss/,
  );
});

test.each(["goose", "forest-walk", "bicikljanje", "ferry"])(
  "%s fits on the smallest page with all its rules",
  (name) => {
    const board = builtInBoard(name);
    for (const { text } of printedRulesOf(board)) expect(pageOf(board, "letter")).toContain(text);
  },
);

const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);

test.each([
  { dice: { faces: upTo(101) } },
  { dice: "1d200", againOn: upTo(101) },
  { fields: { 3: { chance: upTo(101).map(() => ({})) } } },
  { fields: { 3: { choose: upTo(101).map(() => ({})) } } },
  { dice: { choose: ["1d6", { faces: upTo(101) }] } },
])("a page is refused where its rules would be cut short: %#", (rules) => {
  const board = new RaceBoard({ size: 12, ...rules });
  expect(() => drawRaceBoard(board, { print: "a3" })).toThrow(LimitError);
  expect(drawRaceBoard(board)).toContain("<svg");
});
