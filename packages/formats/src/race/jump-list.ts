import { quote } from "@korak/core-ts";
import {
  isDamagedPair,
  isTwoNumbers,
  isWords,
  nextStatement,
  PairReader,
  twoColumnNames,
} from "../input/pairs.ts";
import { lineEnd, lineFrom, skip } from "../input/syntax.ts";
import { looksLikeData, Titles } from "../input/titles.ts";
import { adviceOnTurns } from "./advice.ts";
import { COLUMN_NAMES, fieldColumnNamed } from "./csv-columns.ts";
import type { BoardDocument, BoardText } from "./document.ts";
import { BoardDraft, boardKeyNamed } from "./draft.ts";
import { readJsonValue } from "./json.ts";
import { CountedBlocks, judgeFirstPair } from "./jump-counts.ts";
import { addJumps } from "./jump-data.ts";
import { endNamed, type JumpKind, kindLabelled, kindNamed, plainName } from "./names.ts";
import { mayBeRule, type NamedLine, readRuleLine, splitNamed } from "./rule-line.ts";
import { checkTitles } from "./titles.ts";

/** `2`, alone in its line. `2,` or `,2` is a jump that has lost a cell. */
const COUNT = /(?<![,;|\t] ?)(\d{1,7}) *(?=[\r\n]|$|#\s|\/\/)/y;
/** `2 3`, with nothing to show that it is a jump. */
const BARE_PAIR = /^["']?\d+[ \t,;"']+\d+[ \t,;"']*$/;
/** `4,14,ladder` */
const KIND_LAST = /"?(\d+)[ \t,;|"]+(\d+)[ \t,;|"]+([a-z]+)[ \t,;|"]*(?=[\r\n]|$)/iy;
/** After a name: `16 6`, `16 -> 6, 20 -> 2`, `16 to 6`, or a list with any content. */
const JUMPS = /^(?:[\d\W]|to)+$|^[[({]\W*(?:\d+(?![\p{L}\d])|$)/u;
/** `[{"from": 16` or `[{head: 16` */
const RECORDS = /\[\s*\{\s*["']?\p{L}/uy;
/** What stands under `snakes:` in YAML: `  16: 6` or `- [16, 6]` */
const YAML_ENTRY = /[\r\n]+(?:[ \t]+["']?\d+["']?:|[ \t]*- \[)/y;

/** `snakes = {…}`. Its kind is undefined if its name does not tell it. */
interface NamedList {
  name: string;
  kind: JumpKind | undefined;
  offset: number;
  /** The number of jumps before it. */
  firstJump: number;
}

/** Reads lines of jumps, under any titles, house rules, headings, counts and names of lists. */
export function readJumpList(source: BoardText): BoardDocument {
  return new JumpList(source).read();
}

class JumpList {
  private readonly source: BoardText;
  private readonly draft: BoardDraft;
  private readonly titles: Titles;
  private readonly blocks: CountedBlocks;
  private readonly pairs: PairReader;
  /** The kind in the last heading, such as `Snakes`, and that of the pairs being read. */
  private headingKind: JumpKind = "arrow";
  private kind: JumpKind = "arrow";
  private isTargetFirst = false;
  /** Set while the first pair, if it is bare, could be two counts. It is then held back to the end. */
  private mayBeginWithCounts = true;
  private firstPair: [first: number, second: number, offset: number] | undefined;
  private readonly lists: NamedList[] = [];

  constructor(source: BoardText) {
    this.source = source;
    this.draft = new BoardDraft(source);
    this.titles = new Titles(source);
    this.blocks = new CountedBlocks(source);
    this.pairs = new PairReader(source, {
      onPair: (first, second, offset) => this.addPair(first, second, offset),
      notAPair: (shown, offset) => source.refusal(`${quote(shown)} is not a jump`, offset),
    });
  }

  read(): BoardDocument {
    const { text } = this.source;
    for (let at = nextStatement(text, 0); at < text.length; at = nextStatement(text, at)) {
      this.kind = this.headingKind;
      at = isWords(text, at) ? this.readWords(lineFrom(text, at), at) : this.readNumbers(at);
    }
    this.blocks.end();
    this.settleUnknownLists();
    this.settleFirstPair();
    if (this.draft.isEmpty) throw this.source.refusal("there is no board here", 0);
    checkTitles(this.titles, this.draft);
    return this.draft.toDocument();
  }

  private get hasJumps(): boolean {
    return this.draft.goesUp.length > 0 || this.firstPair !== undefined;
  }

  private readNumbers(at: number): number {
    const { text } = this.source;
    const count = (this.blocks.isInUse || !this.hasJumps) && matchAt(COUNT, text, at);
    if (count) {
      this.blocks.begin(Number(count[1]), at);
      this.mayBeginWithCounts = false;
      return at + count[0].length;
    }
    this.mayBeginWithCounts &&= BARE_PAIR.test(lineFrom(text, at));
    const row = matchAt(KIND_LAST, text, at);
    const kind = row && kindLabelled(row[3]);
    if (!kind) return this.pairs.read(at);
    this.kind = kind;
    this.addPair(Number(row[1]), Number(row[2]), at);
    return at + row[0].length;
  }

  private addPair(first: number, second: number, offset: number): void {
    if (this.mayBeginWithCounts) this.firstPair = [first, second, offset];
    else {
      const [from, to] = this.isTargetFirst ? [second, first] : [first, second];
      this.draft.addJump(from, to, this.kind, offset);
      this.blocks.countJump();
    }
    this.mayBeginWithCounts = false;
  }

  private readWords(line: string, at: number): number {
    const { text } = this.source;
    const named = splitNamed(line);
    const end =
      (named && this.readNamedJumps(named, at)) ??
      this.readHeading(line, at) ??
      readRuleLine(this.draft, line, at) ??
      this.readHeader(line, at);
    if (end !== undefined) return end;
    const names = this.blocks.takeUnused();
    if (names) return this.skipPlayers(names, at);
    if (this.hasJumps || isDamagedPair(line) || !this.titles.accept(line, at, mayBeRule(line)))
      throw this.pairs.refuse(at);
    return lineEnd(text, at);
  }

  /** `snakes = {16: 6}`, `ladder,4,14`, `Snakes: 2` */
  private readNamedJumps(
    { name, mark, value, valueAt, bracketAt }: NamedLine,
    at: number,
  ): number | undefined {
    const { source, draft } = this;
    const kind = mark === "=" ? kindNamed(name) : kindLabelled(name);
    const isList = mark === "=" && /^[[({]/.test(value) && !holdsRule(name);
    const hasRecords = mark !== "gap" && skip(RECORDS, source.text, at + valueAt) > at + valueAt;
    if (kind && mark === "=" && !isList && value !== "" && !/^\d+\W+\d/.test(value))
      throw this.pairs.refuse(at);
    if (!isList && !(kind && (hasRecords || JUMPS.test(value)))) return undefined;
    this.mayBeginWithCounts = false;
    this.lists.push({ name, kind, offset: at, firstJump: draft.goesUp.length });
    this.kind = kind ?? "arrow";
    if (this.kind !== "arrow" && mark !== "gap" && /^[[({]/.test(value)) draft.sizeMeaning = "either";
    if (hasRecords) {
      const records = readJsonValue(source, at + bracketAt);
      addJumps(draft, records, this.kind);
      return records.end;
    }
    if (/^\d+$/.test(value) && !/[,;|\t]/.test(lineFrom(source.text, at))) {
      this.headingKind = this.kind;
      this.blocks.begin(Number(value), at);
      return lineEnd(source.text, at);
    }
    // `snake = [16, 6]` and `snakes = (16, 6)` are one jump, but `snakes = [16, 20]` may be two heads.
    const isOneJump = kind && (!plainName(name).endsWith("s") || value.startsWith("("));
    if (!isOneJump && isTwoNumbers(source.text, at + valueAt)) {
      throw source.refusal(`${quote(name)} holds two numbers, which may not be the ends of one jump`, at);
    }
    return this.pairs.read(at + bracketAt);
  }

  /** `Snakes`, `ladders:` */
  private readHeading(line: string, at: number): number | undefined {
    const kind = /\d/.test(line) || twoColumnNames(line) ? undefined : kindNamed(line);
    if (!kind) return undefined;
    const end = lineEnd(this.source.text, at);
    this.headingKind = kind;
    // `Snakes and Ladders` is a title, which counts may follow.
    this.mayBeginWithCounts &&= kind === "arrow";
    if (kind !== "arrow" && skip(YAML_ENTRY, this.source.text, end) > end) this.draft.sizeMeaning = "either";
    return end;
  }

  /** `from,to`, `tail head`, `od,do` */
  private readHeader(line: string, at: number): number | undefined {
    const { source } = this;
    const words = line.match(/[\p{L}\d_]+/gu) ?? [];
    const columns = twoColumnNames(line);
    const ends = (columns ?? words).map((name) => endNamed(name, this.headingKind)).join();
    // A snake leads from its head to its tail, but an arrow from its tail to its head.
    const isReversed = ends === "to,from" && (this.headingKind === "snake" || !/tail/i.test(line));
    if (ends === "from,to" || isReversed) this.isTargetFirst = isReversed;
    else if (!columns || this.hasJumps || isDamagedPair(line)) return undefined;
    else {
      const unknown = columns.find((name) => !fieldColumnNamed(name));
      if (unknown && columns.some(fieldColumnNamed)) {
        const reason = `the column ${quote(unknown.trim())} is unknown; the columns are ${COLUMN_NAMES}`;
        throw source.error(reason, at);
      }
      if (!this.titles.accept(line, at, false)) throw this.pairs.refuse(at);
      source.warn(`the columns ${quote(line)} were read as from and to`, at);
    }
    this.mayBeginWithCounts = false;
    return lineEnd(source.text, at);
  }

  /** A contest's input may end with a count of players and their names. */
  private skipPlayers(count: number, from: number): number {
    const { text } = this.source;
    let at = from;
    for (let left = count; left > 0; left--) {
      if (!isWords(text, at) || looksLikeData(lineFrom(text, at)))
        throw this.pairs.refuse(Math.min(at, from));
      at = nextStatement(text, lineEnd(text, at));
    }
    if (at < text.length) throw this.pairs.refuse(from);
    this.source.warn(
      `${quote(lineFrom(text, from))} and what follows was read as the names of players`,
      from,
    );
    return at;
  }

  private settleFirstPair(): void {
    if (!this.firstPair) return;
    const [first, second, offset] = this.firstPair;
    const verdict = judgeFirstPair(first, second, this.draft.goesUp);
    const line = quote(lineFrom(this.source.text, offset));
    if (verdict === "counts") {
      const reason = `${line} was read as the counts of the jumps below; write ${first} -> ${second} if it is a jump`;
      this.source.warn(reason, offset);
      return;
    }
    if (verdict === "ambiguous") {
      const reason = `${line} may be a jump, or count the ladders and the snakes below; write ${first} -> ${second}, or remove the line`;
      throw this.source.error(reason, offset);
    }
    this.draft.addJump(first, second, "arrow", offset);
    if (verdict === "doubtful")
      this.source.warn(`${line} was read as a jump; remove it if it counts the jumps below`, offset);
  }

  /**
   * A file's only list holds its jumps, whatever it is called. Two lists are the snakes and the ladders if one goes
   * only up and the other only down. Any other list with an unknown name may hold anything.
   */
  private settleUnknownLists(): void {
    const { source, lists, draft } = this;
    const unknown = lists.findLast(({ kind }) => !kind);
    if (!unknown) return;
    const ways = new Map<string, Set<boolean>>();
    for (const [at, { name, kind, firstJump }] of lists.entries()) {
      const ofList = ways.get(kind ?? name) ?? new Set();
      for (const isUp of draft.goesUp.slice(firstJump, lists[at + 1]?.firstJump)) ofList.add(isUp);
      ways.set(kind ?? name, ofList);
    }
    const shape = Array.from(ways.values(), (it) => [...it].join("+"))
      .sort()
      .join();
    const isJumps = ways.size === 1 || (shape === "false,true" && !ways.has("arrow"));
    const { name, offset } = lists.find((it) => !it.kind && adviceOnTurns(it.name)) ?? unknown;
    if (!isJumps || adviceOnTurns(name))
      throw source.refusal(
        `${quote(name)} may be something other than jumps; if it is jumps, name it so`,
        offset,
      );
    if (ways.size > 1) source.warn(`${quote(name)} was read as a list of jumps`, offset);
  }
}

/** `dice = {…}` is a rule, but `fields = {16: 6}` is a list of jumps. */
function holdsRule(name: string): boolean {
  return (boardKeyNamed(name) ?? "fields") !== "fields" || plainName(name) === "faces";
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
