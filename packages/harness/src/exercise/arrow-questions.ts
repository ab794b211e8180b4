import { ALPHABETS, type Cell } from "@korak/core-ts";
import * as sl from "@korak/library/sl";
import {
  type ArrowInput,
  EDGE_BOARDS,
  EDGE_GAMES,
  EXERCISE,
  edge,
  randomGames,
  ring,
  smaller,
} from "../cases/arrows.ts";
import { sample } from "../cases/shrink.ts";
import { list, quoted, type Syntax } from "./languages.ts";
import type { ArrowName } from "./names.ts";
import {
  cellSet,
  number,
  pair,
  path,
  type Question,
  type RightAnswer,
  survivors,
  truth,
} from "./question.ts";

export interface QuestionOptions {
  seed: number;
  cases: number;
  /** Leaves out distances of 0 and shared starts. */
  lenient: boolean;
}

/** What a name takes after the board, and its right answer; undefined where the exercise does not ask. */
interface Rule {
  takes: "nothing" | "a cell" | "any place" | "starts" | "a test";
  answer(plosca: string[][], starts: Cell[]): RightAnswer | undefined;
}

const ofBoard = (answer: (plosca: string[][]) => RightAnswer): Rule => ({ takes: "nothing", answer });
const ofCell = (answer: (...args: [string[][], ...Cell]) => RightAnswer | undefined): Rule => ({
  takes: "a cell",
  answer: (plosca, [cell]) => answer(plosca, ...cell),
});

/** The test that `izberi` gets. It catches swapped x and y, and calls nothing of the student's. */
const TEST = 'plosca[y][x][0] != "Z"';

export const RULES: Record<ArrowName, Rule> = {
  visina: ofBoard((plosca) => number(sl.visina(plosca))),
  sirina: ofBoard((plosca) => number(sl.sirina(plosca))),
  polj: ofBoard((plosca) => number(sl.polj(plosca))),
  na_plosci: { ...ofCell((...args) => truth(sl.na_plosci(...args))), takes: "any place" },
  preberi: ofCell((...args) => pair(sl.preberi(...args))),
  premakni: ofCell((...args) => pair(sl.premakni(...args))),
  dolzina_poti: ofCell((...args) => (sl.ciklicno(...args) ? undefined : number(sl.dolzina_poti(...args)))),
  pot: ofCell((...args) => (sl.ciklicno(...args) ? undefined : path([...sl.pot(...args)]))),
  ciklicno: ofCell((...args) => truth(sl.ciklicno(...args))),
  ciklicna: ofBoard((plosca) => cellSet(sl.ciklicna(plosca))),
  vrnljivo: ofCell((...args) => truth(sl.vrnljivo(...args))),
  vrnljiva: ofBoard((plosca) => cellSet(sl.vrnljiva(plosca))),
  varno: ofCell((...args) => truth(sl.varno(...args))),
  varna: ofBoard((plosca) => cellSet(sl.varna(plosca))),
  izberi: {
    ...ofBoard((plosca) => cellSet(sl.izberi(plosca, (_, x, y) => plosca[y][x][0] !== "Z"))),
    takes: "a test",
  },
  dolzina_cikla: ofCell((...args) => number(sl.dolzina_cikla(...args))),
  veckratnik_ciklov: ofBoard((plosca) => number(Number(sl.veckratnik_ciklov(plosca)))),
  igra: { takes: "starts", answer: (plosca, starts) => survivors([...sl.igra(plosca, starts)]) },
};

const TINY = ["E1", "W1", "N1", "S1", "E1 W1", "S1 / N1", "W1 W1", "S1 / S1", "N1 / N1"];
const SMALL = [
  "E1 E0",
  "N1 E1 / W1 S1",
  "E1 S1 / N1 W1",
  "E1 E1 W1",
  "E1 W1 E1 W1",
  "E1 W1 E1 E1 W2",
  "S2 W1 E1 / N1 E1 S1 / N1 N1 W1",
  "S2 W12 S1 / E2 E1 N2 / N1 S1345 N1",
  `${ring(4)} ${ring(6)} ${ring(5)}`,
];
/** They catch a program that gives up after 100 moves. Longer paths would overflow a right recursive one. */
const LONG = [`${"E1 ".repeat(104)}E1`, ring(105), `${"E1 ".repeat(104)}W1`];

const GAMES = [
  ...EDGE_GAMES,
  edge("W1 W1 E1", [0, 0], [1, 0], [2, 0]),
  edge("E1 E1 E1", [1, 0], [0, 0], [2, 0]),
  edge("E10 E1 E1", [0, 0], [2, 0]),
  edge(EXERCISE, [2, 2], [0, 2], [2, 0]),
  edge(LONG[0], [2, 0], [0, 0]),
  edge(LONG[2], [104, 0], [0, 0]),
];

const cellsOf = ({ rows }: ArrowInput) => rows.flatMap((row, y) => row.map((_, x): Cell => [x, y]));
const at = (input: ArrowInput) => (cell: Cell) => ({ ...input, starts: [cell] });

function edgesFor({ takes }: Rule): ArrowInput[] {
  if (takes === "starts") return GAMES;
  const [small, long] = [[...TINY, ...EDGE_BOARDS, ...SMALL], LONG].map((texts) =>
    texts.map((text) => edge(text)),
  );
  if (takes === "a cell") {
    return [
      ...small.flatMap((input) => cellsOf(input).slice(0, 9).map(at(input))),
      ...long.map((input) => at(input)([0, 0])),
    ];
  }
  if (takes !== "any place") return [...small, ...long];
  const around = [0, 1, -1, 2, 3].flatMap((y) => [0, 1, -1, 2, 3].map((x): Cell => [x, y]));
  return ["E1", "E1 E1", "E1 / E1"].flatMap((text) => around.map(at(edge(text))));
}

/** Each board has its players. A function of one cell gets the first. */
function randomInputs({ seed, cases }: QuestionOptions): ArrowInput[] {
  const drawn = sample(randomGames(6, 6), seed, cases);
  // Distances of 0 would end most paths at once.
  return drawn.map((input, index) => (index % 5 === 0 ? input : usual(input)));
}

function usual({ rows, starts }: ArrowInput): ArrowInput {
  return {
    rows: rows.map((row) => row.map(([direction, distance]) => [direction, distance || 1])),
    starts: [...new Map(starts.map((cell) => [String(cell), cell])).values()],
  };
}

function argumentsOf({ takes }: Rule, starts: Cell[], syntax: Syntax): unknown[] {
  if (takes === "nothing") return [];
  if (takes === "a test") return [syntax.cellTest(TEST)];
  return takes === "starts" ? [list(starts.map(syntax.tuple))] : starts[0];
}

function questionOf(name: ArrowName, input: ArrowInput, lenient: boolean): Question[] {
  const { rows, starts } = input;
  const rule = RULES[name];
  if (starts.length === 0 && rule.takes !== "nothing" && rule.takes !== "a test") return [];
  const isUnusual =
    rows.flat().some(([, distance]) => distance === 0) || new Set(starts.map(String)).size < starts.length;
  if (isUnusual && lenient) return [];
  const plosca = rows.map((row) => row.map(([direction, distance]) => ALPHABETS.sl[direction] + distance));
  const answer = rule.answer(plosca, starts);
  if (!answer) return [];
  const board = list(plosca.map((row) => list(row.map(quoted))));
  return [
    {
      code: (syntax) => [`${name}(${[board, ...argumentsOf(rule, starts, syntax)].join(", ")})`],
      answer,
      *smaller() {
        // A mistake that shows on a usual board is shown on one.
        for (const simpler of smaller(input)) yield* questionOf(name, simpler, !isUnusual);
      },
      cells: rows.length * rows[0].length,
      isEndless: name === "igra" && sl.igra(plosca, starts).size > 1,
      isUnusual,
    },
  ];
}

/** Gives a name's questions, the smallest boards first and the unusual ones last. */
export function arrowQuestions(options: QuestionOptions): (name: ArrowName) => Question[] {
  const random = randomInputs(options);
  return (name) => {
    const { takes } = RULES[name];
    const players = takes === "starts" ? Infinity : takes === "a cell" || takes === "any place" ? 1 : 0;
    const drawn = random.map(({ rows, starts }) => ({ rows, starts: starts.slice(0, players) }));
    return [...edgesFor(RULES[name]), ...drawn]
      .flatMap((input) => questionOf(name, input, options.lenient))
      .sort((a, b) => Number(a.isUnusual) - Number(b.isUnusual) || (a.cells ?? 0) - (b.cells ?? 0));
  };
}
