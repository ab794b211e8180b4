import { builtInBoard, countUpstream, generateArrowBoard } from "@korak/library";
import { analysisAnswer, simulationAnswer } from "./answers.ts";

import { describeAnalysis } from "./arrows/describe.ts";
import { describeUpstream } from "./arrows/describe-flows.ts";
import { onEngine } from "./engines.ts";
import type { EngineFlags } from "./options.ts";
import { named } from "./race/board.ts";
import { describeSimulation } from "./race/describe-odds.ts";
import { describeShortest } from "./race/describe-turns.ts";
import { answer } from "./terminal/output.ts";
import { paragraphs } from "./terminal/text.ts";

const SIDE = 1000;
const GAMES = 200_000;
const SEED = 1;
const RIVERS = { width: 1440, height: 720, pattern: "rivers", seed: SEED } as const;
/** The cells along one dot of the sketch, and the least that drain through a river that it shows. */
const [CELLS_A_DOT, LEAST_RIVER] = [10, 4000];
/** The bit of each dot of a Braille character, by row and column. */
const BRAILLE_BITS = [1, 8, 2, 16, 4, 32, 64, 128];

function sketchRivers(upstream: ArrayLike<number>): string {
  const [columns, rows] = [RIVERS.width / CELLS_A_DOT / 2, RIVERS.height / CELLS_A_DOT / 4];
  const lines = Array.from({ length: rows }, () => new Array<number>(columns).fill(0x2800));
  for (let index = 0; index < upstream.length; index++) {
    if (upstream[index] < LEAST_RIVER) continue;
    const [x, y] = [index % RIVERS.width, index / RIVERS.width].map((it) => Math.floor(it / CELLS_A_DOT));
    lines[y >> 2][x >> 1] |= BRAILLE_BITS[2 * (y & 3) + (x & 1)];
  }
  return lines.map((line) => String.fromCharCode(...line)).join("\n");
}

async function timed<T>(job: () => Promise<T>): Promise<[result: T, milliseconds: number]> {
  const started = performance.now();
  return [await job(), Math.round(performance.now() - started)];
}

export async function demo(flags: EngineFlags): Promise<void> {
  const arrows = generateArrowBoard({ width: SIDE, height: SIDE, seed: SEED });
  const race = named(builtInBoard(), "");
  const { board } = race;
  const [analysis, analysisTime] = await timed(() =>
    onEngine(flags, "Analysing", (engine, options) => engine.analyzeArrows(arrows, options)),
  );
  const rivers = generateArrowBoard(RIVERS);
  const [{ plane = [], ...upstream }, upstreamTime] = await timed(() =>
    onEngine(flags, "Counting", (engine, options) =>
      countUpstream(rivers, { ...options, engine, plane: true }),
    ),
  );
  const [simulation, simulationTime] = await timed(() =>
    onEngine(flags, "Simulating", (engine, options) =>
      engine.simulate(board, { ...options, games: GAMES, seed: SEED }),
    ),
  );
  const [shortest, searchTime] = await timed(() =>
    onEngine(flags, "Searching", (engine, options) => engine.findShortestGame(board, options)),
  );

  const heading = (command: string, milliseconds: number) =>
    `── ${command} (${flags.engine} engine, ${milliseconds} ms)`;
  const result = {
    engine: flags.engine,
    analysis: analysisAnswer(analysis),
    simulation: simulationAnswer(simulation),
    shortest,
    upstream,
  };
  await answer(flags, result, () =>
    paragraphs(
      heading("korak arrows analyze", analysisTime),
      describeAnalysis(analysis),
      heading("korak arrows upstream", upstreamTime),
      sketchRivers(plane),
      describeUpstream(rivers, { ...upstream, file: undefined }, undefined),
      heading("korak race simulate", simulationTime),
      describeSimulation(race, simulation),
      heading("korak race shortest", searchTime),
      describeShortest(race, shortest),
      "Every command is listed by --help.",
    ),
  );
}
