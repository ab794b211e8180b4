import { ARROW_PATTERNS, type ArrowPattern, type BuiltInBoardName, builtInBoard } from "@korak/core-ts";
import { raceWorkload } from "@korak/harness";
import {
  ALL_THREADS,
  bareNode,
  commandOn,
  type Entrant,
  inC,
  inSciPy,
  kernelOn,
  ONE_THREAD,
  REFERENCE,
  wholeCommand,
} from "./entrants.ts";
import { arrowFile, generousTrack, raceFiles, startsFile } from "./inputs.ts";

/** The time of one entrant over that of another, and where it should lie. */
export interface Target {
  of: string;
  over: string;
  atLeast?: number;
  atMost?: number;
  /** Divides the ratio, to compare times per cell or per game. */
  scale?: number;
}

export interface Contest {
  name: string;
  /** From start to exit, or the hot loop alone. */
  timing: "command" | "kernel";
  entrants: Entrant[];
  targets: Target[];
  /** More rounds for jobs so short that they are cheap and noisy. */
  repeats?: number;
}

const SIDE = 4096;
const ENGINES = [REFERENCE, ONE_THREAD, ALL_THREADS];
const [reference, one, all] = ENGINES.map(({ name }) => name);
const builtIn = (name: BuiltInBoardName) => raceFiles(name, () => builtInBoard(name).toJSON());
const random = (...recipe: [number, number, number]) =>
  raceFiles(`race-${recipe.join("-")}`, () => raceWorkload(...recipe));
const generous = (size: number, skills: number) =>
  raceFiles(`generous-${size}-${skills}`, () => generousTrack(size, skills));
const asking = (question: string, entrant: Entrant, name = question): Entrant => ({
  name,
  question,
  command: entrant.command,
});

function simulateKernel(board: BuiltInBoardName, games: number, timesC: number): Contest {
  const { json, flat } = builtIn(board);
  return {
    name: `simulate kernel ${board}`,
    timing: "kernel",
    entrants: [
      inC("simulate", flat, games),
      ...ENGINES.map((setup) => kernelOn(setup, "simulate", json, games)),
    ],
    targets: [
      { of: "C", over: one, atLeast: timesC },
      { of: reference, over: one, atLeast: 1 },
    ],
  };
}

const simulateCommand: Contest = {
  name: "simulate command bicikljanje",
  timing: "command",
  entrants: [
    inC("simulate", builtIn("bicikljanje").flat, 1e6),
    ...[ONE_THREAD, ALL_THREADS].map((setup) =>
      commandOn(setup, "race", "simulate", "--games", 1e6, "--seed", 1),
    ),
  ],
  targets: [
    { of: "C", over: one, atLeast: 6 },
    { of: "C", over: all, atLeast: 11 },
  ],
};

function arrowContests(pattern: ArrowPattern): Contest[] {
  const board = arrowFile(pattern, SIDE, SIDE);
  return [
    {
      name: `arrows command ${pattern}`,
      timing: "command",
      entrants: [
        inC("arrows", board),
        ...ENGINES.map((setup) => commandOn(setup, "arrows", "analyze", board)),
      ],
      targets: [{ of: "C", over: all, atLeast: { short: 1.5, far: 2.5, snake: 2 }[pattern] }],
    },
    {
      name: `arrows kernel ${pattern}`,
      timing: "kernel",
      entrants: [
        inC("arrows", board),
        inSciPy(board),
        ...ENGINES.map((setup) => kernelOn(setup, "analyze", board)),
      ],
      targets: [
        { of: reference, over: all, atLeast: 3 },
        { of: "SciPy", over: all, atLeast: 4 },
      ],
    },
  ];
}

const HARD_SEARCHES: [number, number, number][] = [
  [400, 6, 4],
  [1000, 4, 7],
  [250, 10, 5],
];
const hardName = (recipe: number[]) => `WASM, race ${recipe.join(" ")}`;

const shortestCommand: Contest = {
  name: "shortest command race 80 8 1",
  timing: "command",
  entrants: [
    inC("shortest", random(80, 8, 1).flat),
    ...[REFERENCE, ONE_THREAD].map((setup) => commandOn(setup, "race", "shortest", random(80, 8, 1).json)),
    ...HARD_SEARCHES.map((recipe) =>
      asking(hardName(recipe), commandOn(ONE_THREAD, "race", "shortest", random(...recipe).json)),
    ),
  ],
  targets: [
    { of: "C", over: one, atLeast: 30 },
    ...HARD_SEARCHES.map((recipe) => ({ of: "C", over: hardName(recipe), atLeast: 1 })),
  ],
};

function againstReference(
  name: string,
  atLeast: number,
  ...job: Parameters<typeof kernelOn> extends [unknown, ...infer Rest] ? Rest : never
): Contest {
  const setups = job[0] === "shortest" ? [REFERENCE, ONE_THREAD] : ENGINES;
  return {
    name,
    timing: "kernel",
    entrants: setups.map((setup) => kernelOn(setup, ...job)),
    targets: setups.slice(1).map((setup) => ({ of: reference, over: setup.name, atLeast })),
  };
}

const TINY_JOBS = [
  wholeCommand("kangaroo N3", "kangaroo", "N3"),
  wholeCommand("a 3×3 board", "arrows", "analyze", arrowFile("short", 3, 3)),
  wholeCommand("1,000 games", "race", "simulate"),
];

const tiny: Contest = {
  name: "tiny jobs",
  timing: "command",
  repeats: 6,
  entrants: [bareNode, ...TINY_JOBS.map((job) => asking(job.name, job))],
  targets: TINY_JOBS.map(({ name }) => ({ of: name, over: bareNode.name, atMost: 2.5 })),
};

function tenfold(name: string, small: Entrant, large: Entrant): Contest {
  return {
    name: `scaling ${name}`,
    timing: "kernel",
    entrants: [asking("1×", small), asking("10×", large)],
    targets: [{ of: "10×", over: "1×", scale: 10, atMost: 1.5 }],
  };
}

const shortBoard = arrowFile("short", SIDE, SIDE);
const elimination: Contest = {
  name: "elimination",
  timing: "command",
  entrants: [
    asking("analyze", wholeCommand("", "arrows", "analyze", shortBoard)),
    asking(
      "100,000 players",
      wholeCommand("", "arrows", "play", shortBoard, "--starts", startsFile(100_000, SIDE)),
    ),
  ],
  targets: [{ of: "100,000 players", over: "analyze", atMost: 2 }],
};

const TENTH_SIDE = Math.round(SIDE / Math.sqrt(10));
const analysisOf = (pattern: ArrowPattern, side: number) =>
  kernelOn(ALL_THREADS, "analyze", arrowFile(pattern, side, side));
const gamesOf = (games: number) => kernelOn(ALL_THREADS, "simulate", builtIn("bicikljanje").json, games);

export const CONTESTS: Contest[] = [
  simulateCommand,
  simulateKernel("bicikljanje", 50_000, 4),
  simulateKernel("chutes-and-ladders", 1_000_000, 6),
  ...ARROW_PATTERNS.flatMap(arrowContests),
  shortestCommand,
  againstReference("shortest kernel race 1000 4 7", 3, "shortest", random(1000, 4, 7).json),
  tiny,
  elimination,
  againstReference("cliff simulate 20 skills", 1, "simulate", generous(200, 20).json, 20_000),
  againstReference("cliff shortest 20 skills", 1, "shortest", generous(200, 20).json),
  againstReference("cliff simulate 100,000 fields", 1, "simulate", generous(100_000, 4).json, 200),
  againstReference("cliff shortest 100,000 fields", 1, "shortest", generous(100_000, 1).json),
  ...(["short", "snake"] as const).flatMap((pattern) => [
    againstReference(`cliff arrows 1×N ${pattern}`, 1, "analyze", arrowFile(pattern, 1, SIDE ** 2)),
    againstReference(`cliff arrows N×1 ${pattern}`, 1, "analyze", arrowFile(pattern, SIDE ** 2, 1)),
  ]),
  ...ARROW_PATTERNS.map((pattern) =>
    tenfold(`cells ${pattern}`, analysisOf(pattern, TENTH_SIDE), analysisOf(pattern, SIDE)),
  ),
  tenfold("games", gamesOf(100_000), gamesOf(1_000_000)),
];

/** Only on request, as the files take 7 GB. */
export const HUGE_CONTESTS: Contest[] = (
  [
    ["short", 16_384, 16_384],
    ["far", 16_384, 16_384],
    ["snake", 16_384, 16_384],
    ["short", 2 ** 28, 1],
    ["far", 2 ** 28, 1],
  ] as const
).map(([pattern, width, height]) => ({
  name: `huge ${pattern} ${width}×${height}`,
  timing: "command",
  entrants: [REFERENCE, ALL_THREADS].map((setup) =>
    commandOn(setup, "arrows", "analyze", arrowFile(pattern, width, height)),
  ),
  targets: [{ of: reference, over: all, atLeast: 1 }],
}));
