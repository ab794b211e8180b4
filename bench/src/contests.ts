import { join } from "node:path";
import { generousTrack, raceWorkload } from "@korak/harness";
import { type ArrowPattern, type BuiltInBoardName, builtInBoard, CHOICES } from "@korak/library";
import {
  ALL_THREADS,
  apart,
  bareNode,
  commandOn,
  DEFAULTS,
  type Entrant,
  inC,
  inPython,
  kernelOn,
  ONE_THREAD,
  REFERENCE,
  succeeds,
} from "./entrants.ts";
import { arrowFile, classFolder, type Input, type RaceFiles, raceFiles, startsFile } from "./inputs.ts";
import { ROOT } from "./paths.ts";

const TEXT_PATTERNS = CHOICES.pattern.filter((it) => it !== "rivers");

/** One workload, and the programs that run it. */
export interface Row {
  name: string;
  entrants: Entrant[];
}

/** One table of docs/performance.md. */
export interface Contest {
  name: string;
  /** From start to exit, or the hot loop alone. */
  timing: "command" | "kernel";
  rows: Row[];
  /** Whose time is divided by whose. One thread against one thread comes first. */
  ratios: [of: string, over: string][];
  /** What is given beside the ratios. The default is the time. */
  shows?: ("time" | "peak")[];
  /** More rounds for jobs so short that they are cheap and noisy. */
  repeats?: number;
  /** It runs only when this word of its name is given. */
  onRequest?: string;
}

const SIDE = 4096;
const TENTH_SIDE = Math.round(SIDE / Math.sqrt(10));
const ENGINES = [REFERENCE, ONE_THREAD, ALL_THREADS];
/** The search has no use for more threads. */
const SEARCHERS = [REFERENCE, ONE_THREAD];
const [reference, one, all] = ENGINES.map(({ name }) => name);
export const AGAINST_C: Contest["ratios"] = [
  ["C", one],
  ["C", all],
];

export const row = (name: string, ...entrants: Entrant[]): Row => ({ name, entrants });
export const builtIn = (name: BuiltInBoardName) => raceFiles(name, () => builtInBoard(name).toJSON());
const random = (...recipe: [fields: number, skills: number, seed: number]) =>
  raceFiles(`race-${recipe.join("-")}`, () => raceWorkload(...recipe));
const generous = (size: number, skills: number) =>
  raceFiles(`generous-${size}-${skills}`, () => generousTrack(size, skills));
export const bicikljanje = builtIn("bicikljanje");

const analyses = (board: Input) => ENGINES.map((setup) => kernelOn(setup, "analyze", board));
export const simulations = ({ json }: RaceFiles, games: number) =>
  ENGINES.map((setup) => kernelOn(setup, "simulate", json, { games }));
const searches = ({ json }: RaceFiles) => SEARCHERS.map((setup) => kernelOn(setup, "shortest", json));
const searchCommand = ({ json }: RaceFiles, setup = ONE_THREAD) => commandOn(setup, "race", "shortest", json);

function checking(name: string, flag: string, subject: string | Input): Entrant {
  return {
    ...apart(name, commandOn(DEFAULTS, "check", "--seed", 1, flag, subject)),
    known: { ok: true },
    missing: () => (succeeds("python3", "--version") ? undefined : "python3 is not on the PATH"),
  };
}

function hugeRow(pattern: ArrowPattern, width: number, height: number): Row {
  const board = arrowFile(pattern, width, height);
  const entrants = [REFERENCE, ALL_THREADS].map((setup) => commandOn(setup, "arrows", "analyze", board));
  return row(`${height === 1 ? "one row" : "square"}, ${pattern}`, ...entrants);
}

export const CONTESTS: Contest[] = [
  {
    name: "Arrows command",
    timing: "command",
    ratios: AGAINST_C,
    shows: ["time", "peak"],
    rows: TEXT_PATTERNS.map((pattern) => {
      const board = arrowFile(pattern, SIDE);
      return row(
        pattern,
        inC("arrows", board),
        ...ENGINES.map((it) => commandOn(it, "arrows", "analyze", board)),
      );
    }),
  },
  {
    name: "Arrows kernel",
    timing: "kernel",
    ratios: [
      ["C", one],
      ["SciPy", one],
      ["C", all],
    ],
    rows: TEXT_PATTERNS.map((pattern) => {
      const board = arrowFile(pattern, SIDE);
      const sciPy = inPython("SciPy", "scipy", "components.py", board);
      return row(pattern, inC("arrows", board), sciPy, ...analyses(board));
    }),
  },
  {
    name: "Elimination command",
    timing: "command",
    ratios: [["play", "analyze"]],
    shows: [],
    rows: [
      row(
        "100,000 players on short",
        apart("analyze", commandOn(DEFAULTS, "arrows", "analyze", arrowFile("short", SIDE))),
        apart(
          "play",
          commandOn(DEFAULTS, "arrows", "play", arrowFile("short", SIDE), "--starts", startsFile(1e5, SIDE)),
        ),
      ),
    ],
  },
  {
    name: "Huge boards",
    onRequest: "huge",
    timing: "command",
    ratios: [],
    shows: ["time", "peak"],
    rows: [
      ...TEXT_PATTERNS.map((pattern) => hugeRow(pattern, 16_384, 16_384)),
      hugeRow("short", 2 ** 28, 1),
      hugeRow("far", 2 ** 28, 1),
    ],
  },
  {
    name: "Shortest command",
    timing: "command",
    ratios: [["C", one]],
    rows: [
      row(
        "race 80 8 1",
        inC("shortest", random(80, 8, 1).flat),
        ...SEARCHERS.map((setup) => searchCommand(random(80, 8, 1), setup)),
      ),
      row("race 400 6 4", searchCommand(random(400, 6, 4))),
      row("race 1000 4 7", searchCommand(random(1000, 4, 7))),
      row("race 250 10 5", searchCommand(random(250, 10, 5))),
    ],
  },
  {
    name: "Shortest kernel",
    timing: "kernel",
    ratios: [[reference, one]],
    rows: [
      row("race 1000 4 7", ...searches(random(1000, 4, 7))),
      row("20 skills", ...searches(generous(200, 20))),
      row("100,000 fields", ...searches(generous(100_000, 1))),
    ],
  },
  {
    name: "Odd shapes",
    timing: "kernel",
    ratios: [[reference, one]],
    shows: [],
    rows: [
      row("simulation with 20 skills", ...simulations(generous(200, 20), 20_000)),
      row("simulation on 100,000 fields", ...simulations(generous(100_000, 4), 200)),
      ...(["short", "snake"] as const).flatMap((pattern) => [
        row(`one column, ${pattern}`, ...analyses(arrowFile(pattern, 1, SIDE ** 2))),
        row(`one row, ${pattern}`, ...analyses(arrowFile(pattern, SIDE ** 2, 1))),
      ]),
    ],
  },
  {
    name: "Scaling",
    timing: "kernel",
    ratios: [["Tenfold", "Small"]],
    shows: [],
    rows: [
      ...TEXT_PATTERNS.map((pattern) =>
        row(
          `cells, ${pattern}`,
          apart("Small", kernelOn(ALL_THREADS, "analyze", arrowFile(pattern, TENTH_SIDE))),
          apart("Tenfold", kernelOn(ALL_THREADS, "analyze", arrowFile(pattern, SIDE))),
        ),
      ),
      row(
        "games",
        apart("Small", kernelOn(ALL_THREADS, "simulate", bicikljanje.json, { games: 1e5 })),
        apart("Tenfold", kernelOn(ALL_THREADS, "simulate", bicikljanje.json, { games: 1e6 })),
      ),
    ],
  },
  {
    name: "Grading",
    timing: "command",
    ratios: [["30 files", "One program"]],
    rows: [
      row(
        "every name, in Python",
        checking("One program", "--with", `python3 "${join(ROOT, "examples/implementation.py")}"`),
        checking("30 files", "--exercise", classFolder(30)),
      ),
    ],
  },
  {
    name: "Tiny jobs",
    timing: "command",
    ratios: [],
    repeats: 6,
    rows: [
      row(
        "start to exit",
        bareNode,
        apart("kangaroo N3", commandOn(DEFAULTS, "kangaroo", "N3")),
        apart("a 3×3 board", commandOn(DEFAULTS, "arrows", "analyze", arrowFile("short", 3))),
        apart("1,000 games", commandOn(DEFAULTS, "race", "simulate", "--seed", 1)),
      ),
    ],
  },
];
