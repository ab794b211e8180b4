// Loaded only by a command that writes a board.
import { createReadStream, statSync } from "node:fs";
import { encodeRaceBoard, isBuiltInBoard, type RaceBoard, readText, rewriteRaceBoard } from "@korak/library";
import { hasEnding } from "../files.ts";
import { save } from "../terminal/output.ts";

/**
 * Writes YAML if the file's ending asks for it, and otherwise JSON. `-` is standard output. YAML keeps the
 * comments and the order of the file that the board came `from`.
 */
export async function saveBoard(path: string, board: RaceBoard, from?: string): Promise<void> {
  const format = isYaml(path) ? "yaml" : "json";
  const inPlace =
    format === "yaml" && from && canBeReadAgain(from)
      ? await rewriteRaceBoard(await readText(createReadStream(from)), board, isYaml(from) ? {} : { format })
      : undefined;
  return save(path, inPlace ?? encodeRaceBoard(board, { format }));
}

const isYaml = (path: string) => hasEnding(path, ".yaml") || hasEnding(path, ".yml");

function canBeReadAgain(name: string): boolean | undefined {
  return name !== "-" && !isBuiltInBoard(name) && statSync(name, { throwIfNoEntry: false })?.isFile();
}
