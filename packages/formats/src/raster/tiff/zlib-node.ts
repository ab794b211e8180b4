import { promisify } from "node:util";
import * as zlib from "node:zlib";

/** Less than this is done sooner than it is handed to the thread pool. */
const SMALL = 1 << 15;
/** Room for all of the output, so that a thread never waits for the main one to give it more. */
const roomFor = (length: number) => length + (length >> 6) + 128;

/** Rejects if the data is damaged or unpacks to more than `most` bytes. */
export async function inflate(packed: Uint8Array, most: number): Promise<Uint8Array> {
  const options = { maxOutputLength: most, chunkSize: roomFor(most) };
  return most < SMALL ? zlib.inflateSync(packed, options) : promisify(zlib.inflate)(packed, options);
}

/** On upstream counts, level 6 saves a fifth of the size in five times the time, and a predictor makes it larger. */
export function deflate(bytes: Uint8Array): Promise<Uint8Array> {
  return promisify(zlib.deflate)(bytes, { level: 1, memLevel: 9, chunkSize: roomFor(bytes.length) });
}
