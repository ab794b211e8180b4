import { partChecksum } from "./part-digests.ts";
import { FORMAT_VERSION } from "./part-file.ts";

const VERSION_1 = [
  ...["format", "formatVersion", "board", "shard", "run", "games", "finished", "unfinished", "seed"],
  ...["maxRolls", "mean", "stdDev", "ci95", "min", "median", "max", "percentiles", "winBySeat"],
  ...["winBySeatCi95", "visits", "histogram", "visitTotals"],
];

/** The keys that the checksum of each older version covers, in its order. */
const CHECKED_KEYS = new Map<unknown, string[]>([
  [1, VERSION_1],
  [2, [...VERSION_1, "turnTotals", "turns", "rounds"]],
]);

/**
 * An older part in the current version; any other value is returned as it is. Only the keys that its checksum
 * covers are carried over, and it gets a valid checksum only if it had one.
 */
export function migratePart(part: Record<string, unknown>): Record<string, unknown> {
  const keys = CHECKED_KEYS.get(part.formatVersion);
  if (!keys) return part;
  const kept = Object.fromEntries([...keys, "track"].map((key) => [key, part[key]]));
  const migrated = { ...kept, formatVersion: FORMAT_VERSION };
  const isIntact = partChecksum(part, keys) === part.checksum;
  return { ...migrated, checksum: isIntact ? partChecksum(migrated) : "" };
}
