import { type Cell, formatCount, InputError, LIMITS, LimitError } from "@korak/core-ts";
import { PairReader } from "../input/pairs.ts";
import type { ByteSource, ReadOptions } from "../input/source.ts";
import { locate, readText } from "../input/text.ts";

/** The players' starts: `x,y` or `x y` a line, `(x, y)`, or a JSON or Python list of pairs. */
export async function readStarts(source: ByteSource, options: ReadOptions = {}): Promise<Cell[]> {
  const { file } = options;
  const text = await readText(source, options);
  const starts: Cell[] = [];
  let isYFirst = false;
  const onPair = (first: number, second: number, offset: number) => {
    if (starts.push(isYFirst ? [second, first] : [first, second]) <= LIMITS.players) return;
    throw new LimitError(`the starts are past the limit of ${formatCount(LIMITS.players)} players`, {
      location: locate(text, offset, file),
    });
  };
  const onWords = (line: string) => {
    const header = /^\W*(?:(?:x|col|column)\W+(?:y|row)|(y|row)\W+(?:x|col|column))\W*$/i.exec(line);
    if (header) isYFirst = header[1] !== undefined;
    return header !== null;
  };
  const expected = "a start: write x and y as whole numbers of 0 or more, such as 2,0, one start a line";
  new PairReader(text, { expected, onPair, onWords }, options).read();
  if (starts.length > 0) return starts;
  throw new InputError("there are no starts; write one a line, such as 2,0", { location: { file } });
}
