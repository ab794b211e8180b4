import { KorakError, type RaceBoard } from "@korak/core-ts";
import { isTable, type RaceReadOptions } from "./document.ts";
import { formOf } from "./form.ts";
import { readRaceBoard } from "./read.ts";
import { type Change, withChange } from "./splice.ts";
import type { RaceFormat } from "./write.ts";

/** Each change parses the text anew. This many characters in all take a few seconds. */
const MOST_PARSED_CHARACTERS = 8_000_000;

/** The text, edited in place to read as `board` with no options. Each attempt is proved by reading it. */
export async function rewriteRaceBoard(
  text: string,
  board: RaceBoard,
  format?: RaceFormat,
): Promise<string | undefined> {
  if (format && format !== formOf(text).name) return undefined;
  const wanted = board.toJSON();
  for await (const attempt of attemptsAt(text, board)) {
    if (attempt !== undefined && changesBetween(await definitionOf(attempt), wanted).length === 0)
      return attempt;
  }
  return undefined;
}

async function* attemptsAt(text: string, board: RaceBoard): AsyncIterable<string | undefined> {
  const form = formOf(text);
  const whole = await definitionOf(text);
  const old = whole ?? (await definitionOf(text, { size: board.size }));
  if (old && (form.name === "json" || form.name === "yaml")) {
    const changes = changesBetween({ ...old, size: whole?.size }, board.toJSON());
    const change = (edited: string | undefined, it: Change) => edited && withChange(edited, form, it);
    if (changes.length * text.length <= MOST_PARSED_CHARACTERS) yield changes.reduce(change, text);
  }
  // A table or a list of jumps takes its rules on lines above it.
  const [goal, start] = [`goal: ${board.last}`, `start: ${board.start}`];
  const [newline = "\n"] = /\r\n/.exec(text) ?? [];
  for (const rules of [[], [goal], [start], [goal, start]]) yield [...rules, text].join(newline);
}

async function definitionOf(text: string, options?: RaceReadOptions) {
  try {
    return (await readRaceBoard(text, options)).toJSON();
  } catch (error) {
    if (error instanceof KorakError) return undefined;
    throw error;
  }
}

/** Removals come last, so that no table is emptied on the way. */
function changesBetween(old: unknown, value: unknown, path: string[] = []): Change[] {
  if (!isTable(old) || !isTable(value)) {
    return JSON.stringify(old) === JSON.stringify(value) ? [] : [{ path, value }];
  }
  const keys = new Set([...Object.keys(value), ...Object.keys(old)]);
  return [...keys].flatMap((key) => changesBetween(old[key], value[key], [...path, key]));
}
