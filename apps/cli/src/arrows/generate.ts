import { type ArrowPattern, generateMoves, printable, seedOrRandom } from "@korak/core-ts";
import { arrowBoardText } from "@korak/formats";
import type { CompassFlag, JsonFlag } from "../options.ts";
import { printNote } from "../terminal/messages.ts";
import { answer, print, printJsonEndingIn, save } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";

interface Flags extends JsonFlag, CompassFlag {
  size: { width: number; height: number };
  pattern: ArrowPattern;
  seed?: number;
  out?: string;
}

export async function generate(flags: Flags): Promise<void> {
  const { size, pattern, compass = "en", out = "-" } = flags;
  const recipe = { ...size, pattern, seed: seedOrRandom(flags.seed), compass };
  const blocks = generateMoves(recipe);
  if (flags.seed === undefined && pattern !== "snake" && !flags.json) printNote(`seed ${recipe.seed}`);
  if (out === "-" && flags.json)
    return printJsonEndingIn(recipe, "text", asJsonString(arrowBoardText(size.width, blocks, compass)));
  // On a terminal the bar would be drawn into the board.
  if (out === "-" && process.stdout.isTTY) return print(arrowBoardText(size.width, blocks, compass));
  await withProgress("Generating", (onProgress) => {
    const counted = counting(blocks, (cells) => onProgress(cells / (size.width * size.height)));
    return save(out, arrowBoardText(size.width, counted, compass));
  });
  if (out !== "-") await answer(flags, { ...recipe, file: out }, () => `Wrote ${printable(out)}`);
}

function* counting(blocks: Iterable<Uint32Array>, onCells: (cells: number) => void): Iterable<Uint32Array> {
  let cells = 0;
  for (const block of blocks) {
    yield block;
    cells += block.length;
    onCells(cells);
  }
}

function* asJsonString(text: Iterable<Uint8Array>): Iterable<string> {
  const decoder = new TextDecoder();
  yield '"';
  for (const chunk of text) yield JSON.stringify(decoder.decode(chunk, { stream: true })).slice(1, -1);
  yield '"';
}
