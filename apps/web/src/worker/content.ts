import type { ByteSource, ReadOptions } from "@korak/library/browser";
import type { Content, Warning } from "./protocol.ts";
import { inSiteWords } from "./wording.ts";

const MOST_WARNINGS = 5;

export async function* chunksOf(file: File): AsyncIterable<Uint8Array> {
  // Not every browser can iterate a stream.
  const reader = file.stream().getReader();
  for (let step = await reader.read(); !step.done; step = await reader.read()) yield step.value;
}

/** Runs one of the library's readers, and collects its first warnings. */
export async function readContent<Value>(
  content: Content,
  read: (source: ByteSource, options: ReadOptions) => Promise<Value>,
): Promise<[value: Value, warnings: Warning[]]> {
  const warnings: Warning[] = [];
  const onWarningAt: ReadOptions["onWarningAt"] = (message, location) => {
    if (warnings.length < MOST_WARNINGS)
      warnings.push({ message: inSiteWords(message, file), location: location.line ? location : undefined });
  };
  const [source, file] =
    "file" in content ? [chunksOf(content.file), content.file.name] : [content.text, content.name];
  return [await read(source, { file, onWarningAt }), warnings];
}
