import { readText } from "@korak/formats";
import { inputName, openInput } from "@korak/formats/node";
import { type MergedRun, mergeParts } from "@korak/formats/parts";

export { toPartFile } from "@korak/formats/parts";

/** A part holds a histogram and every field's visits. */
const LARGEST_PART = 2 ** 28;

export async function mergePartFiles(paths: string[]): Promise<MergedRun> {
  const parts = [];
  for (const path of paths) {
    const file = inputName(path);
    parts.push({ file, text: await readText(openInput(path), { file, maxBytes: LARGEST_PART }) });
  }
  return mergeParts(parts);
}
