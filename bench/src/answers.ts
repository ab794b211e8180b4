import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";

export type Answer = Record<string, unknown>;

const STANDARD_ERRORS = 5;

/** The keys on which an answer is not the known one. It may lack none. */
export const mistakes = (answer: Answer, known: Answer = {}): string[] =>
  Object.keys(known).filter((key) => !isDeepStrictEqual(answer[key], known[key]));

/** The keys on which two answers to one question differ. Each has only the keys that its program knows. */
export function disagreements(first: Answer, second: Answer, isSameBuild: boolean): string[] {
  const shared = Object.keys(first).filter((key) => key in second);
  if (shared.length === 0) return ["everything"];
  // A program that tells no seed draws its own random numbers.
  const { mean, stdDev, games } = { ...second, ...first };
  if (mean !== undefined && games !== undefined && !("seed" in first && "seed" in second)) {
    const error = Number(stdDev) * Math.sqrt(2 / Number(games));
    return Math.abs(Number(first.mean) - Number(second.mean)) <= STANDARD_ERRORS * error ? [] : ["mean"];
  }
  // Another program or build may prune its search otherwise, and work out its intervals in another way.
  const kept = (key: string, value: unknown) => (isSameBuild || !/^states$|ci95$/i.test(key) ? value : null);
  const [ours, theirs] = [first, second].map((answer) => JSON.parse(JSON.stringify(answer, kept)));
  return shared.filter((key) => !isDeepStrictEqual(ours[key], theirs[key]));
}

export function digest(chunks: Iterable<NodeJS.ArrayBufferView>): string {
  const hash = createHash("sha1");
  for (const chunk of chunks) hash.update(chunk);
  return hash.digest("hex");
}

const CHUNK = 2 ** 16;

/** Upstream counts as an answer. `floatCounts` is for programs that write float32, which rounds above 2^24. */
export function countDigests(plane: {
  length: number;
  subarray(from: number, to: number): ArrayLike<number>;
}) {
  function* chunksAs(Kind: Float64ArrayConstructor | Float32ArrayConstructor) {
    for (let at = 0; at < plane.length; at += CHUNK) yield new Kind(plane.subarray(at, at + CHUNK));
  }
  const floatCounts = digest(chunksAs(Float32Array));
  return plane instanceof Float32Array
    ? { floatCounts }
    : { counts: digest(chunksAs(Float64Array)), floatCounts };
}
