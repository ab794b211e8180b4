import {
  type Compass,
  type EngineName,
  InputError,
  LIMITS,
  parseCompass,
  quote,
  requireWhole,
} from "@korak/library";
import { type Command, Option } from "commander";

export interface JsonFlag {
  json?: boolean;
}

export interface EngineFlags extends JsonFlag {
  engine: EngineName;
  threads?: number;
}

export interface CompassFlag {
  compass?: Compass;
}

export function withExamples(command: Command, examples: string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}

export function addCommand(parent: Command, usage: string, description: string, examples: string[]): Command {
  const command = parent.command(usage).description(description).option("--json", "print one JSON object");
  return withExamples(command, examples);
}

export function engineOption(description: string): Option {
  return new Option("--engine <name>", description).choices(["wasm", "ts"]);
}

export function threadsOption(): Option {
  return wholeOption(
    "--threads <n>",
    "threads for the wasm engine (default: the cores, for a big job)",
    1,
    LIMITS.threads,
  );
}

export function withEngineFlags(command: Command): Command {
  return command
    .addOption(engineOption("WebAssembly, or the TypeScript reference").default("wasm"))
    .addOption(threadsOption());
}

export function compassOption(description: string): Option {
  return new Option("--compass <alphabet>", `${description}: sl, en, udlr, ascii or arrows`).argParser(
    parseCompass,
  );
}

export function seedOption(): Option {
  return wholeOption("--seed <s>", "repeats a run (default: one is drawn and printed)", 0, Infinity);
}

/** Accepts 1000000, 1_000_000, 1,000,000 and 1e6. */
export function parseWhole(what: string, text: string, least: number, limit = Infinity): number {
  if (!/^-?(\d+(_\d+)*|\d{1,3}(,\d{3})+|\d+(\.\d+)?e\+?\d+)$/i.test(text)) {
    throw new InputError(`${what} must be a whole number, not ${quote(text)}`);
  }
  return requireWhole(what, Number(text.replace(/[_,]/g, "")), least, limit);
}

export function wholeOption(flags: string, description: string, least: number, limit = Infinity): Option {
  return new Option(flags, description).argParser((text) =>
    parseWhole(flags.split(" ")[0], text, least, limit),
  );
}

/** Splits a list such as `2,4,1` or `2 4 1`. */
export function parseWholeList(what: string, text: string, least: number): number[] {
  return text.trim() === ""
    ? []
    : text
        .trim()
        .split(/\s*,\s*|\s+/)
        .map((item) => parseWhole(what, item, least));
}
