// Simulation in WebAssembly. A thread plays 240 games side by side, in lanes, four to a vector:
//
//              lane 0  lane 1  lane 2  lane 3 │ …
//   roll         4       1       6       2         xoshiro128++
//   row        [ 9 ]   [ 3 ]   [ 12]   [goal]      the roll's first steps, fused up to a second check
//   move       hand + the row's change, if the hand passes, with no branch
//   settle                               ↑         the few rolls that go on, step by step (walk.ts)
//
// `chooseKernel` takes the first kernel in assembly/race that fits. All give the same games.
//
//   multi-rolls.ts        one player, a small board, no cards or draws    several rolls are one look-up
//   packed.ts             one player, up to 128 fields and 7 skills       a game is one u64
//   cards.ts              one player                                      a hand is vectors of 16-bit counts
//   whole-games-simd.ts   up to 64 who meet, 255 fields, no cards         sixteen games to a vector
//   whole-games.ts        any who meet                                    one game at a time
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
import {
  CONTESTED,
  ENDLESS_TURN,
  LANES,
  PLAYERS,
  STUCK,
  VISIT_KINDS,
  WAITS,
} from "../../assembly/race/layout.ts";
import { Job, type Platform, threadsFor } from "../job.ts";
import { Layout, NOWHERE } from "../memory.ts";
import { planCards } from "./cards.ts";
import type { KernelInput, KernelPlan } from "./kernel-plan.ts";
import { planMultiRolls } from "./multi-rolls.ts";
import { playShare, type RunPlan } from "./play-task.ts";
import { planWholeGames, planWholeGamesSimd } from "./whole-games.ts";

const LARGEST_CLAIM = 1024;
const RUNS_PER_THREAD = 8;

export function chooseKernel(input: KernelInput): KernelPlan {
  if (input.batch.players > 1) return planWholeGamesSimd(input) ?? planWholeGames(input);
  return planMultiRolls(input) ?? planCards(input);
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
): Promise<GameTally[]> {
  const games = runs.reduce((sum, { batch }) => sum + batch.games, 0);
  const threads = Math.min(threadsFor(platform, options, Math.ceil(games / LANES)), games || 1);
  const layout = new Layout();
  // Among many runs each goes to one thread, so that only that one has to wait for its last games.
  const sharers = runs.length >= RUNS_PER_THREAD * threads ? 1 : threads;
  const prepared = runs.map(({ board, batch }) =>
    prepareRun(kernelInputOf(board.steps, batch, layout), threads, sharers),
  );
  const scratchBytes = PLAYERS + Math.max(...prepared.map(({ playerBytes }) => playerBytes));
  const plan = {
    runs: prepared.map((it) => it.plan),
    scratches: layout.reserveEach(threads, scratchBytes),
    scratchBytes,
  };
  const job = await Job.create(platform, layout.end, threads);
  for (const { write } of prepared) write(job.memory.buffer);
  const shares = await job.share(playShare, plan, options, { asNeeded: options.threads === undefined });
  return runs.map((_, run) => mergeTallies(shares.flatMap((tallies) => tallies[run] ?? [])));
}

function prepareRun(input: KernelInput, threads: number, sharers: number) {
  const { layout, table, batch } = input;
  const { count, tickets, custom, rollsPerWord, drawsPerWord, wordRange } = table.dice;
  const { name, configuration, rows, dice, playerBytes, iterationsPerSlice, write } = chooseKernel(input);
  const { moverReturns, othersGoTo } = table.meeting;
  const customFaces = custom ? layout.reserve(8 * custom.faces.length) : NOWHERE;
  const fairShare = sharers === 1 ? batch.games : Math.ceil(batch.games / (LANES * sharers));
  const plan: RunPlan = {
    name,
    batch,
    fields: table.size,
    counters: layout.reserve(16),
    claim: Math.min(fairShare || 1, LARGEST_CLAIM),
    iterationsPerSlice,
    visits: layout.reserveEach(batch.visits ? threads : 0, 8 * VISIT_KINDS * table.size),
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
  return { plan, playerBytes, write: writeTables };
}
