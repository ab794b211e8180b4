import { InputError, LIMITS, type TextLocation } from "@korak/core-ts";
import { decodeText } from "./decode.ts";
import { allBytes, type ByteSource, type ReadOptions, textChunks } from "./source.ts";

const DOS_END_OF_FILE = 0x1a;
/** What is left around text that was copied from Markdown. */
const CODE_FENCE = /^```\w* *$/gm;

/** The whole text of a source. `maxBytes` is 64 MiB by default. */
export async function readText(
  source: ByteSource,
  options: ReadOptions & { maxBytes?: number | undefined } = {},
): Promise<string> {
  const { maxBytes = LIMITS.raceFileBytes } = options;
  const refusal = `the text is past the limit of ${maxBytes / 2 ** 20} MiB`;
  const bytes = await allBytes(textChunks(source, options), maxBytes, refusal, options);
  const text = decodeText(bytes.at(-1) === DOS_END_OF_FILE ? bytes.subarray(0, -1) : bytes);
  return text.includes("```") ? text.replace(CODE_FENCE, "") : text;
}

export function warn(options: ReadOptions, reason: string, place: TextLocation = {}): void {
  const { file, onWarning, onWarningAt, warned } = options;
  if (warned?.has(reason)) return;
  warned?.add(reason);
  const location = { ...place, file };
  const { message } = new InputError(reason, { location });
  onWarning?.(message);
  onWarningAt?.(message, location);
}

/** The line and column of an offset into a text. */
export function locate(text: string, offset: number, file: string | undefined): TextLocation {
  let [line, column] = [1, 1];
  for (let at = 0; at < offset; at++) {
    const code = text.charCodeAt(at);
    if (code === 10 || (code === 13 && text.charCodeAt(at + 1) !== 10)) {
      line++;
      column = 1;
    } else if (code < 0xdc00 || code > 0xdfff) column++;
  }
  return { file, line, column };
}

export interface Line {
  text: string;
  offset: number;
}

/** The lines that are not empty, lazily. */
export function* linesOf(text: string): Generator<Line> {
  for (const match of text.matchAll(/[^\r\n]+/g)) yield { text: match[0], offset: match.index };
}
