// Every flag or argument that names a file says so through this module, and `checkFiles` runs before each command.
import { checkOutput, InputError, quote } from "@korak/library";
import { Argument, type Command, Option } from "commander";

const INPUTS = new WeakSet<Argument | Option>();
const OUTPUTS = new WeakSet<Option>();
const PICTURES = new WeakSet<Option>();
/** Drawn first, so that a lack of memory for PNG output shows before the work. */
const ONE_PIXEL = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';

export function inputArgument(name: string, description: string): Argument {
  const argument = new Argument(name, description);
  INPUTS.add(argument);
  return argument;
}

export function inputOption(flag: string, description: string, value = "<file>"): Option {
  const option = new Option(`${flag} ${value}`, description);
  INPUTS.add(option);
  return option;
}

/** A file to write, whose name must have one of `endings` if there are any. */
export function outputOption(flag: string, description: string, endings: string[] = []): Option {
  const option = new Option(`${flag} <file>`, description).argParser(fileEndingIn(flag, endings));
  OUTPUTS.add(option);
  return option;
}

export function pictureOption(flag: string, description: string): Option {
  const option = outputOption(flag, `${description}, as .svg or .png`, [".svg", ".png"]);
  PICTURES.add(option);
  return option;
}

export function fileEndingIn(flag: string, endings: string[]): (path: string) => string {
  return (path) => {
    if (endings.length === 0 || endings.some((ending) => hasEnding(path, ending))) return path;
    throw new InputError(
      `${flag} needs a file name that ends in ${endings.join(" or ")}, not ${quote(path)}`,
    );
  };
}

export function hasEnding(path: string, ending: string): boolean {
  return path.toLowerCase().endsWith(ending);
}

/** Refuses, before any work is done, an output that cannot be written or that is one of the inputs. */
export async function checkFiles(command: Command): Promise<void> {
  const pathsOf = (option: Option): string[] => [command.getOptionValue(option.attributeName()) ?? []].flat();
  const inputs = [
    ...command.registeredArguments.flatMap((it, at) => (INPUTS.has(it) ? command.processedArgs[at] : [])),
    ...command.options.filter((it) => INPUTS.has(it)).flatMap(pathsOf),
    "-",
  ];
  for (const option of command.options.filter((it) => OUTPUTS.has(it))) {
    for (const file of pathsOf(option).filter((it) => it !== "-")) {
      checkOutput(file, inputs, option.attributeName());
      if (PICTURES.has(option) && hasEnding(file, ".png")) await loadRasteriser();
    }
  }
}

/**
 * For one picture, V8 takes longer to optimise the rasteriser than the drawing takes. A WebAssembly instance keeps
 * the budget that it began with, so the kernels, which come later, get a low one again.
 */
async function loadRasteriser(): Promise<void> {
  const [{ toPng }, v8] = await Promise.all([import("./pictures.ts"), import("node:v8")]);
  v8.setFlagsFromString("--wasm-tiering-budget=1000000000");
  await toPng(ONE_PIXEL);
  v8.setFlagsFromString("--wasm-tiering-budget=1800000");
}
