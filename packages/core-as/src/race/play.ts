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
import { CONTESTED, JAMS, LANES, PLAYERS, STUCK, VISIT_KINDS, WAITS } from "../../assembly/race/layout.ts";
import { Job, type Platform, threadsFor } from "../job.ts";
import { Layout, NOWHERE } from "../memory.ts";
import { cardTrack } from "./cards.ts";
import { leapTrack } from "./leaps.ts";
import { playShare, type RunPlan } from "./play-task.ts";
import type { Course, Track } from "./track.ts";
import { partyTrack, wholeGameTrack } from "./whole-games.ts";

const LARGEST_CLAIM = 1024;
const RUNS_PER_THREAD = 8;

/** The quickest kernel that can play the course. All give the same games. */
export function trackFor(course: Course): Track {
  if (course.batch.players > 1) return partyTrack(course) ?? wholeGameTrack(course);
  return leapTrack(course) ?? cardTrack(course);
}

export function courseOf(table: StepTable, batch: GameBatch, layout = new Layout()): Course {
  const traits = table.waits.map((waits, field) => waits * WAITS + table.contested[field] * CONTESTED);
  for (const field of batch.stopFields ?? []) traits[field] |= STUCK;
  for (const field of batch.jamFields ?? []) traits[field] |= JAMS;
  const given = new Set<number>();
  if (table.skillCount > 0)
    for (const { gain } of table.changes) for (const { skill } of gain) given.add(skill);
  const skills = neededSkills(table).filter((skill) => given.has(skill));
  const settlesAll = table.givesAnother.includes(1);
  const isPlain = (field: number) =>
    !settlesAll && field !== table.goal && !(traits[field] & (STUCK | WAITS));
  return { layout, table, batch, skills, traits, visits: batch.visits, isPlain };
}

/** All runs share one memory, its desks and its threads. */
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
    prepareRun(courseOf(board.steps, batch, layout), threads, sharers),
  );
  const deskBytes = PLAYERS + Math.max(...prepared.map(({ playerBytes }) => playerBytes));
  const plan = {
    runs: prepared.map((it) => it.plan),
    desks: layout.reserveEach(threads, deskBytes),
    deskBytes,
  };
  const job = await Job.create(platform, layout.end, threads);
  for (const { write } of prepared) write(job.memory.buffer);
  const shares = await job.share(playShare, plan, options, { asNeeded: options.threads === undefined });
  return runs.map((_, run) => mergeTallies(shares.flatMap((tallies) => tallies[run] ?? [])));
}

function prepareRun(course: Course, threads: number, sharers: number) {
  const { layout, table, batch } = course;
  const { count, tickets, odd, rollsPerWord, drawsPerWord, wordRange } = table.dice;
  const { kernel, rows, dice, playerBytes, roundsPerSlice, write } = trackFor(course);
  const oddFaces = odd ? layout.reserve(8 * odd.faces.length) : NOWHERE;
  const fairShare = sharers === 1 ? batch.games : Math.ceil(batch.games / (LANES * sharers));
  const plan: RunPlan = {
    batch,
    fields: table.size,
    counters: layout.reserve(16),
    claim: Math.min(fairShare || 1, LARGEST_CLAIM),
    roundsPerSlice,
    visits: layout.reserveEach(batch.visits ? threads : 0, 8 * VISIT_KINDS * table.size),
    dice: {
      runSeed: batch.seed,
      dice: count,
      faceCount: odd?.faces.length ?? 0,
      ticketCount: tickets,
      oddFaces,
      rollsInWord: rollsPerWord,
      drawsInWord: drawsPerWord,
      range: wordRange,
      hasDraws: hasDraws(table),
      ...dice,
    },
    rows: rows?.settings,
    walks: {
      drawTable: rows?.draws ?? NOWHERE,
      anotherByRoll: layout.reserve(table.span),
      fieldTraits: layout.reserve(table.size),
    },
    meeting: {
      playerCount: batch.players,
      returns: table.meeting.moverReturns,
      displacedTo: table.meeting.othersGoTo,
    },
    kernel,
  };

  function writeTables(buffer: ArrayBufferLike): void {
    rows?.write(buffer, course);
    write?.(buffer);
    new Uint8Array(buffer).set(table.givesAnother, plan.walks.anotherByRoll);
    new Uint8Array(buffer).set(course.traits, plan.walks.fieldTraits);
    const oddWords = odd?.lottery.ticketsUpTo.concat(odd.faces.map((face) => face - table.leastRoll)) ?? [];
    new Uint32Array(buffer, oddFaces).set(oddWords);
  }
  return { plan, playerBytes, write: writeTables };
}
