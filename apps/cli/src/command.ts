import { Command, type Option } from "commander";
import { memoryText } from "./arrows/flags.ts";

/** By the library's name for an option. Most are the flag's own name, and are added with the flag. */
const FLAGS = new Map([
  ["commands", "--with"],
  ["noData", "--nodata"],
  ["weightsNoData", "--weights-nodata"],
  ["elevationNoData", "--elevation-nodata"],
  ["tasks", "--task"],
  ["workloads", "--workload"],
]);

/** How a library option is given on the command line. */
export function flagFor(name: string, value: string | undefined): string | undefined {
  const flag = FLAGS.get(name);
  if (flag === undefined || value === undefined || value === "true") return flag;
  if (name === "memory") return `${flag} ${memoryText(Number(value))}`;
  return `${flag} ${/^[\w.,/-]+$/.test(value) ? value : `"${value}"`}`;
}

const GATHERING_PARSERS = new WeakSet<object>();

/** A parser that gathers every value of a flag or an argument. Of any other flag only the last counts. */
export function repeatable<T>(parse: (text: string) => T): (text: string, earlier: T[] | undefined) => T[] {
  return repeatableList((text) => [parse(text)]);
}

/** The same for a flag whose value is a list: `--keep 1 --keep 5,6` is `--keep 1,5,6`. */
export function repeatableList<T>(
  parse: (text: string) => T[],
): (text: string, earlier: T[] | undefined) => T[] {
  const gather = (text: string, earlier: T[] = []) => earlier.concat(parse(text));
  GATHERING_PARSERS.add(gather);
  return gather;
}

/** A command that remembers its flags, for messages. */
export class KorakCommand extends Command {
  readonly #given = new Map<string, string[]>();

  override createCommand(name?: string): Command {
    return new KorakCommand(name);
  }

  override addOption(option: Option): this {
    const flag = `--${option.name()}`;
    FLAGS.set(option.attributeName(), flag);
    if (option.required && !option.variadic && !(option.parseArg && GATHERING_PARSERS.has(option.parseArg))) {
      this.on(`option:${option.name()}`, (value) =>
        this.#given.set(flag, [...(this.#given.get(flag) ?? []), value]),
      );
    }
    return super.addOption(option);
  }

  /** The flags that were given again with another value, each with the value that counts. */
  overriddenFlags(): [flag: string, last: string][] {
    return [...this.#given].flatMap(([flag, values]) =>
      new Set(values).size > 1 ? [[flag, values[values.length - 1]]] : [],
    );
  }
}
