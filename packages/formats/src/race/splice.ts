// Changes one value of a YAML or JSON text. The library tells where things stand, and only those characters are
// replaced, since its own writer would lay the whole text out anew.
import {
  type Document,
  isCollection,
  isMap,
  isPair,
  type Node,
  type Pair,
  type ParsedNode,
  parseDocument,
  type Scalar,
  visit,
  type YAMLMap,
} from "yaml";
import { plainKey } from "./document.ts";
import { notationOf } from "./write.ts";
import { withPlainSpaces } from "./yaml-spaces.ts";

export interface Change {
  path: string[];
  /** Undefined removes the key. */
  value: unknown;
}

type Form = { name: "yaml" } | { name: "json"; start: number };
type Entry = Pair<ParsedNode, ParsedNode> & { value: ParsedNode };
type Splice = [from: number, to: number, text: string];

/** Text in quotes is matched too, to be passed over. */
const COMMENTS = {
  yaml: /"(?:\\.|[^"\\\n])*"|\B'.*?'|((?<!\S)#.*)/g,
  json: /"(?:\\.|[^"\\\n])*"|'.*?'|((?:#|\/\/).*|\/\*[\s\S]*?\*\/)/g,
};

/** Lines end in LF. Undefined for a text that the library cannot follow, such as JSON in curly quotes. */
export function withChange(text: string, form: Form, change: Change): string | undefined {
  const layout = new Layout(text, form);
  const { errors, contents } = layout.document;
  if (errors.length > 0 || !isMap(contents)) return undefined;
  let [map, path] = [contents as YAMLMap.Parsed, change.path];
  let entry = entryOf(map, path[0]);
  while (path.length > 1 && isMap(entry?.value)) {
    [map, path] = [entry.value as YAMLMap.Parsed, path.slice(1)];
    entry = entryOf(map, path[0]);
  }
  const aliases = layout.spellOutAliases(map, entry);
  if (aliases.length > 0) return withChange(spliced(text, aliases), form, change);
  if (change.value === undefined) return entry && spliced(text, layout.remove(map, entry));
  return spliced(text, entry ? layout.replace(entry, change.value) : layout.insert(map, path, change.value));
}

const nameOf = ({ key }: Entry) => plainKey((key as Scalar).source ?? "");
const entryOf = (map: YAMLMap.Parsed, key: string) => (map.items as Entry[]).find((it) => nameOf(it) === key);

/** The splices come in the order of the text. */
function spliced(text: string, splices: Splice[]): string {
  const pieces = splices.map(([from, , insert], at) => text.slice(splices[at - 1]?.[1] ?? 0, from) + insert);
  return pieces.join("") + text.slice(splices[splices.length - 1][1]);
}

/** A field follows the nearest one below it, and a rule stands above the fields. */
function entryBefore(entries: Entry[], key: string): Entry | undefined {
  if (/^\d+$/.test(key)) {
    const numberOf = (entry: Entry) => Number(nameOf(entry));
    return entries.filter((it) => numberOf(it) < Number(key)).sort((a, b) => numberOf(b) - numberOf(a))[0];
  }
  return entries[entries.findIndex((it) => nameOf(it) === "fields") - 1] ?? entries.at(-1);
}

class Layout {
  readonly document: Document.Parsed;
  private readonly text: string;
  /** The text with spaces in place of its comments, and of what a program has around its JSON. */
  private readonly bare: string;
  private readonly form: Form;

  constructor(text: string, form: Form) {
    const blank = (part: string) => part.replace(/./g, " ");
    let bare = withPlainSpaces(text).replace(COMMENTS[form.name], (part, comment) =>
      comment ? blank(part) : part,
    );
    if (form.name === "json")
      bare = blank(bare.slice(0, form.start)) + bare.slice(form.start).replace(/;\s*$/, "");
    [this.text, this.bare, this.form] = [text, bare, form];
    this.document = parseDocument(bare, { uniqueKeys: false });
  }

  /** An alias must not change with its anchor, nor an anchor with its alias. */
  spellOutAliases(map: YAMLMap.Parsed, entry: Entry | undefined): Splice[] {
    const touched = new Set<unknown>();
    visit(this.document, {
      Node(_, node, owners) {
        if (node === map) for (const it of [node, ...owners]) touched.add(it);
        if (entry && owners.includes(entry)) touched.add(node);
      },
    });
    const splices: Splice[] = [];
    const anchors = new Map<string, Node>();
    visit(this.document, {
      Value: (_, node) => void (node.anchor && anchors.set(node.anchor, node)),
      Alias: (_, alias) => {
        if (alias !== entry?.value && !touched.has(anchors.get(alias.source))) return;
        const [from, to] = (alias as ParsedNode).range;
        splices.push([from, to, notationOf("yaml").inline(alias.toJS(this.document, { maxAliasCount: -1 }))]);
      },
    });
    return splices;
  }

  replace(entry: Entry, value: unknown): Splice[] {
    const [[from], [valueAt], to] = [entry.key.range, entry.value.range, this.endOf(entry)];
    const { keyed, inline } = notationOf(this.form.name);
    const head = this.text.slice(from, valueAt);
    const written = (head.includes("\n") ? `${keyed(nameOf(entry))} ` : head) + inline(value, nameOf(entry));
    return [[from, to, this.commentsWithin(from, to) + written]];
  }

  remove(map: YAMLMap.Parsed, entry: Entry): Splice[] {
    const [[from], end] = [entry.key.range, this.endOf(entry)];
    const comma = this.following(end, /\s*,/y);
    const to = end + comma.length;
    const left = this.commentsWithin(from, to);
    if (!map.flow && map.items.length === 1) return [[from, to, `${left}{}`]];
    const margin = this.marginOf(from);
    const spaces = /^[ \t]*/.exec(this.text.slice(to))?.[0] ?? "";
    const isLineEnd = /^\n?$/.test(this.text.charAt(to + spaces.length));
    const splices: Splice[] = [];
    const before = this.bare.slice(0, from).trimEnd().length;
    if (map.flow && !comma && this.bare[before - 1] === ",") splices.push([before - 1, before, ""]);
    if (margin === undefined && (isLineEnd || !comma)) splices.push([left ? from : before, to, left]);
    else if (!isLineEnd) splices.push([from, to + spaces.length, left]);
    else if (left) splices.push([from, to, left.trimEnd()]);
    else splices.push([from - (margin?.length ?? 0), to + this.following(to, /.*\n?/y).length, ""]);
    return splices;
  }

  insert(map: YAMLMap.Parsed, [key, ...inner]: string[], value: unknown): Splice[] {
    const { keyed, inline } = notationOf(this.form.name);
    const entries = map.items as Entry[];
    const nested = inner.reduceRight((it, name) => ({ [name]: it }), value);
    const written = `${keyed(key)} ${inline(nested, key)}`;
    if (entries.length === 0) return [[map.range[0] + 1, map.range[0] + 1, ` ${written} `]];
    const [first] = entries[0].key.range;
    const before = entryBefore(entries, key);
    const after = before ? this.endOf(before) : this.bare.slice(0, first).trimEnd().length;
    const margin = this.marginOf((before ?? entries[0]).key.range[0]);
    const rest = this.following(after, /.*/y);
    if (margin === undefined || /[^\s,]/.test(rest)) {
      return [before ? [after, after, `, ${written}`] : [first, first, `${written}, `]];
    }
    const [lineEnd, next] = [after + rest.length, `\n${margin}`];
    if (!map.flow) {
      const line = key === "fields" ? `fields:${next}  ${keyed(inner[0])} ${inline(value)}` : written;
      return [[lineEnd, lineEnd, next + line]];
    }
    if (!before || rest.includes(",")) return [[lineEnd, lineEnd, `${next}${written},`]];
    return [
      [after, after, ","],
      [lineEnd, lineEnd, next + written],
    ];
  }

  /** The library's range of a block takes in the blank lines below it. */
  private endOf(node: Entry | ParsedNode): number {
    if (isPair(node)) return this.endOf(node.value);
    if (isCollection(node) && !node.flow) return this.endOf(node.items.at(-1) as Entry | ParsedNode);
    return this.bare.slice(0, node.range[1]).trimEnd().length;
  }

  /** They outlive what they spoke of, each on a line of its own. */
  private commentsWithin(from: number, to: number): string {
    const parts = [...this.text.slice(from, to).matchAll(COMMENTS[this.form.name])];
    return parts.map(([, it]) => (it ? `${it}\n${this.marginOf(from) ?? "  "}` : "")).join("");
  }

  /** The indentation, where nothing else stands before `at` on its line. */
  private marginOf(at: number): string | undefined {
    const start = this.text.slice(this.text.lastIndexOf("\n", at) + 1, at);
    return start.trim() ? undefined : start.replaceAll("\u00a0", " ");
  }

  private following(at: number, pattern: RegExp): string {
    pattern.lastIndex = at;
    return pattern.exec(this.bare)?.[0] ?? "";
  }
}
