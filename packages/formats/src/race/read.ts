import {
  InputError,
  KorakError,
  LIMITS,
  LimitError,
  RaceBoard,
  type RaceBoardDefinition,
  requireWhole,
} from "@korak/core-ts";
import { NOT_UTF_8, UNDECODED } from "../input/decode.ts";
import type { ByteSource } from "../input/source.ts";
import type { Path } from "../input/source-text.ts";
import { readText } from "../input/text.ts";
import { readCsv } from "./csv.ts";
import { type BoardDocument, BoardText, isTable, type RaceReadOptions } from "./document.ts";
import { type Form, formOf } from "./form.ts";
import { readJson } from "./json.ts";
import { isOwnFormat, readJumpData } from "./jump-data.ts";
import { readJumpList } from "./jump-list.ts";
import { SizeKeys, sizeAskedFor } from "./size.ts";
import { listWithoutBrackets, skillWarnings } from "./skill-warnings.ts";

export type { RaceReadOptions };

const YAML_NAME = /\.ya?ml(\.gz)?$/i;

/** Reads a race board from JSON, YAML, CSV or a list of jumps. The content tells which. */
export async function readRaceBoard(content: ByteSource, options: RaceReadOptions = {}): Promise<RaceBoard> {
  const { start } = options;
  sizeAskedFor(options);
  if (start !== undefined) requireWhole("the start", start, 0, LIMITS.fields - 2);
  const source = new BoardText(await readText(content, options), options);
  const form = formOf(source.text);
  const document = await readDocument(source, form);
  if (source.text.includes(UNDECODED) && JSON.stringify(document.value).includes(UNDECODED))
    throw source.error(NOT_UTF_8, source.text.lastIndexOf(UNDECODED));
  if (start !== undefined && isTable(document.value)) document.value.start = start;
  const board = buildBoard(source, document, form);
  const slip = listWithoutBrackets(board, document.value);
  if (slip) throw source.error(slip.reason, document.offsetOf(slip.path), slip.path);
  if (options.onWarning ?? options.onWarningAt) {
    for (const { reason, path } of skillWarnings(board)) source.warn(reason, document.offsetOf(path));
  }
  return board;
}

/** The file's content in the shape of Korak's own format. */
async function readDocument(source: BoardText, form: Form): Promise<BoardDocument> {
  if (form.name === "list") return readJumpList(source);
  if (form.name === "csv") return readCsv(source, form.header);
  const document = await (form.name === "json" ? readBraces(source, form.start) : readYaml(source));
  return isOwnFormat(document.value) ? withSize(source, document) : readJumpData(source, document);
}

/** YAML may be written in braces too, and then needs no quotes around text. */
async function readBraces(source: BoardText, start: number): Promise<BoardDocument> {
  try {
    return readJson(source, start);
  } catch (error) {
    if (error instanceof InputError && YAML_NAME.test(source.options.file ?? "")) return readYaml(source);
    throw error;
  }
}

async function readYaml(source: BoardText): Promise<BoardDocument> {
  return (await import("./yaml.ts")).parseYaml(source);
}

/** Fills in a missing size from the options, and refuses another. A size that is no number is left to the board. */
function withSize(source: BoardText, document: BoardDocument): BoardDocument {
  const { value, offsetOf } = document;
  if (!isTable(value)) return document;
  const sizeKeys = new SizeKeys(source);
  if (typeof value.size === "number") sizeKeys.take("size", value.size, () => offsetOf(["size"]));
  const size = sizeKeys.settle("count");
  if (value.size === undefined && size !== undefined) value.size = size;
  return document;
}

function buildBoard(source: BoardText, { value, offsetOf }: BoardDocument, form: Form): RaceBoard {
  try {
    return new RaceBoard(value as RaceBoardDefinition);
  } catch (error) {
    if (!(error instanceof KorakError)) throw error;
    const { reason, path = [] } = error;
    if (error instanceof LimitError) throw source.limitError(reason, offsetOf(path), path);
    throw source.error(inWordsOf(form, reason, path), offsetOf(path), path);
  }
}

/** The board's own messages know nothing of files, and give their examples in JSON. */
function inWordsOf(form: Form, reason: string, path: Path): string {
  const isYaml = form.name === "yaml";
  if (path.length === 1 && /^\d+$/.test(String(path[0]))) {
    return `field ${path[0]} stands outside "fields"; ${isYaml ? "indent it under" : "move it into"} that key`;
  }
  const unquoted = (example: string) => example.replaceAll('"', "");
  return isYaml ? reason.replace(/(?<=(?:such as|or|,) )[{[].*?[}\]](?=,? [a-z])/g, unquoted) : reason;
}
