import type {
  DrawRaceOptions,
  RaceBoard,
  RaceSolution,
  SearchOptions,
  ShortestGame,
  Simulation,
  SimulationOptions,
} from "@korak/library";
import {
  countOf,
  explainEndlessGames,
  formatCount,
  LimitError,
  openFile,
  playRolls,
  precisionOf,
} from "@korak/library";
import { simulationAnswer, solutionAnswer } from "../answers.ts";
import { onEngine } from "../engines.ts";
import { ExitCode } from "../exit-code.ts";
import type { EngineFlags, JsonFlag } from "../options.ts";
import { printWarning } from "../terminal/messages.ts";
import { answer, savePicture } from "../terminal/output.ts";
import {
  type BoardFlags,
  heading,
  headingAtRandom,
  type NamedBoard,
  openBoard,
  picksOf,
  type Subject,
} from "./board.ts";
import { describeSimulation, describeSolution } from "./describe-odds.ts";
import { describeGame, describeShortest } from "./describe-turns.ts";
import { simulateEach, solveEach } from "./player-range.ts";

interface PlotFlag {
  plot?: string;
}
type SampleFlags = EngineFlags & SimulationOptions;
type SolveFlags = EngineFlags & SearchOptions & { players?: number | undefined };
type WithRange<Flags> = Omit<Flags, "players"> & BoardFlags & PlotFlag & { players?: number | number[] };

export async function play(
  name: string,
  flags: JsonFlag & BoardFlags & { rolls: number[]; draws?: (number | string)[]; players: number },
): Promise<void> {
  const named = await openBoard(name, flags);
  const game = playRolls(named.board, flags.rolls, flags.players, flags.draws);
  const { fields, cards, winner, next, turnsToMiss, stuck } = game;
  const turns = !game.isInStep && { next, turnsToMiss, stuck };
  await answer(flags, { fields, cards, winner, ...turns }, () => describeGame(named, game));
}

function sample(board: RaceBoard, flags: SampleFlags): Promise<Simulation> {
  const { games, precision, seed, maxRolls, players, visits, shard } = flags;
  return onEngine(flags, "Simulating", (engine, options) =>
    engine.simulate(board, {
      ...options,
      games,
      precision,
      seed,
      maxRolls,
      players,
      visits,
      shard,
      onWarning: printWarning,
    }),
  );
}

function search(board: RaceBoard, flags: EngineFlags & SearchOptions): Promise<ShortestGame> {
  return onEngine(flags, "Searching; states used", (engine, options) =>
    engine.findShortestGame(board, { ...options, maxStates: flags.maxStates }),
  );
}

function warnOfUnfinished({ games, unfinished, maxRolls, visits }: Simulation): void {
  if (unfinished === 0) return;
  printWarning(
    `${formatCount(unfinished)} of ${countOf(games, "game")} did not finish within ${countOf(maxRolls, "roll")} (--max-rolls) or never could, ` +
      `and the statistics leave them out${visits ? "; the visits count them up to that limit" : ""}`,
  );
}

async function report(
  subject: Subject,
  simulation: Simulation,
  flags: JsonFlag & PlotFlag,
  json: object = simulationAnswer(simulation),
) {
  warnOfUnfinished(simulation);
  await savePicture(flags.plot, ({ drawGameLengths }) =>
    drawGameLengths(simulation, { title: subject.title }),
  );
  await answer(flags, { ...json, ...picksOf(subject) }, () => describeSimulation(subject, simulation));
}

async function warnOfEndlessGames(board: RaceBoard, players: number | undefined): Promise<void> {
  for (const reason of await explainEndlessGames(board, players)) printWarning(reason);
}

/** A simulation, with its warnings given. */
async function simulated(board: RaceBoard, flags: SampleFlags): Promise<Simulation> {
  const simulation = await sample(board, flags);
  if (simulation.unfinished > 0) await warnOfEndlessGames(board, flags.players);
  if (precisionOf(simulation) > (flags.precision ?? Infinity)) {
    process.exitCode = ExitCode.limit;
    printWarning(
      simulation.finished === 0
        ? "no game finished, so there is no mean to have that --precision"
        : `${countOf(simulation.games, "game")} are too few for that --precision; raise --games, or leave it out`,
    );
  }
  return simulation;
}

export async function simulate(name: string, flags: WithRange<SampleFlags>): Promise<void> {
  const named = await openBoard(name, flags);
  const { board, title } = named;
  const { games, shard, players } = flags;
  if (Array.isArray(players))
    return simulateEach(named, players, flags, (players, seed) =>
      simulated(board, { ...flags, players, seed }),
    );
  const simulation = await simulated(board, { ...flags, players });
  if (!shard) return report(named, simulation, flags);
  const part = (await import("./part-files.ts")).toPartFile(board, simulation, {
    games,
    shard,
    players,
  });
  await report(
    { ...named, title: `${title}, part ${shard.index} of ${shard.count}` },
    simulation,
    flags,
    part,
  );
}

export async function merge(paths: string[], flags: JsonFlag & PlotFlag): Promise<void> {
  const { mergeParts } = await import("./part-files.ts");
  const parts = paths.map((path) => openFile(path));
  const { simulation, boardName, track, hasChoices } = await mergeParts(
    parts.map(({ content }) => content),
    { files: parts.map(({ file }) => file) },
  );
  await report({ title: boardName ?? "Race board", track, hasChoices }, simulation, flags);
}

export async function shortest(name: string, flags: EngineFlags & BoardFlags & SearchOptions): Promise<void> {
  const named = await openBoard(name, flags);
  const result = await search(named.board, flags);
  if (result.status === "limit") {
    process.exitCode = ExitCode.limit;
    printWarning(
      `the search reached its limit of ${countOf(result.states, "state")}; raise --max-states to go on`,
    );
  }
  await answer(flags, result, () => describeShortest(named, result));
}

/** The exact odds, with their warnings given. */
async function solved(board: RaceBoard, flags: SolveFlags): Promise<RaceSolution> {
  const { players, maxStates } = flags;
  const { solveRace } = await import("./solver.ts");
  const solution = await onEngine(flags, "Solving", (engine, options) =>
    solveRace(board, { ...options, engine, players, maxStates, onWarning: printWarning }),
  );
  if (solution.finishProbability < 1) await warnOfEndlessGames(board, players);
  return solution;
}

export async function solve(name: string, flags: WithRange<SolveFlags>): Promise<void> {
  const named = await openBoard(name, flags);
  const solveFor = (players?: number) => solved(named.board, { ...flags, players });
  if (Array.isArray(flags.players)) return solveEach(named, flags.players, flags, solveFor);
  const solution = await solveFor(flags.players);
  await savePicture(flags.plot, ({ drawGameLengths }) => drawGameLengths(solution, { title: named.title }));
  await answer(flags, { ...solutionAnswer(solution), ...picksOf(named) }, () =>
    describeSolution(named, solution),
  );
}

export async function draw(
  name: string,
  flags: SampleFlags &
    BoardFlags &
    SearchOptions &
    Pick<DrawRaceOptions, "print"> & { out: string; shortest?: boolean },
): Promise<void> {
  const named = await openBoard(name, flags);
  const { board, title } = named;
  const simulation = flags.visits ? await sample(board, flags) : undefined;
  if (simulation) warnOfUnfinished(simulation);
  const game = flags.shortest ? await search(board, flags) : undefined;
  if (game?.status === "limit") process.exitCode = ExitCode.limit;
  if (game && !game.rolls)
    printWarning(`no game is drawn. ${describeShortest({ ...named, track: undefined }, game)}`);
  await savePicture(flags.out, ({ drawRaceBoard }) =>
    drawRaceBoard(board, {
      title,
      print: flags.print,
      visits: simulation?.visits,
      visitPlayers: simulation?.visitPlayers,
      ...(game?.status === "found" && { rolls: game.rolls, draws: game.draws }),
    }),
  );
  const cards = flags.print ? await saveCards(named, flags.print, flags.out) : [];
  const seed = simulation?.seed;
  const besides = cards.length > 0 ? `, and cards to cut out in ${cards.join(", ")}` : "";
  await answer(flags, { file: flags.out, ...(cards.length > 0 && { cards }), seed }, () =>
    (simulation ? headingAtRandom : heading)(
      { ...named, title: `Wrote ${flags.out}${besides}` },
      seed === undefined ? "" : ` (seed ${seed})`,
    ),
  );
}

/** The sheets go beside the board: `castle.svg` gets `castle.cards-1.svg`. Returns their paths. */
async function saveCards(
  { board, title }: NamedBoard,
  print: DrawRaceOptions["print"],
  out: string,
): Promise<string[]> {
  const { drawRaceCards } = await import("../pictures.ts");
  let sheets: string[] = [];
  try {
    sheets = drawRaceCards(board, { title, print });
  } catch (error) {
    // The board's own page lists every card, so it can be played without the sheets.
    if (!(error instanceof LimitError)) throw error;
    printWarning(`no cards are printed: ${error.message}`);
  }
  const paths = sheets.map((_, at) => out.replace(/\.\w+$/, `.cards-${at + 1}$&`));
  for (const [at, path] of paths.entries()) await savePicture(path, () => sheets[at]);
  return paths;
}

export async function exportBoard(
  name: string,
  flags: JsonFlag & BoardFlags & { out?: string },
): Promise<void> {
  const named = await openBoard(name, flags);
  const { out } = flags;
  await (await import("./board-file.ts")).saveBoard(out ?? "-", named.board);
  if (out) await answer(flags, { file: out }, () => heading({ ...named, title: `Wrote ${out}` }, ""));
}
