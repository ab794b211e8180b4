import { formatCount, LIMITS, printable, quote, runInSlices, type Work } from "@korak/core-ts";
import {
  Composer,
  CST,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  type ParsedNode,
  Parser,
  parseDocument,
} from "yaml";
import { DEEPEST_NESTING, TOO_DEEP } from "../input/nesting.ts";
import type { Path } from "../input/source-text.ts";
import { type BoardDocument, type BoardText, isTable, plainKey, type Table } from "./document.ts";
import { withPlainSpaces } from "./yaml-spaces.ts";

/** The library's tree takes hundreds of bytes a token, so only so many are held at once. */
const MOST_HELD_TOKENS = 2_000_000;
const FIELDS_PER_BATCH = 500;
/** With aliases spelt out, a board may be as large as one that is written in full. */
const MOST_VALUES = LIMITS.raceFileBytes / 4;

export async function parseYaml(source: BoardText): Promise<BoardDocument> {
  const reader = new YamlReader(source);
  return {
    value: await runInSlices(reader.read(), source.options),
    offsetOf: (path) => reader.offsetOf(path),
  };
}

class YamlReader {
  private readonly source: BoardText;
  private readonly text: string;
  private readonly anchors = new Map<string, { value: unknown; size: number; offset: number }>();
  private values = 0;
  private root: ParsedNode | null = null;
  /** The fields that were taken out of the tree while it grew. */
  private readonly fields: Table = {};
  private readonly offsets = new Map<string, number>();

  constructor(source: BoardText) {
    this.source = source;
    this.text = withPlainSpaces(source.text);
  }

  *read(): Work<unknown> {
    const { source } = this;
    const parser = new Parser();
    const tokens: CST.Token[] = [];
    let held = 0;
    for (const lexeme of new Lexer().lex(this.text)) {
      for (const token of parser.next(lexeme)) tokens.push(token);
      if (parser.stack.length > DEEPEST_NESTING) throw source.limitError(TOO_DEEP, parser.offset);
      if (this.takeFields(parser.stack)) {
        held = 0;
        yield parser.offset / source.text.length;
      }
      if (++held <= MOST_HELD_TOKENS) continue;
      const reason = `outside the entries of "fields", YAML has a limit of ${formatCount(MOST_HELD_TOKENS)} tokens; use JSON`;
      throw source.limitError(reason, parser.offset);
    }
    this.root = this.compose([...tokens, ...parser.end()]);
    const value = this.convert(this.root);
    if (this.offsets.size > 0 && isTable(value) && isTable(value.fields)) {
      for (const [key, field] of Object.entries(value.fields)) {
        source.put(this.fields, key, field, this.offsets.size, this.offsetInTree(["fields", key]));
      }
      value.fields = this.fields;
    }
    return value;
  }

  offsetOf(path: Path): number {
    const start = path[0] === "fields" && this.offsets.get(String(path[1]));
    if (!start) return this.offsetInTree(path);
    // The field's tree was dropped, so its lines are parsed again.
    const { text } = this;
    let margin = start;
    while (text[margin - 1] === " ") margin--;
    const nextEntry = new RegExp(`[\\r\\n] {0,${start - margin}}[^\\s#\\]}]`, "g");
    nextEntry.lastIndex = start;
    const lines = text.slice(margin, nextEntry.exec(text)?.index);
    return margin + this.offsetInTree(path.slice(1), parseDocument(lines, { uniqueKeys: false }).contents);
  }

  /** Converts and drops the finished entries of a long `fields`, so that a million of them fit in memory. */
  private takeFields([, top, map]: CST.Token[]): boolean {
    if (map?.type !== "block-map" || map.items.length < FIELDS_PER_BATCH || top.type !== "block-map")
      return false;
    if (CST.resolveAsScalar(top.items.at(-1)?.key)?.value !== "fields") return false;
    // What comes before the fields may hold their anchors.
    if (this.offsets.size === 0) this.convertPart(top, top.items.slice(0, -1), {});
    this.convertPart(map, map.items.splice(0, map.items.length - 2), this.fields, this.offsets);
    return true;
  }

  private convertPart(
    map: CST.BlockMap,
    items: CST.BlockMap["items"],
    table: Table,
    offsets?: Map<string, number>,
  ) {
    const node = this.compose([
      { type: "document", offset: map.offset, start: [], value: { ...map, items } },
    ]);
    if (!isMap(node)) return;
    for (const { key, value } of node.items) {
      const name = this.keyOf(key);
      this.source.put(table, name, this.convert(value, name), offsets?.size ?? 0, key.range[0]);
      offsets?.set(name, key.range[0]);
    }
  }

  private compose(tokens: CST.Token[]): ParsedNode | null {
    // The library's own search for repeated keys takes quadratic time.
    const composer = new Composer({ uniqueKeys: false, schema: "core", resolveKnownTags: false });
    let root: ParsedNode | null = null;
    for (const { errors, contents } of composer.compose(tokens, true)) {
      if (errors.length > 0) {
        const [{ message, pos }] = errors;
        const [rest] = this.source.text.slice(pos[0], pos[0] + 50).split(/[\r\n]/);
        throw this.source.error(
          `this is not valid YAML at ${quote(rest)}: ${printable(message.slice(0, 200))}`,
          pos[0],
        );
      }
      if (!contents || (isScalar(contents) && contents.value === null)) continue;
      if (root)
        throw this.source.error("a second YAML document begins; keep one board in a file", contents.range[0]);
      root = contents;
    }
    return root;
  }

  private convert(node: ParsedNode | null, owner?: string): unknown {
    if (node === null) return null;
    const { source } = this;
    const [offset] = node.range;
    const before = this.values++;
    let value: unknown;
    if (isAlias(node)) {
      const anchor = this.anchors.get(node.source);
      if (!anchor)
        throw source.error(`the alias ${quote(node.source)} has no complete anchor before it`, offset);
      this.values += anchor.size;
      if (this.values <= MOST_VALUES) return anchor.value;
      throw source.limitError(
        `the aliases expand past the limit of ${formatCount(MOST_VALUES)} values`,
        offset,
      );
    }
    if (isScalar(node)) value = node.value;
    else if (isSeq(node)) value = node.items.map((item) => this.convert(item));
    else {
      const table: Table = {};
      node.items.forEach(({ key, value }, index) => {
        const name = this.keyOf(key, owner);
        source.put(table, name, this.convert(value, name), index, key.range[0]);
      });
      value = table;
    }
    if (!isScalar(node)) source.countCollection(offset);
    // The top of a long file is converted twice, and must not undo a later anchor of the same name.
    if (node.anchor && offset >= (this.anchors.get(node.anchor)?.offset ?? 0)) {
      this.anchors.set(node.anchor, { value, size: this.values - before, offset });
    }
    return value;
  }

  private keyOf(key: ParsedNode, owner?: string | number): string {
    if (isScalar(key)) return plainKey(key.source, owner);
    throw this.source.error("a key must be a name or a field's number", key.range[0]);
  }

  private offsetInTree(path: Path, root = this.root): number {
    let node = root;
    let offset = node?.range[0] ?? 0;
    for (const [depth, step] of path.entries()) {
      const pair = isMap(node)
        ? node.items.find(({ key }) => this.keyOf(key, path[depth - 1]) === String(step))
        : undefined;
      node = pair ? pair.value : isSeq(node) ? (node.items[Number(step)] ?? null) : null;
      offset = (pair?.key ?? node)?.range[0] ?? offset;
    }
    return offset;
  }
}
