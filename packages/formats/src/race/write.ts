import { printable, type RaceBoard } from "@korak/core-ts";
import { isTable, type Table } from "./document.ts";

/** Words that need no quotes in YAML, but for those that some version of it takes for another value. */
const PLAIN = /^(?!(?:true|false|null|yes|no|on|off|y|n)$)(?:\p{L}[\p{L}\d]*(?:[ -][\p{L}\d]+)*|\d+d\d+)$/iu;
const WHOLE_NUMBER = /^(?:0|-?[1-9]\d*)$/;

export type RaceFormat = "json" | "yaml";

/** How a format writes a key with its colon, and a value on one line. */
export function notationOf(format: RaceFormat) {
  const isYaml = format === "yaml";
  const word = (text: string) => (isYaml && PLAIN.test(text) ? text : quoted(text));
  const keyed = (key: string) => `${isYaml && WHOLE_NUMBER.test(key) ? key : word(key)}:`;

  const inline = (value: unknown, key?: string): string => {
    if (typeof value === "string") return word(value);
    if (Array.isArray(value)) {
      const isOneCard = value.length === 1 && (key === "gain" || key === "need");
      return isOneCard ? inline(value[0]) : `[${value.map((item) => inline(item)).join(", ")}]`;
    }
    if (!isTable(value)) return String(value);
    const entries = Object.entries(value).map(([name, item]) => `${keyed(name)} ${inline(item, name)}`);
    return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
  };
  return { keyed, inline };
}

/** The board as a file to edit, with a line for each rule, each card of a deck and each field. */
export function raceBoardText(board: RaceBoard, format: RaceFormat): string {
  const isYaml = format === "yaml";
  const { keyed, inline } = notationOf(format);

  /** What follows a key whose entries have lines of their own. */
  const block = (lines: string[], [open, close]: string, depth: number) => {
    if (lines.length === 0) return ` ${open}${close}`;
    const margin = `\n${"  ".repeat(depth)}`;
    if (isYaml) return lines.map((line) => `${margin}${open === "[" ? "- " : ""}${line}`).join("");
    return ` ${open}${margin}${lines.join(`,${margin}`)}${margin.slice(0, -2)}${close}`;
  };
  const top = isYaml ? 0 : 1;
  const table = (entries: Table, depth: number, rest: (value: unknown, key: string) => string) => {
    const lines = Object.entries(entries).map(([key, value]) => keyed(key) + rest(value, key));
    return block(lines, "{}", depth);
  };
  const inLine = (value: unknown) => ` ${inline(value)}`;
  const deck = (cards: unknown) =>
    block(
      Array.from(cards as Table[], (card) => inline(card)),
      "[]",
      top + 2,
    );

  const text = table({ ...board.toJSON() }, top, (value, key) =>
    key === "fields" || key === "decks"
      ? table(value as Table, top + 1, key === "decks" ? deck : inLine)
      : inLine(value),
  );
  return `${text.trimStart()}\n`;
}

/** In the quotes that JSON and YAML share, and safe to show in a terminal. */
function quoted(text: string): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16)}`;
  return printable(JSON.stringify(text)).replace(/[\ufeff\ufffd-\uffff]/g, escaped);
}
