import { fstatSync } from "node:fs";
import { countOf, followTrip, InputError, openFile, readKangarooMoves } from "@korak/library";
import type { CompassFlag, JsonFlag } from "../options.ts";
import { printWarning } from "../terminal/messages.ts";
import { answer, savePicture } from "../terminal/output.ts";
import { columns, decimal } from "../terminal/text.ts";

interface Flags extends JsonFlag, CompassFlag {
  file?: string;
  plot?: string;
}

function readMoves(words: string[], { file, compass }: Flags): Promise<string[]> {
  if (file !== undefined && words.length > 0)
    throw new InputError("give the moves as arguments or with --file, not both");
  const isPiped = words.length === 0 && !fstatSync(0).isCharacterDevice();
  const path = file ?? (words.join() === "-" || isPiped ? "-" : undefined);
  if (path !== undefined) {
    const input = openFile(path);
    return readKangarooMoves(input.content, { file: input.file, compass, onWarning: printWarning });
  }
  if (words.length === 0)
    throw new InputError("give moves such as N3 E4, or --file FILE, or - for standard input");
  return readKangarooMoves(words.join(" "), { file: "the arguments", compass, onWarning: printWarning });
}

export async function travel(words: string[], flags: Flags): Promise<void> {
  const { compass } = flags;
  const moves = await readMoves(words, flags);
  if (moves.length === 0) printWarning("there are no moves in the input");
  const trip = followTrip(moves, compass);
  await savePicture(flags.plot, ({ drawKangarooTrip }) => drawKangarooTrip(moves, { compass }));
  await answer(flags, trip, () => {
    const { x, y, distance, home } = trip;
    const rows = [
      ["Distance", decimal(distance, Number.isInteger(distance) ? 0 : 4)],
      ["Way home", home.join(" ") || "already there"],
    ];
    return `After ${countOf(moves.length, "move")} the kangaroo is at (${x}, ${y}).\n${columns(rows)}`;
  });
}
