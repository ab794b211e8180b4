import { Igra } from "@korak/library/sl";
import { shorterLists } from "../check/cases.ts";
import type { QuestionOptions } from "./arrow-questions.ts";
import { number, numbers, type Question, type Value } from "./question.ts";
import { audits, CHECKS, games, play, type Step } from "./race-games.ts";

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

function playerAtEnd(rolls: number[]): Question {
  return {
    code: ({ construct }) => [
      `i = ${construct("Igralec")}`,
      ...rolls.map((roll) => `i.korak(${roll})`),
      "i.polje()",
    ],
    answer: number(fieldsAlong(rolls, 1)[rolls.length][0]),
    *smaller() {
      for (const simpler of simplerRolls(rolls)) yield playerAtEnd(simpler);
    },
  };
}

function playerThroughout(rolls: number[]): Question {
  const code: Question["code"] = ({ construct, forEach }) => [
    `i = ${construct("Igralec")}`,
    forEach(rolls, ["met"], "[i.korak(met), i.polje()][1]"),
  ];
  return everyMove(rolls, { code, answer: numbers(fieldsAlong(rolls, 1).slice(1).flat()) }, playerAtEnd);
}

function gameAtEnd(rolls: number[], players: number): Question {
  return {
    code: ({ construct }) => [
      `g = ${construct("Igra", players)}`,
      ...rolls.map((roll) => `g.korak(${roll})`),
      "g.polja()",
    ],
    answer: numbers(fieldsAlong(rolls, players)[rolls.length]),
    *smaller() {
      for (let seat = 0; players > 1 && seat < players; seat++) {
        const others = rolls.filter((_, at) => at % players !== seat);
        yield gameAtEnd(others, players - 1);
      }
      for (let at = 0; at + players < rolls.length; at += players)
        yield gameAtEnd(rolls.toSpliced(at, players), players);
      for (const simpler of simplerRolls(rolls)) yield gameAtEnd(simpler, players);
    },
  };
}

/** From each player's own rolls, of which all have as many. */
function gameThroughout(seats: number[][]): Question {
  const rolls = seats[0].flatMap((_, round) => seats.map((own) => own[round]));
  const code: Question["code"] = ({ construct, forEach, copyOf }) => [
    `g = ${construct("Igra", seats.length)}`,
    forEach(rolls, ["met"], `[g.korak(met), ${copyOf("g.polja()")}][1]`),
  ];
  const answer = numbers(fieldsAlong(rolls, seats.length).slice(1));
  return everyMove(rolls, { code, answer }, (fewer) => gameAtEnd(fewer, seats.length));
}

export interface RaceQuestions {
  /** With an expression for the empty hand. */
  korak(hand: string): Question[];
  Igralec(): Question[];
  Igra(): Question[];
}

let fixedGames: Step[][] | undefined;

export function raceQuestions({ seed, cases }: QuestionOptions): RaceQuestions {
  fixedGames ??= games(FIXED_GAMES, GAME_LENGTH, 0);
  const drawn = games(Math.ceil(cases / 10), GAME_LENGTH, seed);
  const rolls = [
    [...SHORTEST_GAME, ...new Array(GAME_LENGTH - SHORTEST_GAME.length).fill(1)],
    ...[...fixedGames, ...drawn].map((steps) => steps.map(([, roll]) => roll)),
  ];
  const tables: number[][][] = [];
  for (let at = 0; at < rolls.length; at += tables[tables.length - 1].length)
    tables.push(rolls.slice(at, at + [2, 3, 1, 4][tables.length % 4]));
  return {
    korak: (hand) => [...audits(), ...drawn].map((steps) => everyStep(steps, hand)),
    Igralec: () => [playerAtEnd([]), ...rolls.map(playerThroughout)],
    Igra: () => [gameAtEnd([], 2), ...tables.map(gameThroughout)],
  };
}

/** Nothing in it but zeros, and names beside them. */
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
