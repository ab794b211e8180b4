// Loaded only by a command that writes a board.
import { encodeRaceBoard, type RaceBoard } from "@korak/library";
import { hasEnding } from "../files.ts";
import { save } from "../terminal/output.ts";

/** Writes YAML if the file's ending asks for it, and otherwise JSON. `-` is standard output. */
export function saveBoard(path: string, board: RaceBoard): Promise<void> {
  const isYaml = hasEnding(path, ".yaml") || hasEnding(path, ".yml");
  return save(path, encodeRaceBoard(board, { format: isYaml ? "yaml" : "json" }));
}
