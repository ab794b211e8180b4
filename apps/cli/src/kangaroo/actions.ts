import { fstatSync } from "node:fs";
import { InputError, Kangaroo } from "@korak/core-ts";
import { readKangarooMoves } from "@korak/formats";
import { inputName, openInput } from "@korak/formats/node";
import type { CompassFlag, JsonFlag } from "../options.ts";
import { printWarning } from "../terminal/messages.ts";
import { answer, savePicture } from "../terminal/output.ts";
import { columns, counted, decimal } from "../terminal/text.ts";

interface Flags extends JsonFlag, CompassFlag {
  file?: string;
  plot?: string;
}

function readMoves(words: string[], { file, compass }: Flags): Promise<string[]> {
  if (file !== undefined && words.length > 0)
    throw new InputError("give the moves as arguments or with --file, not both");
  const isPiped = words.length === 0 && !fstatSync(0).isCharacterDevice();
  const path = file ?? (words.join() === "-" || isPiped ? "-" : undefined);
  if (path !== undefined)
    return readKangarooMoves(openInput(path), { file: inputName(path), compass, onWarning: printWarning });
  if (words.length === 0)
    throw new InputError("give moves such as N3 E4, or --file FILE, or - for standard input");
  return readKangarooMoves(words.join(" "), { file: "the arguments", compass, onWarning: printWarning });
}

export async function travel(words: string[], flags: Flags): Promise<void> {
  const { compass } = flags;
  const moves = await readMoves(words, flags);
  if (moves.length === 0) printWarning("there are no moves in the input");
  const kangaroo = new Kangaroo({ compass });
  kangaroo.travel(moves);
  const { x, y } = kangaroo;
  const [distance, home] = [kangaroo.distance(), kangaroo.home()];
  await savePicture(flags.plot, ({ drawKangarooTrip }) => drawKangarooTrip(moves, { compass }));
  await answer(flags, { x, y, distance, home }, () => {
    const rows = [
      ["Distance", decimal(distance, Number.isInteger(distance) ? 0 : 4)],
      ["Way home", home.join(" ") || "already there"],
    ];
    return `After ${counted(moves.length, "move")} the kangaroo is at (${x}, ${y}).\n${columns(rows)}`;
  });
}
