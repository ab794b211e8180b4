import { saveFile } from "@korak/library";

import { hasEnding } from "../files.ts";
import type { JsonFlag } from "../options.ts";
import { windowsConsole } from "./console.ts";
import { withCleanUp } from "./interrupt.ts";
import { printWarning } from "./messages.ts";

type Content = Parameters<typeof saveFile>[1];

/** Writes to standard output, no faster than it is read. */
export async function print(content: Content): Promise<void> {
  const screen = windowsConsole("stdout");
  if (!screen) return saveFile("/dev/stdout", content);
  for await (const piece of typeof content === "string" || content instanceof Uint8Array
    ? [content]
    : content) {
    await new Promise((written) => screen.write(piece, written));
  }
}

/** Prints the answer as JSON or for a person. */
export function answer({ json }: JsonFlag, result: object, describe: () => string): Promise<void> {
  return print(`${json ? JSON.stringify(result) : describe()}\n`);
}

/** Prints a JSON object whose last value is too large to hold. */
export function printJsonEndingIn(
  head: object,
  key: string,
  value: Iterable<Uint8Array | string>,
): Promise<void> {
  return print(
    (function* () {
      yield JSON.stringify({ ...head, [key]: 0 }).slice(0, -"0}".length);
      yield* value;
      yield "}\n";
    })(),
  );
}

export function save(path: string, content: Content): Promise<void> {
  return path === "-" ? print(content) : withCleanUp((signal) => saveFile(path, content, { signal }));
}

/** Does nothing without a path, and loads the drawing code only with one. */
export async function savePicture(
  path: string | undefined,
  draw: (pictures: typeof import("../pictures.ts")) => string,
): Promise<void> {
  if (path === undefined) return;
  const pictures = await import("../pictures.ts");
  const svg = draw(pictures);
  await save(path, hasEnding(path, ".png") ? await pictures.toPng(svg, { onWarning: printWarning }) : svg);
}
