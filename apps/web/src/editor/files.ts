import { readText } from "@korak/library/browser";
import type { ViewModel } from "../state/view-model.ts";
import type { Content } from "../worker/protocol.ts";

/** More text than this is not shown in the editor. */
export const MOST_EDITED_BYTES = 200_000;

export function contentOfText(text: string, name?: string): Content {
  return text.length > MOST_EDITED_BYTES ? { file: new File([text], name ?? "board.txt") } : { text, name };
}

/** A small text file becomes text to edit. Any other goes to the worker, which also explains a bad one. */
async function contentOf(picked: File): Promise<Content> {
  // A picked file is only a pointer to the disk, and breaks when that is moved or changed.
  const file = new File([await new Response(picked.stream()).blob()], picked.name);
  if (file.size > MOST_EDITED_BYTES) return { file };
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = await readText(bytes, { maxBytes: MOST_EDITED_BYTES });
    // Bytes that are not UTF-8 would be saved changed.
    return text.includes("\ufffd") ? { file } : { text, name: file.name };
  } catch {
    return { file };
  }
}

export function openFile(model: Pick<ViewModel, "open" | "notify">, file: File | undefined): void {
  if (!file) return;
  contentOf(file).then(
    (content) => model.open(content),
    () =>
      model.notify(`“${file.name}” could not be read. It may be a folder, or too large for this browser.`),
  );
}

/** Text was unpacked when it was opened. Without a name, its ending follows its look. */
export function fileOf(content: Content, stem: string): File {
  if ("file" in content) return content.file;
  const ending = /^\s*\{/.test(content.text) ? "json" : /^fields:/m.test(content.text) ? "yaml" : "txt";
  return new File([content.text], content.name?.replace(/\.gz$/i, "") ?? `${stem}.${ending}`);
}
