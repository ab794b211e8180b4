import {
  InputError,
  KorakError,
  LIMITS,
  LimitError,
  RaceBoard,
  type RaceBoardDefinition,
  requireWhole,
} from "@korak/core-ts";
import type { ByteSource } from "../input/source.ts";
import { readText } from "../input/text.ts";
import { readCsv } from "./csv.ts";
import { type BoardDocument, BoardText, isTable, type RaceReadOptions } from "./document.ts";
import { formOf } from "./form.ts";
import { readJson } from "./json.ts";
import { isOwnFormat, readJumpData } from "./jump-data.ts";
import { readJumpList } from "./jump-list.ts";
import { SizeKeys, sizeAskedFor } from "./size.ts";
import { skillWarnings } from "./skill-warnings.ts";

export type { RaceReadOptions };

const YAML_NAME = /\.ya?ml(\.gz)?$/i;

/** Reads a race board from JSON, YAML, CSV or a list of jumps. The content tells which. */
export async function readRaceBoard(content: ByteSource, options: RaceReadOptions = {}): Promise<RaceBoard> {
  const { start } = options;
  sizeAskedFor(options);
  if (start !== undefined) requireWhole("the start", start, 0, LIMITS.fields - 2);
  const source = new BoardText(await readText(content, options), options);
  const document = await readDocument(source);
  if (start !== undefined && isTable(document.value)) document.value.start = start;
  const board = buildBoard(source, document);
  if (options.onWarning) {
    for (const { reason, path } of skillWarnings(board)) source.warn(reason, document.offsetOf(path));
  }
  return board;
}

/** The file's content in the shape of Korak's own format. */
async function readDocument(source: BoardText): Promise<BoardDocument> {
  const form = formOf(source.text);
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

function buildBoard(source: BoardText, { value, offsetOf }: BoardDocument): RaceBoard {
  try {
    return new RaceBoard(value as RaceBoardDefinition);
  } catch (error) {
    if (!(error instanceof KorakError)) throw error;
    const { reason, path = [] } = error;
    if (error instanceof LimitError) throw source.limitError(reason, offsetOf(path), path);
    throw source.error(reason, offsetOf(path), path);
  }
}
