import { KorakError, type RaceBoard } from "@korak/core-ts";
import { isTable, type RaceReadOptions } from "./document.ts";
import { formOf } from "./form.ts";
import { readRaceBoard } from "./read.ts";
import { type Change, withChange } from "./splice.ts";
import type { RaceFormat } from "./write.ts";

/** Each change parses the text anew. This many characters in all take a few seconds. */
const MOST_PARSED_CHARACTERS = 8_000_000;
/** Two numbers on a line, but not those of `2d6` or `10x10`. */
const JUMP = /^([^\d#/]*)(\d+)(?![dx]\d)([^\d#/]+)(\d+)([^\d#/]*)((?:#|\/\/).*)?$/;

/** The text, edited in place to read as `board` with no options. Each attempt is proved by reading it. */
export async function rewriteRaceBoard(
  text: string,
  board: RaceBoard,
  format?: RaceFormat,
): Promise<string | undefined> {
  if (format && format !== formOf(text).name) return undefined;
  // Braces around unquoted text are read as YAML only under such a name.
  const file = (await definitionOf(text, undefined, { size: board.size })) ? undefined : "board.yaml";
  const wanted = board.toJSON();
  const [newline = "\n"] = /\r\n?|\n/.exec(text) ?? [];
  for await (const attempt of attemptsAt(text.replace(/\r\n?/g, "\n"), board, file)) {
    if (attempt !== undefined && changesBetween(await definitionOf(attempt, file), wanted).length === 0)
      return attempt.replaceAll("\n", newline);
  }
  return undefined;
}

async function* attemptsAt(
  text: string,
  board: RaceBoard,
  file: string | undefined,
): AsyncIterable<string | undefined> {
  const form = formOf(text);
  const whole = await definitionOf(text, file);
  const old = whole ?? (await definitionOf(text, file, { size: board.size }));
  if (!old) return;
  const changes = changesBetween({ ...old, size: whole?.size }, board.toJSON());
  if (changes.length * text.length > MOST_PARSED_CHARACTERS) return;
  if (form.name === "json" || form.name === "yaml") {
    yield changes.reduce((edited: string | undefined, it) => edited && withChange(edited, form, it), text);
  }
  // A table or a list of jumps takes its rules on lines above it.
  const jumps = changes.reduce(withJump, text.split("\n"));
  const [goal, start] = [`goal: ${board.last}`, `start: ${board.start}`];
  for (const rules of [[], [goal], [start], [goal, start]]) yield [...rules, ...jumps].join("\n");
}

/** Changes an arrow among lines such as `16 -> 6`. A new one follows the last that goes its way, and looks like it. */
function withJump(lines: string[], { path: [key, field], value }: Change): string[] {
  if (key !== "fields") return lines;
  const arrow = isTable(value) ? value.arrow : value;
  const jumps = lines.flatMap((line, at) => {
    const [, lead, from, link, to, tail, comment] = JUMP.exec(line) ?? [];
    return from ? [{ at, lead, from, link, to, tail, comment, rises: Number(to) > Number(from) }] : [];
  });
  const own = jumps.find(({ from }) => Number(from) === Number(field));
  const like =
    own ?? jumps.filter(({ rises }) => rises === Number(arrow) > Number(field)).at(-1) ?? jumps.at(-1);
  const { at = lines.length - 1, lead = "", link = " -> ", tail = "", comment = "" } = like ?? {};
  const line = `${lead}${field}${link}${arrow}${tail}`;
  const written = !own
    ? [lines[at], line.trimEnd()]
    : arrow !== undefined
      ? [line + comment]
      : comment
        ? [comment]
        : [];
  return [...lines.slice(0, at), ...written, ...lines.slice(at + 1)];
}

async function definitionOf(text: string, file: string | undefined, options?: RaceReadOptions) {
  try {
    return (await readRaceBoard(text, { ...options, file })).toJSON();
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
