import {
  abridged,
  formatCount,
  InputError,
  mergeTallies,
  printable,
  quote,
  requireOptions,
  type Simulation,
  summarizeGames,
  tallyOf,
} from "@korak/core-ts";
import { type ByteSource, readText } from "@korak/formats";
import { type Part, type PartFile, readPart } from "@korak/formats/parts";

export interface MergeOptions {
  /** The parts' names, for messages. */
  files?: readonly string[] | undefined;
}

export interface MergedRun {
  simulation: Simulation;
  boardName: string | undefined;
  /** Whether the board has choices, which the players made at random. */
  hasChoices: boolean;
  /** Undefined if no part tells it, or if they disagree. */
  track: PartFile["track"];
}

/** A part holds a histogram and every field's visits. */
const LARGEST_PART = 2 ** 28;

/**
 * Joins all the parts of a run, given in any order, into exactly the result of the unsplit run. Each is what
 * `toPartFile` gave, or that as JSON.
 */
export async function mergeParts(
  sources: readonly (PartFile | ByteSource)[],
  options: MergeOptions = {},
): Promise<MergedRun> {
  requireOptions(options);
  if (!Array.isArray(sources) || sources.length === 0)
    throw new InputError("there are no parts to merge; list every part of the run");
  const parts: Part[] = [];
  for (const [at, source] of sources.entries()) {
    const file = String(options.files?.[at] ?? `item ${at + 1}`);
    const isParsed = source?.constructor === Object && "format" in source;
    const text = isParsed ? JSON.stringify(source) : await readText(source, { file, maxBytes: LARGEST_PART });
    parts.push(readPart(file, text));
  }
  requireOneRun(parts);
  parts.sort((a, b) => a.shard.index - b.shard.index);
  requireEachShardOnce(parts);
  const tally = mergeTallies(parts.map(tallyOf));
  const { seed, maxRolls, run, board } = parts[0];
  const [track, ...others] = parts.flatMap((part) => part.track ?? []);
  return {
    simulation: summarizeGames(tally, { seed, maxRolls, players: run.players ?? undefined }),
    boardName: board.name ?? undefined,
    hasChoices: board.hasChoices ?? false,
    track: others.every(({ start, goal }) => start === track.start && goal === track.goal)
      ? track
      : undefined,
  };
}

/** All that the parts of a run share, in the words of a message. */
function traitsOf({ board, seed, maxRolls, run, shard, visitTotals, turnTotals }: Part): string[] {
  return [
    `the board fingerprint ${board.fingerprint}`,
    `{ seed: ${seed} }`,
    `{ games: ${run.games} }`,
    `{ maxRolls: ${maxRolls} }`,
    run.players === null ? "no { players }" : `{ players: ${run.players} }`,
    visitTotals ? `{ visits } for ${formatCount(visitTotals.landings.length)} fields` : "no { visits }",
    turnTotals ? `the turns of ${formatCount(turnTotals.players)}` : "no turns",
    `a split into ${formatCount(shard.count)}`,
  ];
}

/** Refuses parts of different runs, and names a file that differs from the majority. */
function requireOneRun(parts: Part[]): void {
  const runs = new Map<string, Part[]>();
  for (const part of parts) {
    const key = traitsOf(part).join();
    if (!runs.get(key)?.push(part)) runs.set(key, [part]);
  }
  if (runs.size === 1) return;
  const [[usual], [stray]] = [...runs.values()].sort((a, b) => b.length - a.length);
  const [expected, actual] = [traitsOf(usual), traitsOf(stray)];
  const at = actual.findIndex((trait, index) => trait !== expected[index]);
  const other = printable(usual.file);
  const named = ({ board }: Part) => (board.name === null ? "" : ` (${quote(board.name)})`);
  const difference =
    stray.board.fingerprint === usual.board.fingerprint
      ? `it has ${actual[at]}, but ${other} has ${expected[at]}`
      : `its board${named(stray)}, labels or house rules differ from those of ${other}${named(usual)}`;
  throw new InputError(`this part is from another run: ${difference}; leave it out or play it again`, {
    location: { file: stray.file },
  });
}

const GAPS_SHOWN = 20;

function requireEachShardOnce(sorted: Part[]): void {
  const { count } = sorted[0].shard;
  const gaps: string[] = [];
  const noteGap = (from: number, to: number) => {
    if (to - from > 1) gaps.push(`${from} to ${to}`);
    else for (let index = from; index <= to; index++) gaps.push(String(index));
  };
  let previous: Part | undefined;
  for (const part of sorted) {
    const { index } = part.shard;
    if (previous?.shard.index === index) {
      throw new InputError(
        `part ${index} of ${count} is repeated: ${printable(previous.file)} holds it too; name each part once`,
        { location: { file: part.file } },
      );
    }
    noteGap((previous?.shard.index ?? 0) + 1, index - 1);
    previous = part;
  }
  noteGap((previous?.shard.index ?? 0) + 1, count);
  if (gaps.length === 0) return;
  const list = abridged(gaps, GAPS_SHOWN).join(", ");
  throw new InputError(
    count - sorted.length === 1
      ? `part ${list} of ${count} is missing; play it with { shard: { index: ${list}, count: ${count} } } and name its file too`
      : `parts ${list} of ${count} are missing; play each with { shard: { index: K, count: ${count} } } and name their files too`,
  );
}
