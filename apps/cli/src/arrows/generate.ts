import {
  type ArrowPattern,
  CHOICES,
  convertArrowBoard,
  encodeGeneratedBoard,
  InputError,
  printable,
  quote,
  seedOrRandom,
  streamedRivers,
} from "@korak/library";
import { type Command, Option } from "commander";
import { outputOption } from "../files.ts";
import {
  addCommand,
  type CompassFlag,
  compassOption,
  type JsonFlag,
  parseWhole,
  seedOption,
} from "../options.ts";
import { withCleanUp } from "../terminal/interrupt.ts";
import { printNote, printWarning } from "../terminal/messages.ts";
import { answer, printJsonEndingIn, save } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";

interface Flags extends JsonFlag, CompassFlag {
  size: { width: number; height: number };
  pattern: ArrowPattern;
  seed?: number;
  out?: string;
}

/** A .csv gets letters, like a name with any other ending. */
const RASTER_ENDINGS = CHOICES.ending.filter((ending) => ending !== ".csv");

export function addGenerateCommand(arrows: Command): void {
  addCommand(arrows, "generate", "write a board as text, or a river network as a raster", [
    "korak arrows generate --size 4096x4096 --pattern far --seed 1 > far.txt",
    "korak arrows generate --size 2000x1500 --pattern rivers --out rivers.tif",
  ])
    .requiredOption("--size <WxH>", "the width and the height", parseSize)
    .addOption(
      new Option("--pattern <name>", "short jumps, far jumps, one long path, or a river network")
        .choices(CHOICES.pattern)
        .default("short"),
    )
    .addOption(seedOption())
    .addOption(compassOption("the alphabet to write (default: en)"))
    .addOption(
      outputOption(
        "--out",
        `write to a file in place of standard output; rivers also as ${RASTER_ENDINGS.join(", ")}`,
      ),
    )
    .action(generate);
}

function parseSize(text: string): { width: number; height: number } {
  const [width, height = width, ...rest] = text.split(/[x×]/i);
  if (rest.length > 0) throw new InputError(`--size must be WIDTHxHEIGHT, such as 40x25, not ${quote(text)}`);
  return {
    width: parseWhole("the width in --size WxH", width, 1),
    height: parseWhole("the height in --size WxH", height, 1),
  };
}

async function generate(flags: Flags): Promise<void> {
  const { size, pattern, compass = "en", out = "-" } = flags;
  const recipe = { ...size, pattern, seed: seedOrRandom(flags.seed), compass };
  const tellSeed = () => {
    if (flags.seed === undefined && pattern !== "snake" && !flags.json) printNote(`seed ${recipe.seed}`);
  };
  const isRaster = RASTER_ENDINGS.some((ending) => out.toLowerCase().endsWith(ending));
  if (isRaster && pattern !== "rivers") {
    throw new InputError(
      `the pattern ${pattern} is text, and no raster; write it as .txt, and make numbers of that with arrows convert`,
    );
  }
  if (isRaster && flags.compass) printWarning("--compass is only for text, and was not used");
  await withProgress<unknown>("Generating", (onProgress) => {
    if (isRaster) {
      const board = streamedRivers(recipe);
      tellSeed();
      return withCleanUp((signal) => convertArrowBoard(board, { out, signal, onProgress }));
    }
    // On a terminal the bar would be drawn into the board.
    const isShown = out === "-" && process.stdout.isTTY;
    const text = encodeGeneratedBoard({ ...recipe, onProgress: isShown ? undefined : onProgress });
    tellSeed();
    return out === "-" && flags.json
      ? printJsonEndingIn(recipe, "text", asJsonString(text))
      : save(out, text);
  });
  if (out !== "-") await answer(flags, { ...recipe, file: out }, () => `Wrote ${printable(out)}`);
}

function* asJsonString(text: Iterable<Uint8Array>): Iterable<string> {
  const decoder = new TextDecoder();
  yield '"';
  for (const chunk of text) yield JSON.stringify(decoder.decode(chunk, { stream: true })).slice(1, -1);
  yield '"';
}
