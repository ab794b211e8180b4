import { formatCount, InputError, LIMITS, quote, shardRange } from "@korak/core-ts";
import * as v from "valibot";
import { partChecksum } from "./part-digests.ts";
import { FORMAT, FORMAT_VERSION, type PartFile } from "./part-file.ts";
import { migratePart } from "./part-migration.ts";

function partSchema() {
  const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
    v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
  const histogram = v.array(v.strictTuple([whole(1), whole(1)]));
  return v.object({
    board: v.object({
      name: v.nullable(v.string()),
      fingerprint: v.pipe(v.string(), v.hexadecimal()),
      hasChoices: v.optional(v.boolean()),
    }),
    shard: v.object({ index: whole(1), count: whole(1) }),
    run: v.object({
      games: whole(1, LIMITS.games),
      players: v.nullable(whole(1, LIMITS.players)),
      visits: v.boolean(),
    }),
    games: whole(0),
    finished: whole(0),
    seed: whole(0),
    maxRolls: whole(1),
    histogram,
    turnTotals: v.optional(v.object({ players: whole(1, LIMITS.meetingPlayers), histogram })),
    visitTotals: v.optional(
      v.object({ landings: v.array(whole(0, Infinity)), failedChecks: v.array(whole(0, Infinity)) }),
    ),
    meetingTotal: v.optional(whole(0, Infinity)),
    fewestTurns: v.optional(whole(1)),
    track: v.fallback(v.optional(v.object({ start: whole(0), goal: whole(1) })), undefined),
    checksum: v.string(),
  });
}

/** What merging needs of a part file. */
export interface Part
  extends Pick<
    PartFile,
    "board" | "shard" | "run" | "track" | "games" | "finished" | "seed" | "maxRolls" | "histogram"
  > {
  visitTotals?: PartFile["visitTotals"] | undefined;
  turnTotals?: PartFile["turnTotals"] | undefined;
  meetingTotal?: number | undefined;
  fewestTurns?: number | undefined;
  file: string;
}

/** Far more than a part has, and far less than overflows the stack. */
const DEEPEST = 100;
const PLAY_AGAIN = "play this shard again";
const WRITTEN_BY = 'those are written by "race simulate --shard K/N --json" and by toPartFile()';

export function readPart(file: string, text: string): Part {
  const refusal = (reason: string) => new InputError(reason, { location: { file } });
  const value = parseObject(text);
  if (value === undefined && text.trim() === "") throw refusal(`the file is empty; ${PLAY_AGAIN}`);
  if (value === undefined && text.trimStart().startsWith("{")) {
    throw refusal(`the file is cut short or is not one JSON object; ${PLAY_AGAIN}`);
  }
  if (value?.format !== FORMAT) throw refusal(`this is not a part file; ${WRITTEN_BY}`);
  const version = value.formatVersion;
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw refusal(
      `this part has format version ${version}, and this Korak reads up to ${FORMAT_VERSION}; merge with a newer Korak`,
    );
  }
  const damage = (what: string) => refusal(`the part is damaged or was edited: ${what}; ${PLAY_AGAIN}`);
  if (nestsDeeperThan(DEEPEST, value)) throw damage("it is nested too deeply to have a checksum");
  const current = migratePart(value);
  if (current.formatVersion !== FORMAT_VERSION) throw damage(`there is no format version ${quote(version)}`);
  const parsed = v.safeParse(partSchema(), current, { abortEarly: true });
  if (!parsed.success) throw damage(`${quote(v.getDotPath(parsed.issues[0]))} is missing or not valid`);
  const part = { ...parsed.output, file };
  const contradiction = contradictionIn(part);
  if (contradiction) throw damage(contradiction);
  if (partChecksum(current) !== current.checksum) throw damage("its checksum does not match");
  return part;
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    // Trimming takes a byte order mark off too.
    return Object(JSON.parse(text.trim()));
  } catch {
    return undefined;
  }
}

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(levels - 1, inner));
}

function contradictionIn({
  shard,
  run,
  games,
  finished,
  maxRolls,
  histogram,
  visitTotals,
  turnTotals,
}: Part) {
  if (shard.index > shard.count) return `there is no shard ${shard.index} of ${shard.count}`;
  const share = shardRange(run.games, shard).games;
  if (games !== share) return `it has ${formatCount(games)} games, but its shard has ${formatCount(share)}`;
  if (histogram.some(([rolls], at) => rolls > maxRolls || (at > 0 && rolls <= histogram[at - 1][0]))) {
    return "the lengths in its histogram are out of order or out of range";
  }
  const addsUp = (lengths: Part["histogram"]) =>
    lengths.reduce((sum, [, count]) => sum + count, 0) === finished;
  if (finished > games || !addsUp(histogram) || !addsUp(turnTotals?.histogram ?? histogram)) {
    return "its histogram does not add up to its finished games";
  }
  if (turnTotals && turnTotals.players !== 1 && turnTotals.players !== run.players)
    return "its turns do not fit its players";
  const isPaired = visitTotals?.landings.length === visitTotals?.failedChecks.length;
  if (run.visits !== (visitTotals !== undefined) || !isPaired) return "its visits do not fit its options";
  return undefined;
}
