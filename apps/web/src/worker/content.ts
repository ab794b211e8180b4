import type { ByteSource, ReadOptions } from "@korak/library/browser";
import type { Content, Warning } from "./protocol.ts";
import { inSiteWords } from "./wording.ts";

const MOST_WARNINGS = 5;

export async function* chunksOf(file: File): AsyncIterable<Uint8Array> {
  // Not every browser can iterate a stream.
  const reader = file.stream().getReader();
  for (let step = await reader.read(); !step.done; step = await reader.read()) yield step.value;
}

/** The library gives a warning as text, which begins as in `board.csv, line 3, column 7: `. */
function warningOf(text: string, file: string | undefined): Warning {
  const place = file && text.startsWith(file) ? text.slice(file.length) : text;
  const [, line, column = 1] = /^(?:, )?line (\d+)(?:, column (\d+))?: /.exec(place) ?? [];
  const location = line ? { line: Number(line), column: Number(column) } : undefined;
  return { message: inSiteWords(text, file), location };
}

/** Runs one of the library's readers, and collects its first warnings. */
export async function readContent<Value>(
  content: Content,
  read: (source: ByteSource, options: ReadOptions) => Promise<Value>,
): Promise<[value: Value, warnings: Warning[]]> {
  const warnings: Warning[] = [];
  const onWarning = (warning: string) => {
    if (warnings.length < MOST_WARNINGS) warnings.push(warningOf(warning, file));
  };
  const [source, file] =
    "file" in content ? [chunksOf(content.file), content.file.name] : [content.text, content.name];
  return [await read(source, { file, onWarning }), warnings];
}
