import { rewordOptions } from "@korak/library/browser";

/** The labels of the controls that set the library's options. */
export const OPTION_LABELS = {
  compass: "Alphabet",
  encoding: "Encoding",
  firstRow: "First row",
  crs: "Map unit",
  noData: "No data value",
  base: "First index",
  wrap: "Joined edges",
  size: "Number of fields",
  start: "Start",
  goal: "Goal",
  games: "Games",
  seed: "Seed",
  players: "Players",
  visits: "Visit heat",
  format: "Format",
  print: "Paper",
  rounds: "Wanted mean",
  p95: "95% end by",
  keep: "Fields to keep",
  edit: "May change",
  anyEdit: "Also against the design",
};

/** Options that the site sets by itself. */
const WITHOUT_CONTROL = {
  engine: "the engine",
  memory: "the memory",
  maxRolls: "the limit on rolls",
  maxStates: "the limit on states",
  to: "the encoding",
  dice: 'the key "dice"',
  overshoot: 'the key "overshoot"',
};

const WORDS = new Map([
  ...Object.entries(OPTION_LABELS).map(([name, label]) => [name, `“${label}”`] as const),
  ...Object.entries(WITHOUT_CONTROL),
]);

/** A message of the library, naming the site's controls. */
export function inSiteWords(message: string, file: string | undefined): string {
  const wording = (name: string, value: string | undefined) =>
    WORDS.has(name) && value !== undefined ? `${WORDS.get(name)} ${value}` : WORDS.get(name);
  return rewordOptions(message, wording, file === undefined ? [] : [file]);
}
