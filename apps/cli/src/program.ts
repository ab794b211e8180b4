import { printable, quote } from "@korak/library";
import type { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addArrowCommands } from "./arrows/commands.ts";
import { KorakCommand } from "./command.ts";
import { addCompareCommands } from "./compare/commands.ts";
import { checkFiles } from "./files.ts";
import { addKangarooCommand } from "./kangaroo/commands.ts";
import { addCommand, withEngineFlags, withExamples } from "./options.ts";
import { addRaceCommands } from "./race/commands.ts";
import { printWarning, toStandardError } from "./terminal/messages.ts";

const GAMES = new Map<string, (program: Command) => void>([
  [
    "arrows",
    (program) =>
      addArrowCommands(
        program.command("arrows").description("boards on which each cell says where to jump next"),
      ),
  ],
  [
    "race",
    (program) =>
      addRaceCommands(program.command("race").description("race games with arrows and skill cards")),
  ],
  ["kangaroo", addKangarooCommand],
]);

/** Commander takes a cell or a point with a negative x for a flag. */
function reworded(message: string): string {
  const plain = process.argv.includes("--at")
    ? message.replace(
        /unknown option '(-[\d.]+,[-\d.]+)'/,
        "a point that begins with a minus needs a flag of its own: --at $1",
      )
    : message.replace(/unknown option '(-\d+),(-?\d+)'/, "($1, $2) is not on the board: cells count from 0");
  return plain.split("\n").map(printable).join("\n");
}

/** Describes the commands. Each loads its own code only when it runs, so that a tiny job starts fast. */
export function createProgram(onHelp: (text: string) => void): Command {
  const program = new KorakCommand("korak")
    .description("Exact and very fast answers about board games.")
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      writeOut: onHelp,
      writeErr: toStandardError,
      outputError: (message, write) => write(`korak: ${reworded(message)}`),
    })
    .hook("preAction", (_, command) => {
      for (const [flag, last] of (command as KorakCommand).overriddenFlags()) {
        printWarning(`${flag} is given more than once, and only the last counts: ${quote(last)}`);
      }
      return checkFiles(command);
    });
  withExamples(program, [
    "korak demo",
    "korak arrows analyze board.txt",
    "korak arrows upstream flow.tif --weights area --out km2.tif",
    "korak race simulate --games 1000000",
    "korak race solve chutes-and-ladders --players 2",
    "korak kangaroo N3 E4",
  ]).addHelpText(
    "after",
    "\nExit codes: 0 an answer, 1 a failed check or a fault, 2 bad input, 3 a limit was reached.",
  );
  // Describing the other games' commands would cost a tiny job two milliseconds.
  const addGame = GAMES.get(process.argv[2]);
  for (const add of addGame ? [addGame] : GAMES.values()) add(program);
  if (addGame) return program;
  addCompareCommands(program);
  withEngineFlags(
    addCommand(
      program,
      "demo",
      "analyse a million cells, trace rivers, then simulate and search Bicikljanje",
      ["korak demo"],
    ),
  ).action(async (flags) => (await import("./demo.ts")).demo(flags));
  return program;
}
