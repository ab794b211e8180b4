import { Igra } from "@korak/library/sl";
import { withoutOnePlayer } from "../cases/races.ts";
import { shorterLists } from "../cases/shrink.ts";
import type { QuestionOptions } from "./arrow-questions.ts";
import { number, numbers, type Question, type Value } from "./question.ts";
import { CHECKS, fieldTests, games, play, type Step } from "./race-games.ts";

const GAME_LENGTH = 40;
/** They are the same on every run, so that no seed lets a slip in the table pass. */
const FIXED_GAMES = 100;
const SHORTEST_GAME = [2, 4, 1, 4, 5, 6, 6, 6, 6];

/** Asks for the state after every move at once, and shrinks to a line that asks only for the last. */
function everyMove<Move>(
  moves: Move[],
  question: Pick<Question, "code" | "answer">,
  atEnd: (moves: Move[]) => Question,
): Question {
  return { ...question, smaller: () => moves.map((_, at) => atEnd(moves.slice(0, at + 1))) };
}

/** Without the first rolls, without any one, and with one roll in place of two. */
function* simplerRolls(rolls: number[]): Iterable<number[]> {
  for (let from = 1; from < rolls.length; from++) yield rolls.slice(from);
  yield* shorterLists(rolls);
  for (let at = 0; at + 1 < rolls.length; at++) {
    const both = rolls[at] + rolls[at + 1];
    if (both <= 6) yield rolls.toSpliced(at, 2, both);
  }
}

function lastStep(steps: Step[], hand: string): Question {
  const calls = steps.map(([field, roll], at) => `korak(${field}, ${roll}, ${at === 0 ? hand : "v"})`);
  return {
    code: () => calls.map((call, at) => (at < calls.length - 1 ? `v = ${call}[1]` : `${call}[0]`)),
    answer: number(play(steps)[steps.length - 1][0]),
    *smaller() {
      for (const fewer of shorterLists(steps)) if (fewer.length > 0) yield lastStep(fewer, hand);
    },
  };
}

function everyStep(steps: Step[], hand: string): Question {
  const code: Question["code"] = ({ tuple, forEach, assign }) => [
    `r = ${tuple([0, hand])}`,
    forEach(steps.map(tuple), ["p", "met"], `${assign("r", "korak(p, met, r[1])")}[0]`),
  ];
  const answer = numbers(play(steps).map(([field]) => field));
  return everyMove(steps, { code, answer }, (fewer) => lastStep(fewer, hand));
}

/** Every player's field at the start and after each roll. */
function fieldsAlong(rolls: number[], players: number): number[][] {
  const game = new Igra(players);
  const fields = [game.polja()];
  for (const roll of rolls) {
    game.korak(roll);
    fields.push(game.polja());
  }
  return fields;
}

/** `Igralec` is one player, and `Igra` a game of one or more. They differ only in how they are asked. */
const CLASSES = {
  Igralec: { variable: "i", args: (_players: number) => [], fields: "i.polje()" },
  Igra: { variable: "g", args: (players: number) => [players], fields: "g.polja()" },
};
type ClassName = keyof typeof CLASSES;

function afterRolls(name: ClassName, rolls: number[], players: number): Question {
  const { variable, args, fields } = CLASSES[name];
  const [last, moves] = [
    fieldsAlong(rolls, players)[rolls.length],
    rolls.map((it) => `${variable}.korak(${it})`),
  ];
  return {
    code: ({ construct }) => [`${variable} = ${construct(name, ...args(players))}`, ...moves, fields],
    answer: name === "Igra" ? numbers(last) : number(last[0]),
    *smaller() {
      for (const rest of withoutOnePlayer(rolls, players)) yield afterRolls(name, rest, players - 1);
      for (let at = 0; players > 1 && at + players < rolls.length; at += players)
        yield afterRolls(name, rolls.toSpliced(at, players), players);
      for (const simpler of simplerRolls(rolls)) yield afterRolls(name, simpler, players);
    },
  };
}

/** From each player's own rolls, of which all have as many. */
function afterEveryRoll(name: ClassName, seats: number[][]): Question {
  const { variable, args, fields } = CLASSES[name];
  const rolls = seats[0].flatMap((_, round) => seats.map((own) => own[round]));
  const code: Question["code"] = ({ construct, forEach, copyOf }) => [
    `${variable} = ${construct(name, ...args(seats.length))}`,
    forEach(rolls, ["met"], `[${variable}.korak(met), ${name === "Igra" ? copyOf(fields) : fields}][1]`),
  ];
  const along = fieldsAlong(rolls, seats.length).slice(1);
  const answer = numbers(name === "Igra" ? along : along.flat());
  return everyMove(rolls, { code, answer }, (fewer) => afterRolls(name, fewer, seats.length));
}

/** A second player or game, made and moved in the middle of the first, must leave that alone. */
function besideAnother(name: ClassName, players: number): Question[] {
  const { variable, args } = CLASSES[name];
  const alone = afterRolls(name, [1, 3, 1], players);
  return [[], ["other.korak(3)"]].map((moves) => ({
    ...alone,
    code(syntax) {
      const lines = alone.code(syntax);
      const other = `other = ${syntax.construct(name, ...args(players))}`;
      return lines.toSpliced(lines.indexOf(`${variable}.korak(1)`) + 1, 0, other, ...moves);
    },
    smaller: () => [],
  }));
}

let fixedGames: Step[][] | undefined;

export function raceQuestions({ seed, cases }: QuestionOptions) {
  fixedGames ??= games(FIXED_GAMES, GAME_LENGTH, 0);
  const drawn = games(Math.ceil(cases / 10), GAME_LENGTH, seed);
  const rolls = [
    [...SHORTEST_GAME, ...new Array(GAME_LENGTH - SHORTEST_GAME.length).fill(1)],
    ...[...fixedGames, ...drawn].map((steps) => steps.map(([, roll]) => roll)),
  ];
  const seatings: number[][][] = [];
  for (let at = 0; at < rolls.length; at += seatings[seatings.length - 1].length)
    seatings.push(rolls.slice(at, at + [2, 3, 1, 4, 7][seatings.length % 5]));
  return {
    /** With an expression for the empty hand. */
    korak: (hand: string) => [...fieldTests(), ...drawn].map((steps) => everyStep(steps, hand)),
    Igralec: () => [
      afterRolls("Igralec", [], 1),
      ...rolls.map((own) => afterEveryRoll("Igralec", [own])),
      ...besideAnother("Igralec", 1),
    ],
    Igra: () => [
      afterRolls("Igra", [], 2),
      ...seatings.map((seats) => afterEveryRoll("Igra", seats)),
      ...besideAnother("Igra", 2),
    ],
  };
}

/** Whether a hand, in whatever form, holds only zeros and the names of skills with a count of zero. */
function looksEmpty(hand: Value): boolean {
  const parts = Array.isArray(hand) ? hand : typeof hand === "object" ? hand?.values : undefined;
  if (!parts) return hand === 0 || hand === false || hand === "";
  return parts.every((part) => looksEmpty(part) || (typeof part === "string" && parts.includes(0)));
}

export const NEW_HAND = "zacetne_vescine()";

export const EMPTY_HAND: Question = {
  code: () => [NEW_HAND],
  answer: { text: () => "a hand with no cards", accepts: looksEmpty },
  smaller: () => [],
};

/** It fails where every player gets one and the same hand. */
export const SECOND_HAND: Question = { ...EMPTY_HAND, code: () => [`korak(0, 1, ${NEW_HAND})`, NEW_HAND] };

/** An empty hand fails them all, whatever it looks like. */
export const handChecks = (): Question[] => CHECKS.map((step) => lastStep([step], NEW_HAND));
