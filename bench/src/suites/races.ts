import { join } from "node:path";
import { generousTrack, raceWorkload } from "@korak/harness";
import { type BuiltInBoardName, builtInBoard } from "@korak/library";
import { inC } from "../baselines.ts";
import { type Input, type RaceFiles, raceFiles } from "../inputs.ts";
import { mixedBoard } from "../mixed-board.ts";
import { BENCH } from "../paths.ts";
import { ALL_THREADS, ENGINES, KORAK, ONE_THREAD, REFERENCE, setup, THREADS } from "../setups.ts";
import { commands, kernels, type Program, row, type Suite, separate } from "../suite.ts";

export const builtIn = (name: BuiltInBoardName) => raceFiles(name, () => builtInBoard(name).toJSON());
export const [bicikljanje, chutes] = [builtIn("bicikljanje"), builtIn("chutes-and-ladders")];
const AGAIN_ON_SIX = builtInBoard("chutes-and-ladders").withRules({ againOn: [6] });
const again = raceFiles("chutes-again", () => AGAIN_ON_SIX.toJSON());
export const random = (...recipe: [fields: number, skills: number, seed: number]) =>
  raceFiles(`random-${recipe.join("-")}`, () => raceWorkload(...recipe));
const generous = (size: number, skills: number) =>
  raceFiles(`generous-${size}-${skills}`, () => generousTrack(size, skills));
const castle = async () => join(BENCH, "boards/castle.yaml");
/** The mean rolls of a game, so that each board is timed on as many rolls. The mixed boards have 1 to 6 players. */
const CASTLE_ROLLS = 51.9;
const MIXED_ROLLS = [26.9, 72.1, 70.3, 16.2, 127.4, 36.5];

/** The search has no use for more threads. */
const SEARCHERS = [REFERENCE, ONE_THREAD];
export const searches = ({ json }: RaceFiles) => SEARCHERS.map((it) => it.kernel("shortest", json));
const searchCommand = ({ json }: RaceFiles, it = ONE_THREAD) => it.command("race", "shortest", json);
export const simulations = ({ json }: RaceFiles, games: number, players?: number) =>
  ENGINES.map((it) => it.kernel("simulate", json, { games, players }));

/** Programs that play whole games are compared by their mean rounds. */
const gamesInC = (name: string, players: number, games: number): Program => ({
  ...inC(name, players, games),
  answerOf: (printed) => ({ mean: JSON.parse(printed).rounds, games }),
});
const inRounds = (program: Program): Program => ({
  ...program,
  answerOf(printed) {
    const { rounds, seed } = JSON.parse(printed);
    return { mean: rounds.mean, stdDev: rounds.stdDev, ...(seed && { seed }) };
  },
});

export const solves = ({ json }: RaceFiles, players: number) =>
  ENGINES.map((it) => it.kernel("solve", json, { players }));

/** The baseline stops early enough to lose the seventh decimal. */
function exactGoose(players: number, rounds: string) {
  const answerOf = (printed: string) => {
    const answer = JSON.parse(printed).rounds;
    return { rounds: (answer.mean ?? answer).toFixed(6) };
  };
  const inKorak = THREADS.map((it) => it.command("race", "solve", "goose", `--players=${players}`));
  const programs = [inC("goose-exact", players), ...inKorak];
  return row(`Goose, ${players} players`, ...programs.map((it) => ({ ...it, answerOf, known: { rounds } })));
}

const againstSolve = (board: Input | string) =>
  ["best", "solve"].map((name) => separate(name, ONE_THREAD.command("race", name, board, "--players=2")));

/** The ferry's track, laid end to end. */
function ferries(count: number) {
  const { fields = {}, size, ...rules } = builtInBoard("ferry").toJSON();
  const laps = Array.from({ length: count }, (_, lap) => lap * (size - 1));
  const shifted = (by: number) =>
    Object.entries(fields).map(([at, field]) => [
      Number(at) + by,
      JSON.parse(JSON.stringify(field), (key, value) => (key === "arrow" ? value + by : value)),
    ]);
  return { ...rules, size: count * (size - 1) + 1, fields: Object.fromEntries(laps.flatMap(shifted)) };
}

/** Rolling again changes a game's turns, and not its rolls. */
const sameRolls = (name: string, { json }: RaceFiles, games: number): Program => ({
  ...ONE_THREAD.kernel("simulate", json, { games }),
  name,
  answerOf: (printed) => ({ ...JSON.parse(printed), turns: null }),
});

export function raceSuites(scale: number): Suite[] {
  const n = (count: number) => Math.ceil(count * scale);
  const playing = (games: number, ...args: string[]) =>
    THREADS.map((it) => it.command("race", "simulate", ...args, "--games", games, "--seed", 1));
  const withC = (it: RaceFiles, games: number) => [
    inC("simulate", it.flat, games),
    ...simulations(it, games),
  ];
  const sized = (name: string, games: number) =>
    separate(name, ALL_THREADS.kernel("simulate", bicikljanje.json, { games }));
  const onChutes = (name: string, ...flags: string[]) =>
    separate(name, KORAK.command("race", name, "chutes-and-ladders", ...flags));
  const playGoose = playing(n(1e7), "goose", "--players=4").map(inRounds);
  const turnRules = [sameRolls("Again on 6", again, n(5e6)), sameRolls("Plain", chutes, n(5e6))];
  const sweeps = (["solveEach", "sweepEdits", "sweepBoards"] as const).map((call) =>
    setup(call).kernel(call, chutes.json, { variants: n(2000) }),
  );
  const onCastle = (players: number, games: number) => [
    gamesInC("castle", players, games),
    ...THREADS.map((it) =>
      inRounds(it.command("race", "simulate", castle, "--players", players, "--games", games, "--seed", 1)),
    ),
  ];
  const alone = (name: string, board: Input, options: object) =>
    separate(name, ONE_THREAD.kernel("simulate", board, options));
  const mixedRows = MIXED_ROLLS.map((rolls, at) => {
    const players = at + 1;
    const { json } = raceFiles(`mixed-${players}`, () => mixedBoard(players, players));
    return row(
      `Mixed keys, ${players} playing, 20,000,000 rolls`,
      alone("Mixed", json, { players, games: n(2e7 / rolls) }),
      alone("Castle, 4 players", castle, { players: 4, games: n(2e7 / CASTLE_ROLLS) }),
    );
  });
  const withVisits = (board: Input, games: number, players?: number) => [
    alone("Visits", board, { games, players, visits: true }),
    alone("Without", board, { games, players }),
  ];
  const easy = random(80, 8, 44);
  return [
    commands(
      "Simulation command",
      row("Bicikljanje, 2,000,000 games", inC("simulate", bicikljanje.flat, n(2e6)), ...playing(n(2e6))),
      row("Goose, 4 players, 10,000,000 games", gamesInC("goose", 4, n(1e7)), ...playGoose),
      row("Castle, 4 players, 5,000,000 games", ...onCastle(4, n(5e6))),
      row("Castle, 1 player, 20,000,000 games", ...onCastle(1, n(2e7))),
    ),
    kernels(
      "Simulation kernel",
      row("Bicikljanje, 200,000 games", ...withC(bicikljanje, n(2e5))),
      row("Chutes and Ladders, 1,000,000 games", ...withC(chutes, n(1e6))),
      row("20 skills, 20,000 games", ...simulations(generous(200, 20), n(20_000))),
      row("100,000 fields, 200 games", ...simulations(generous(100_000, 4), n(200))),
    ),
    kernels("Random boards kernel", ...mixedRows),
    kernels(
      "Visits kernel",
      row("Bicikljanje, 100,000 games", ...withVisits(bicikljanje.json, n(1e5))),
      row("Chutes and Ladders, 2,000,000 games", ...withVisits(chutes.json, n(2e6))),
      row("Castle, 4 players, 500,000 games", ...withVisits(castle, n(5e5), 4)),
    ),
    kernels("Simulation scaling", row("Bicikljanje", sized("Tenfold", n(1e6)), sized("Small", n(1e5)))),
    kernels("Turn rules kernel", row("Chutes and Ladders, 5,000,000 games", ...turnRules)),
    commands("Exact odds command", exactGoose(3, "19.907212")),
    commands("Huge exact odds", exactGoose(4, "14.351918")),
    commands(
      "Best play command",
      row("The ferry, 2 players", ...againstSolve("ferry")),
      row("Five ferries, 2 players", ...againstSolve(raceFiles("ferries", () => ferries(5)).json)),
    ),
    {
      ...commands(
        "Edits command",
        row("Chutes and Ladders", onChutes("whatif", "--any-edit"), onChutes("solve")),
      ),
      repeats: 3,
    },
    kernels("Variants kernel", row("2,000 exact means of Chutes and Ladders", ...sweeps)),
    commands(
      "Shortest command",
      row("race 80 8 44", inC("shortest", easy.flat), ...SEARCHERS.map((it) => searchCommand(easy, it))),
      row("race 400 6 4", searchCommand(random(400, 6, 4))),
      row("race 1000 4 3", searchCommand(random(1000, 4, 3))),
      row("race 250 10 53, unreachable", searchCommand(random(250, 10, 53))),
    ),
    kernels(
      "Shortest kernel",
      row("race 1000 4 3", ...searches(random(1000, 4, 3))),
      row("20 skills", ...searches(generous(200, 20))),
      row("100,000 fields", ...searches(generous(100_000, 1))),
    ),
  ];
}
