import { ALPHABETS, type Cell } from "@korak/core-ts";
import * as sl from "@korak/library/sl";
import { type ArrowInput, edge, randomGames, smaller } from "../cases/arrows.ts";
import { sample } from "../cases/shrink.ts";
import { BOARDS, FAR_BOARDS, FAR_GAMES, GAMES, LONG_BOARDS, LONG_WAY_IN } from "./arrow-boards.ts";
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
  /** Korak's own rules in full, and not only what the exercise states. */
  strict: boolean;
}

/** What a name takes after the board, and its right answer. */
interface Rule {
  takes: "nothing" | "a cell" | "any place" | "starts" | "a test";
  answer(plosca: string[][], starts: Cell[], strict: boolean): RightAnswer;
  /** The exercise asks for it only on paths that leave the board. */
  onlyIfLeaving?: true;
}

const ofBoard = (answer: (plosca: string[][]) => RightAnswer): Rule => ({ takes: "nothing", answer });
const ofCell = (answer: (...args: [string[][], ...Cell]) => RightAnswer): Rule => ({
  takes: "a cell",
  answer: (plosca, [cell]) => answer(plosca, ...cell),
});

const game = (asNumber: boolean): Rule => ({
  takes: "starts",
  answer(plosca, starts, strict) {
    const left = [...sl.igra(plosca, starts)];
    return survivors(left, { asNumber, nobody: !strict && winnerFallsToo(plosca, starts, left) });
  },
});

/** Whether the winner would fall off too if the last round were played out, as the exercise's own solution does. */
function winnerFallsToo(plosca: string[][], starts: Cell[], [winner, ...others]: number[]): boolean {
  if (others.length > 0 || starts.length === 1 || sl.ciklicno(plosca, ...starts[winner])) return false;
  const at = new Map(starts.entries());
  while (at.size > 1) {
    for (const [player, cell] of at) {
      const to = sl.premakni(plosca, ...cell);
      for (const [other, [x, y]] of at) if (x === to[0] && y === to[1]) at.delete(other);
      if (sl.na_plosci(plosca, ...to)) at.set(player, to);
      else at.delete(player);
    }
  }
  return at.size === 0;
}

/** The test that `izberi` gets. It catches swapped x and y, and calls nothing of the student's. */
const TEST = 'plosca[y][x][0] != "Z"';

export const RULES: Record<ArrowName, Rule> = {
  visina: ofBoard((plosca) => number(sl.visina(plosca))),
  sirina: ofBoard((plosca) => number(sl.sirina(plosca))),
  polj: ofBoard((plosca) => number(sl.polj(plosca))),
  na_plosci: { ...ofCell((...args) => truth(sl.na_plosci(...args))), takes: "any place" },
  preberi: ofCell((...args) => pair(sl.preberi(...args))),
  premakni: ofCell((...args) => pair(sl.premakni(...args))),
  dolzina_poti: { ...ofCell((...args) => number(sl.dolzina_poti(...args))), onlyIfLeaving: true },
  pot: { ...ofCell((...args) => path([...sl.pot(...args)])), onlyIfLeaving: true },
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
  igra: game(true),
};

const cellsOf = ({ rows }: ArrowInput) => rows.flatMap((row, y) => row.map((_, x): Cell => [x, y]));
const at = (input: ArrowInput) => (cell: Cell) => ({ ...input, starts: [cell] });

const AROUND = [0, 1, -1, 2, 3, -2].flatMap((y) => [0, 1, -1, 2, 3, -2].map((x): Cell => [x, y]));
const MOST_CELLS_ASKED = 9;

function fixedInputs({ takes }: Rule): ArrowInput[] {
  if (takes === "starts") return GAMES;
  if (takes === "any place") return ["E1", "E1 E1", "E1 / E1"].flatMap((text) => AROUND.map(at(edge(text))));
  if (takes !== "a cell") return [...BOARDS, ...LONG_BOARDS];
  const asked = (input: ArrowInput) => {
    const cells = cellsOf(input);
    return cells.length > MOST_CELLS_ASKED ? [...cells.slice(0, 3), ...cells.slice(-2)] : cells;
  };
  return [...BOARDS.flatMap((input) => asked(input).map(at(input))), ...LONG_BOARDS, LONG_WAY_IN];
}

/** Each board has its players. A function of one cell gets the first. */
function randomInputs({ seed, cases, strict }: QuestionOptions): ArrowInput[] {
  const drawn = sample(randomGames(6, 6), seed, cases);
  // Distances of 0 would end most paths at once.
  return drawn.map((input, index) => (strict && index % 5 === 0 ? input : usual(input)));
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

const SHORTEST_RUN = 8;

/** A long run of one arrow is written with its count, so that the call stays readable. */
function rowCode(row: string[], syntax: Syntax): string {
  const items: string[] = [];
  for (let from = 0, to = 0; from < row.length; from = to) {
    while (row[to] === row[from]) to++;
    if (to - from >= SHORTEST_RUN) items.push(syntax.repeated(quoted(row[from]), to - from));
    else items.push(...row.slice(from, to).map(quoted));
  }
  return list(items);
}

function beyondExercise(rule: Rule, plosca: string[][], { rows, starts }: ArrowInput): string | undefined {
  if (rows.some((row) => row.some(([, distance]) => distance === 0))) return "with a distance of 0";
  if (new Set(starts.map(String)).size < starts.length) return "with a shared start";
  return rule.onlyIfLeaving && sl.ciklicno(plosca, ...starts[0]) ? "on a path that never leaves" : undefined;
}

/** All names share each board, so that `korak/sl` reads it only once. */
const boards = new WeakMap<ArrowInput["rows"], string[][]>();

function ploscaOf(rows: ArrowInput["rows"]): string[][] {
  const plosca =
    boards.get(rows) ?? rows.map((row) => row.map(([to, distance]) => ALPHABETS.sl[to] + distance));
  boards.set(rows, plosca);
  return plosca;
}

/** One way to ask about a name. */
interface Asking {
  name: ArrowName;
  rule: Rule;
  strict: boolean;
  /** Whether it may go beyond the exercise. */
  mayGoBeyond: boolean;
  /** For `igra`: games with a winner, games that never end, or both. */
  games: "won" | "endless" | "all";
}

/** None if this input is not for such asking. */
function questionOf(asking: Asking, input: ArrowInput): Question[] {
  const { name, rule } = asking;
  const { rows, starts } = input;
  if (starts.length === 0 && rule.takes !== "nothing" && rule.takes !== "a test") return [];
  const plosca = ploscaOf(rows);
  const beyond = beyondExercise(rule, plosca, input);
  if (beyond && !asking.mayGoBeyond) return [];
  const unwanted = asking.games === "won" ? "endless" : asking.games === "endless" ? "won" : undefined;
  if (rule.takes === "starts" && unwanted === (sl.igra(plosca, starts).size > 1 ? "endless" : "won"))
    return [];
  return [
    {
      code(syntax) {
        const board = list(plosca.map((row) => rowCode(row, syntax)));
        return [`${name}(${[board, ...argumentsOf(rule, starts, syntax)].join(", ")})`];
      },
      answer: rule.answer(plosca, starts, asking.strict),
      *smaller() {
        // A mistake that shows within the exercise is shown there.
        for (const simpler of smaller(input))
          yield* questionOf({ ...asking, mayGoBeyond: Boolean(beyond) }, simpler);
      },
      cells: rows.length * rows[0].length,
      beyond,
    },
  ];
}

/** The names that follow a single path. One that follows every cell's would take too long on a far one. */
const WALKERS: ArrowName[] = ["dolzina_poti", "pot", "ciklicno", "vrnljivo", "dolzina_cikla"];

export function arrowQuestions(options: QuestionOptions) {
  const { strict } = options;
  const random = randomInputs(options);
  const askingOf = (name: ArrowName): Asking => ({
    name,
    rule: RULES[name],
    strict,
    mayGoBeyond: strict,
    games: "won",
  });
  const forSets: Asking = { ...askingOf("igra"), rule: game(false), games: "all" };

  function questionsOn(inputs: ArrowInput[], asking: Asking): Question[] {
    const { takes } = asking.rule;
    const players = takes === "starts" ? Infinity : takes === "a cell" || takes === "any place" ? 1 : 0;
    return inputs
      .flatMap(({ rows, starts }) => questionOf(asking, { rows, starts: starts.slice(0, players) }))
      .sort(
        (a, b) => Number(Boolean(a.beyond)) - Number(Boolean(b.beyond)) || (a.cells ?? 0) - (b.cells ?? 0),
      );
  }

  // The fixed ones come first, so that the seed changes neither what they find nor how far a slow file gets in them.
  const fixedThenRandom = (asking: Asking) =>
    [fixedInputs(asking.rule), random].flatMap((inputs) => questionsOn(inputs, asking));

  return {
    /** For `igra`, only games that end. */
    usual: (name: ArrowName) => fixedThenRandom(askingOf(name)),
    far: (name: ArrowName) =>
      questionsOn(name === "igra" ? FAR_GAMES : WALKERS.includes(name) ? FAR_BOARDS : [], askingOf(name)),
    /** With a set for the answer: the fixed games, and the random ones that `usual` leaves out. */
    survivorSets: () => [
      ...questionsOn(GAMES, forSets),
      ...questionsOn(random, { ...forSets, games: "endless" }),
    ],
    /** Of those, a small one that is won, and one that never ends. */
    firstGames: () =>
      [edge("E1 W1", [0, 0], [1, 0]), edge("E1 W1 E1 W1", [0, 0], [2, 0])].flatMap((it) =>
        questionOf(forSets, it),
      ),
  };
}
