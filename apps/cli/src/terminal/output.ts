import { writeFileAtomically } from "@korak/formats/node";
import { hasEnding, type JsonFlag } from "../options.ts";
import { withCleanUp } from "./interrupt.ts";
import { printWarning } from "./messages.ts";

type Content = Parameters<typeof writeFileAtomically>[1];

/** Writes to standard output, no faster than it is read. */
export function print(content: Content): Promise<void> {
  return writeFileAtomically("/dev/stdout", content);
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
  return path === "-"
    ? print(content)
    : withCleanUp((signal) => writeFileAtomically(path, content, { signal }));
}

/** Does nothing without a path, and loads the drawing code only with one. */
export async function savePicture(
  path: string | undefined,
  draw: (render: typeof import("@korak/render")) => string,
): Promise<void> {
  if (path === undefined) return;
  const svg = draw(await import("@korak/render"));
  await save(
    path,
    hasEnding(path, ".png") ? await (await import("@korak/render/node")).toPng(svg, printWarning) : svg,
  );
}
