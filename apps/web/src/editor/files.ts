import { binaryFormatOf, readText } from "@korak/library/apps";
import type { Content } from "../worker/protocol.ts";

/** More text than this is not shown in the editor. */
export const MOST_EDITED_BYTES = 200_000;
const LONGEST_TITLE = 40;

/** A small text file becomes text to edit. Any other goes to the worker, which also explains a bad one. */
export async function contentOf(file: File): Promise<Content> {
  if (file.size > MOST_EDITED_BYTES) return { file };
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (binaryFormatOf(bytes)) return { file };
    return { text: await readText(bytes, { maxBytes: MOST_EDITED_BYTES }), name: file.name };
  } catch {
    return { file };
  }
}

/** The name of its file, the name that it gives itself, or else how it begins. */
export function titleOf(content: Content): string {
  if ("file" in content) return content.file.name;
  const { text, name = /(?:^|[{,])\s*"?name"?\s*:\s*"?([^"\n]+)/m.exec(text)?.[1] } = content;
  return (name ?? text.slice(0, 200).replace(/\s+/g, " ").trim()).slice(0, LONGEST_TITLE) || "Empty";
}

/** Text was unpacked when it was opened. Without a name, its ending follows its look. */
export function fileOf(content: Content, usualName: string): File {
  if ("file" in content) return content.file;
  const ending = /^\s*\{/.test(content.text) ? "json" : /^fields:/m.test(content.text) ? "yaml" : "txt";
  return new File([content.text], content.name?.replace(/\.gz$/i, "") ?? `${usualName}.${ending}`);
}
