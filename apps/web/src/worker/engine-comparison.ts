import {
  type Engine,
  formatCount,
  type RunOptions,
  referenceEngine,
  withinProgress,
} from "@korak/library/browser";
import { dequal } from "dequal";
import { type ArrowSource, arrowBoardOf } from "./arrows.ts";
import { fastestEngine, timed } from "./engine.ts";
import type { Reporter } from "./protocol.ts";
import { type RaceSource, raceBoardOf, SEARCH_OPTIONS } from "./race.ts";
import { type SimulationJob, withoutStalling } from "./simulation.ts";

export type ComparisonJob = { analyze: ArrowSource } | { simulate: SimulationJob } | { shortest: RaceSource };

/** `answer` is compared in full; `headline` is the part of it that the page shows. */
type EngineRun = (engine: Engine, options: RunOptions) => Promise<{ answer: unknown; headline: string }>;

async function runOf(job: ComparisonJob): Promise<EngineRun> {
  if ("analyze" in job) {
    const [board] = await arrowBoardOf(job.analyze);
    return async (engine, options) => {
      const { steps, cycle, summary } = await engine.analyzeArrows(board, options);
      const headline = `cycles ${formatCount(summary.cycles)}, cyclic cells ${formatCount(summary.cyclic)}`;
      return { answer: [steps, cycle, summary], headline };
    };
  }
  if ("simulate" in job) {
    const [board] = await raceBoardOf(job.simulate.source);
    const { source: _, ...run } = await withoutStalling(board, job.simulate);
    return async (engine, options) => {
      const answer = await engine.simulate(board, { ...run, ...options });
      const mean = answer.rounds?.mean;
      return { answer, headline: mean ? `mean ${mean.toFixed(4)}` : "no game finished" };
    };
  }
  const [board] = await raceBoardOf(job.shortest);
  return async (engine, options) => {
    const answer = await engine.findShortestGame(board, { ...SEARCH_OPTIONS, ...options });
    return { answer, headline: answer.rolls ? `length ${formatCount(answer.rolls.length)}` : answer.status };
  };
}

export const tasks = {
  /** The engines take turns on one thread, so that neither slows the other on a device with few cores. */
  async compareEngines(job: ComparisonJob, { progress }: Reporter) {
    const [run, { engine: fastest, use }] = await Promise.all([runOf(job), fastestEngine()]);
    const engines = [...new Set([fastest, referenceEngine])];
    const answers: unknown[] = [];
    const timings = [];
    for (const [at, engine] of engines.entries()) {
      const options = withinProgress(
        { onProgress: progress, threads: 1 },
        at / engines.length,
        (at + 1) / engines.length,
      );
      const [{ answer, headline }, ms] = await timed(() => run(engine, options));
      answers.push(answer);
      timings.push({ engine: engine.name, headline, ms });
    }
    return { timings, use, agree: dequal(answers[0], answers.at(-1)) };
  },
};
