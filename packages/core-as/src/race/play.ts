// Simulation in WebAssembly. A thread plays 240 games side by side, in lanes, one roll of each at a time, so that
// vectors serve many games at once and no branch depends on what happens in one.
//
// `chooseKernel` takes the first kernel in assembly/race that fits. All give the same games, and all count visits.
//
//   multi-rolls.ts   one player, a small board, no cards or draws         several rolls are one look-up
//   packed.ts        one player, cards on most of 128 fields, 7 skills    a game is one u64
//   cards.ts         one player, cards on most fields; or a huge board    a hand is vectors of 16-bit counts
//   in-step.ts       any rules and players, up to 65,000 fields           checks and draws are passes over lists
//   whole-games.ts   players who meet: a few games, or a huge board       one game at a time
import {
  type GameBatch,
  type GameRun,
  type GameTally,
  hasDraws,
  mergeTallies,
  neededSkills,
  type RunOptions,
  type StepTable,
} from "@korak/core-ts";
import { CONTESTED, ENDLESS_TURN, LANES, PLAYERS, STUCK, WAITS } from "../../assembly/race/layout.ts";
import { Job, type Platform, threadsFor } from "../job.ts";
import { Layout, NOWHERE } from "../memory.ts";
import { isDenseWithCards, planCards } from "./cards.ts";
import { planInStep } from "./in-step.ts";
import type { KernelInput, KernelPlan } from "./kernel-plan.ts";
import { planMultiRolls } from "./multi-rolls.ts";
import { playShare, type RunPlan } from "./play-task.ts";
import { VisitCounter } from "./visits.ts";
import { planWholeGames } from "./whole-games.ts";

const LARGEST_CLAIM = 1024;
const RUNS_PER_THREAD = 8;
/** Fewer whole games are quicker one at a time. */
const FEWEST_IN_STEP = 8;

export function chooseKernel(input: KernelInput): KernelPlan {
  const { players, games } = input.batch;
  if (players > 1) return (games < FEWEST_IN_STEP ? undefined : planInStep(input)) ?? planWholeGames(input);
  return (
    planMultiRolls(input) ?? (isDenseWithCards(input) ? undefined : planInStep(input)) ?? planCards(input)
  );
}

export function kernelInputOf(table: StepTable, batch: GameBatch, layout = new Layout()): KernelInput {
  const traits = table.waits.map((waits, field) => waits * WAITS + table.contested[field] * CONTESTED);
  for (const field of batch.stopFields ?? []) traits[field] |= STUCK;
  for (const field of batch.endlessTurnFields ?? []) traits[field] |= ENDLESS_TURN;
  const given = new Set<number>();
  if (table.skillCount > 0)
    for (const { gain } of table.changes) for (const { skill } of gain) given.add(skill);
  const skills = neededSkills(table).filter((skill) => given.has(skill));
  const settlesAll = table.givesAnother.includes(1);
  const isPlain = (field: number) =>
    !settlesAll && field !== table.goal && !(traits[field] & (STUCK | WAITS));
  return { layout, table, batch, skills, traits, visits: batch.visits, isPlain };
}

/** All runs share one memory and its threads. */
export async function playGames(
  platform: Platform,
  runs: readonly GameRun[],
  options: RunOptions,
  choose = chooseKernel,
): Promise<GameTally[]> {
  const games = runs.reduce((sum, { batch }) => sum + batch.games, 0);
  const threads = Math.min(threadsFor(platform, options, Math.ceil(games / LANES)), games || 1);
  const layout = new Layout();
  // Among many runs each goes to one thread, so that only that one has to wait for its last games.
  const sharers = runs.length >= RUNS_PER_THREAD * threads ? 1 : threads;
  const prepared = runs.map(({ board, batch }) => {
    const input = kernelInputOf(board.steps, batch, layout);
    return prepareRun(input, choose(input), threads, sharers);
  });
  const scratchBytes = PLAYERS + Math.max(...prepared.map(({ playerBytes }) => playerBytes));
  const plan = {
    runs: prepared.map((it) => it.plan),
    scratches: layout.reserveEach(threads, scratchBytes),
    scratchBytes,
  };
  const job = await Job.create(platform, layout.end, threads);
  for (const { write } of prepared) write(job.memory.buffer);
  const shares = await job.share(playShare, plan, options, { asNeeded: options.threads === undefined });
  return runs.map(({ batch }, run) => ({
    ...mergeTallies(shares.flatMap((tallies) => tallies[run] ?? [])),
    ...(batch.visits && { visits: prepared[run].readVisits(job.memory.buffer) }),
  }));
}

function prepareRun(input: KernelInput, kernel: KernelPlan, threads: number, sharers: number) {
  const { layout, table, batch } = input;
  const { count, tickets, custom, rollsPerWord, drawsPerWord, wordRange } = table.dice;
  const { name, configuration, rows, dice, playerBytes, iterationsPerSlice, write, visits } = kernel;
  // The kernels expect the counts of the rows first.
  const visitPlans = [rows?.visits, visits].flatMap((it) => it ?? []);
  const visitCounts = visitPlans.reduce((sum, { counts }) => sum + counts, 0);
  const { moverReturns, othersGoTo } = table.meeting;
  const customFaces = custom ? layout.reserve(8 * custom.faces.length) : NOWHERE;
  const fairShare = sharers === 1 ? batch.games : Math.ceil(batch.games / (LANES * sharers));
  const plan: RunPlan = {
    name,
    batch,
    counters: layout.reserve(16),
    claim: Math.min(fairShare || 1, LARGEST_CLAIM),
    iterationsPerSlice,
    visits: layout.reserveEach(batch.visits ? threads : 0, 8 * visitCounts),
    walks: {
      drawTable: rows?.draws ?? NOWHERE,
      anotherByRoll: layout.reserve(table.span),
      fieldTraits: layout.reserve(table.size),
    },
    configuration: {
      configureDice: {
        runSeed: batch.seed,
        dice: count,
        faceCount: custom?.faces.length ?? 0,
        ticketCount: tickets,
        customFaces,
        rollsInWord: rollsPerWord,
        drawsInWord: drawsPerWord,
        range: wordRange,
        hasDraws: hasDraws(table),
        ...dice,
      },
      configureHandLimit: { mostCards: table.handLimit },
      configureWholeGames: { playerCount: batch.players, returns: moverReturns, displacedTo: othersGoTo },
      ...(rows && { configureRows: rows.settings }),
      ...configuration,
    },
  };

  function writeTables(buffer: ArrayBufferLike): void {
    rows?.write(buffer, input);
    write?.(buffer);
    new Uint8Array(buffer).set(table.givesAnother, plan.walks.anotherByRoll);
    new Uint8Array(buffer).set(input.traits, plan.walks.fieldTraits);
    const customWords =
      custom?.lottery.ticketsUpTo.concat(custom.faces.map((face) => face - table.leastRoll)) ?? [];
    new Uint32Array(buffer, customFaces).set(customWords);
  }

  function readVisits(buffer: ArrayBufferLike) {
    const totals = new Float64Array(visitCounts);
    for (const address of plan.visits) {
      const halves = new Uint32Array(buffer, address, 2 * visitCounts);
      for (let at = 0; at < visitCounts; at++) totals[at] += halves[2 * at] + halves[2 * at + 1] * 2 ** 32;
    }
    const counter = new VisitCounter(table, input.skills);
    let first = 0;
    for (const { counts, add } of visitPlans) {
      add(totals.subarray(first), counter);
      first += counts;
    }
    return counter.totals;
  }
  return { plan, playerBytes, write: writeTables, readVisits };
}
