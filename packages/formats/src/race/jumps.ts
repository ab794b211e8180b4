import { LIMITS, quote } from "@korak/core-ts";
import { PairReader } from "../input/pairs.ts";
import { COLUMNS } from "./csv.ts";
import type { BoardDocument, SourceText, Table } from "./document.ts";

const SIZE_LINE = /^\W*size\W+(\d+)\W*$/i;
const GROUP_LINE = /^\W*(snakes?|ladders?|chutes?|jumps|arrows)\W*$/i;
const TARGET_FIRST = /^\W*(to|end|target|destination|arrow)\W+(from|start|source|field)\W*$/i;
const SOURCE_FIRST = /^\W*(from|start|source|field)\W+(to|end|target|destination|arrow)\W*$/i;
const TWO_COLUMNS = /^([^,;|\t]+)[,;|\t]([^,;|\t]+)[,;|\t]*$/;
const TABLE_COLUMN = new RegExp(`^\\W*(${COLUMNS.join("|")})s?\\W*$`, "i");
const EXPECTED = "a jump such as 16 -> 6; a race board is JSON, YAML, CSV with a header, or one jump a line";

/** A board of nothing but arrows: `16 6`, `16,6`, `16 -> 6`, `{16: 6}` or `[[16, 6]]`. */
export function readJumps(source: SourceText): BoardDocument {
  const fields: Table = {};
  const value: Table = { fields };
  const offsets = new Map<string, number>();
  let isTargetFirst = false;
  const onPair = (first: number, second: number, offset: number) => {
    const [from, arrow] = isTargetFirst ? [second, first] : [first, second];
    if (Math.max(from, arrow) >= LIMITS.fields) throw source.tooManyFields(offset);
    source.put(fields, String(from), { arrow }, offsets.size, offset);
    offsets.set(String(from), offset);
  };
  const onWords = (line: string, offset: number) => {
    const size = SIZE_LINE.exec(line);
    if (size) {
      source.put(value, "size", Number(size[1]), 0, offset);
      offsets.set("size", offset);
    }
    const isReversed = offsets.size === 0 && TARGET_FIRST.test(line);
    isTargetFirst ||= isReversed;
    if (size !== null || isReversed || GROUP_LINE.test(line)) return true;
    const names =
      offsets.size === 0 && !SOURCE_FIRST.test(line) ? TWO_COLUMNS.exec(line)?.slice(1) : undefined;
    const unknown = names?.find((name) => !TABLE_COLUMN.test(name));
    if (unknown !== undefined && names?.some((name) => TABLE_COLUMN.test(name))) {
      throw source.error(
        `the column ${quote(unknown.trim())} is unknown; the columns are field, gain, need and arrow`,
        offset,
      );
    }
    // With a space after its comma, it is more likely a title.
    if (names && !/^\s/.test(names[1]))
      source.warn(`the columns ${quote(line)} were read as from and to`, offset);
    return false;
  };
  new PairReader(source.text, { expected: EXPECTED, onPair, onWords }, source.options).read();
  if (offsets.size === 0) throw source.error(`there is no board here: expected ${EXPECTED}`, 0);
  return { value, offsetOf: (path) => offsets.get(String(path[1] ?? path[0])) ?? 0, leavesSizeOpen: true };
}
