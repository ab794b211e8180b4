import {
  ALPHABETS,
  COMPASSES,
  type Compass,
  directionOf,
  InputError,
  parseCompass,
  quote,
} from "@korak/core-ts";
import type { ByteSource, ReadOptions } from "../input/source.ts";
import { ASSIGNMENT, linesOf, locate, readText, warn, withoutComment } from "../input/text.ts";

const WORD = /[^\s,;|"'‘’“”[\]()\u200b]+/g;
const MOVE = /^(?:(\D)(\d+)|(\d+)(\D))$/;
const DISTANCE = /^\d+$/;

/** Moves such as `"N3"` for `Kangaroo.travel`, from `N3`, `n3`, `N 3` or `3N` with any separators. */
export async function readKangarooMoves(
  source: ByteSource,
  options: ReadOptions & { compass?: Compass | undefined } = {},
): Promise<string[]> {
  const compass = parseCompass(options.compass ?? "en");
  const text = await readText(source, options);
  const moves: string[] = [];
  const fail = (word: string, offset: number) =>
    new InputError(explainBadMove(word, compass), { location: locate(text, offset, options.file) });
  let title: { text: string; offset: number } | undefined;
  for (const { text: whole, offset } of linesOf(text)) {
    const line = withoutComment(whole);
    const start = moves.length === 0 && line.includes("=") ? (ASSIGNMENT.exec(line)?.[0].length ?? 0) : 0;
    if (moves.length === 0 && isTitle(line.slice(start, start + 1000))) {
      title ??= { text: line.trim(), offset };
      continue;
    }
    const words = line.slice(start).matchAll(WORD);
    for (const { 0: word, index } of words) {
      // A lone letter or number takes the next word of its line as its other half.
      const isHalf = word.length === 1 || DISTANCE.test(word);
      const other = isHalf ? (words.next().value?.[0] ?? "") : "";
      const halvesFit = !isHalf || DISTANCE.test(word) !== DISTANCE.test(other);
      const parts = halvesFit && (other.length <= 1 || DISTANCE.test(other)) ? MOVE.exec(word + other) : null;
      const direction = parts ? directionOf(parts[1] ?? parts[4], compass) : -1;
      if (!parts || direction < 0)
        throw fail(parts ? `${word} ${other}`.trim() : word, offset + start + index);
      moves.push(ALPHABETS[compass][direction] + (parts[2] ?? parts[3]).replace(/^0+(?=\d)/, ""));
    }
  }
  if (title && moves.length === 0) throw fail(title.text, title.offset);
  if (title)
    warn(options, `${quote(title.text)} was read as a title`, locate(text, title.offset, options.file));
  if (moves.length === 0) warn(options, "there are no moves");
  return moves;
}

/** A title begins with a real word, and has nothing in it that could be a move. */
function isTitle(line: string): boolean {
  const words: string[] = line.match(WORD) ?? [];
  const resemblesMove = (word: string) => /^(\p{L}[-+.\d]*|\d+\p{L}|[←-↓^<>]\d*)$/u.test(word);
  const namesDirection = /^\W*(north|south|east|west|up|down|left|right|sever|jug|vzhod|zahod)\W*\d/i.test(
    line,
  );
  return (
    /^(?![NSEW]+$|[SJVZ]+$)\p{L}{3}/u.test(words[0] ?? "") && !namesDirection && !words.some(resemblesMove)
  );
}

function explainBadMove(word: string, compass: Compass): string {
  const letters = [...ALPHABETS[compass]];
  const letter = word.replace(/[\d ]/g, "");
  const owner = directionOf(letter, compass) < 0 && COMPASSES.find((it) => directionOf(letter, it) >= 0);
  const hint = owner ? `, or give --compass ${owner}` : "";
  return `${quote(word)} is not a move: write one of ${letters.join(", ")} and a whole distance, such as ${letters[0]}3${hint}`;
}
