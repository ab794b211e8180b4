import { InputError, LimitError, nextTurn, type TextLocation } from "@korak/core-ts";
import { describeBinary } from "./binary.ts";
import { decoderFor } from "./decode.ts";

/** Content to read: chunks of bytes, all bytes at once, or the text itself. */
export type ByteSource = AsyncIterable<Uint8Array> | Iterable<Uint8Array> | Uint8Array | string;

export interface ReadOptions {
  /** The file's name, for messages and as a hint of its format. */
  file?: string | undefined;
  onWarning?: ((message: string) => void) | undefined;
  /** Hears the same warnings, each with its place in the text. */
  onWarningAt?: ((message: string, location: TextLocation) => void) | undefined;
  /** @internal The warnings so far, which are not repeated. A thousand files from one program would give the same. */
  warned?: Set<string> | undefined;
  /** Stops the reading; the call then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

type Chunks = AsyncGenerator<Uint8Array, void, void>;

const LARGEST_CHUNK = 1 << 20;
const SNIFFED_BYTES = 512;
const BYTES_BETWEEN_PAUSES = 1 << 22;

/** The source's text as bytes without a BOM: unpacked from gzip, and as UTF-8 if it was UTF-16. */
export async function* textChunks(source: ByteSource, { file, signal }: ReadOptions): Chunks {
  signal?.throwIfAborted();
  const raw = boundedChunks(source);
  try {
    let [head, chunks] = await peek(raw, SNIFFED_BYTES);
    if (head[0] === 0x1f && head[1] === 0x8b) {
      const { gunzip } = await import("./gunzip.ts");
      [head, chunks] = await peek(gunzip(chunks, file), SNIFFED_BYTES);
    }
    const decoder = decoderFor(head);
    const isUtf16 = decoder.encoding !== "utf-8";
    const binary = describeBinary(head, isUtf16, file);
    if (binary) throw new InputError(binary, { location: { file } });
    let skip = head[0] === 0xef && head[1] === 0xbb && head[2] === 0xbf ? 3 : 0;
    let sincePause = 0;
    for await (const chunk of isUtf16 ? transcode(chunks, decoder) : chunks) {
      signal?.throwIfAborted();
      yield chunk.subarray(skip);
      skip = 0;
      sincePause += chunk.length;
      if (sincePause < BYTES_BETWEEN_PAUSES) continue;
      sincePause = 0;
      await nextTurn();
    }
  } finally {
    // Not awaited: a source that is blocked in a read would hold back the error.
    raw.return().catch(() => {});
  }
}

/** The first `length` bytes (fewer only at the end), and the chunks again with those bytes in front. */
export async function peek(chunks: Chunks, length: number): Promise<[head: Uint8Array, chunks: Chunks]> {
  const buffer = new Uint8Array(length);
  let filled = 0;
  let rest: Uint8Array | undefined;
  while (filled < length) {
    const { done, value } = await chunks.next();
    if (done) break;
    const taken = value.subarray(0, length - filled);
    buffer.set(taken, filled);
    filled += taken.length;
    rest = value.subarray(taken.length);
  }
  const head = buffer.subarray(0, filled);
  async function* replay(): Chunks {
    try {
      yield head;
      if (rest?.length) yield rest;
      yield* chunks;
    } finally {
      await chunks.return();
    }
  }
  return [head, replay()];
}

export async function* boundedChunks(source: ByteSource): Chunks {
  const whole = typeof source === "string" || ArrayBuffer.isView(source);
  if (!whole && !(Symbol.asyncIterator in Object(source) || Symbol.iterator in Object(source))) {
    throw new InputError("the content to read must be text, bytes, or an iterable of byte chunks");
  }
  for await (const piece of whole ? [source] : source) {
    const chunk = typeof piece === "string" ? new TextEncoder().encode(piece) : piece;
    if (!ArrayBuffer.isView(chunk)) throw new InputError("each chunk of the content must be a Uint8Array");
    for (let from = 0; from < chunk.length; from += LARGEST_CHUNK) {
      yield chunk.subarray(from, from + LARGEST_CHUNK);
    }
  }
}

/** The chunks as one array. Past `most` bytes, it throws the `refusal`. */
export async function allBytes(
  chunks: AsyncIterable<Uint8Array>,
  most: number,
  refusal: string,
  { file, signal }: ReadOptions,
): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    signal?.throwIfAborted();
    length += chunk.length;
    if (length > most) throw new LimitError(refusal, { location: { file } });
    // A copy, since a source may fill the same buffer again.
    pieces.push(new Uint8Array(chunk));
  }
  const bytes = new Uint8Array(length);
  for (let piece = pieces.pop(); piece; piece = pieces.pop()) {
    length -= piece.length;
    bytes.set(piece, length);
  }
  return bytes;
}

async function* transcode(chunks: Chunks, decoder: TextDecoder): Chunks {
  const encoder = new TextEncoder();
  for await (const chunk of chunks) yield encoder.encode(decoder.decode(chunk, { stream: true }));
  yield encoder.encode(decoder.decode());
}
