import { builtInBoard } from "@korak/library";
import { AGAINST_C, bicikljanje, builtIn, type Contest, type Row, row, simulations } from "./contests.ts";
import {
  ALL_THREADS,
  apart,
  commandOn,
  DEFAULTS,
  type Entrant,
  inC,
  kernelOn,
  ONE_THREAD,
} from "./entrants.ts";
import { type RaceFiles, raceFiles } from "./inputs.ts";

const chutes = builtIn("chutes-and-ladders");
const chutesAgain = raceFiles("chutes-again", () =>
  builtInBoard("chutes-and-ladders")
    .withRules({ againOn: [6] })
    .toJSON(),
);

/** Programs that play whole games are compared by their mean rounds. */
const gooseInC = (players: number, games: number): Entrant => ({
  ...inC("goose", players, games),
  answerOf: (printed) => ({ mean: JSON.parse(printed).rounds, games }),
});
const inRounds = (entrant: Entrant): Entrant => ({
  ...entrant,
  isNew: true,
  answerOf(printed) {
    const { rounds, seed } = JSON.parse(printed);
    return { mean: rounds.mean, stdDev: rounds.stdDev, ...(seed && { seed }) };
  },
});

function gamesRow(name: string, files: RaceFiles, games: number): Row {
  return row(name, inC("simulate", files.flat, games), ...simulations(files, games));
}

export const RACE_CONTESTS: Contest[] = [
  {
    name: "Simulation command",
    timing: "command",
    ratios: AGAINST_C,
    rows: [
      row(
        "Bicikljanje, 2,000,000 games",
        inC("simulate", bicikljanje.flat, 2e6),
        ...[ONE_THREAD, ALL_THREADS].map((it) =>
          commandOn(it, "race", "simulate", "--games", 2e6, "--seed", 1),
        ),
      ),
      row(
        "Goose, 4 players, 10,000,000 games",
        gooseInC(4, 1e7),
        ...[ONE_THREAD, ALL_THREADS].map((it) =>
          inRounds(commandOn(it, "race", "simulate", "goose", "--players", 4, "--games", 1e7, "--seed", 1)),
        ),
      ),
    ],
  },
  {
    name: "Simulation kernel",
    timing: "kernel",
    ratios: AGAINST_C,
    rows: [
      gamesRow("Bicikljanje, 200,000 games", bicikljanje, 200_000),
      gamesRow("Chutes and Ladders, 1,000,000 games", chutes, 1e6),
    ],
  },
  {
    name: "Turn rules, kernel",
    timing: "kernel",
    ratios: [["Again on 6", "Plain"]],
    rows: [
      row(
        "Chutes and Ladders, the same 196 million rolls",
        ...Object.entries({ Plain: chutes, "Again on 6": chutesAgain }).map(
          ([name, { json }]): Entrant => ({
            ...kernelOn({ ...ONE_THREAD, name }, "simulate", json, { games: 5e6 }),
            isNew: true,
            answerOf(printed) {
              const { histogram, kernelMs, warmMs } = JSON.parse(printed);
              return { histogram, kernelMs, warmMs };
            },
          }),
        ),
      ),
    ],
  },
  {
    name: "Exact odds command",
    timing: "command",
    ratios: [["C", "Korak"]],
    shows: ["time", "peak"],
    rows: [
      row(
        "Goose, 3 players; C plays 20,000,000 games",
        gooseInC(3, 2e7),
        inRounds(commandOn(DEFAULTS, "race", "solve", "goose", "--players", 3)),
      ),
    ],
  },
  {
    name: "Edits command",
    timing: "command",
    ratios: [["whatif", "solve"]],
    repeats: 3,
    rows: [
      row(
        "Chutes and Ladders",
        ...["solve", "whatif"].map((name) => ({
          ...apart(name, commandOn(DEFAULTS, "race", name, "chutes-and-ladders")),
          isNew: true,
        })),
      ),
    ],
  },
  {
    name: "Variants kernel",
    timing: "kernel",
    ratios: [
      ["solveRace", "Edits"],
      ["solveRace", "Boards"],
    ],
    rows: [
      row(
        "2,000 exact means of Chutes and Ladders",
        { ...kernelOn({ name: "solveRace" }, "solveEach", chutes.json), isBaseline: true },
        { ...kernelOn({ name: "Edits" }, "sweep", chutes.json), isNew: true },
        { ...kernelOn({ name: "Boards" }, "sweepBoards", chutes.json), isNew: true },
      ),
    ],
  },
];
