import { InputError, quote } from "@korak/library";
import { type Command, Option } from "commander";
import { withRasterCodes } from "../arrows/flags.ts";
import { repeatable } from "../command.ts";
import { fileEndingIn, inputOption, outputOption, pictureOption } from "../files.ts";
import {
  addCommand,
  engineOption,
  parseWholeList,
  seedOption,
  threadsOption,
  wholeOption,
} from "../options.ts";

const FOR_COMMANDS = [
  "with",
  "module",
  "commandName",
  "compare",
  "encoding",
  "firstRow",
  "nodata",
  "task",
  "compass",
  "cells",
  "sizes",
  "board",
  "rounds",
];
const FOR_FILES = ["name", "lenient", "strict", "jobs", "python", "budget"];

function secondsOption(flag: string, description: string): Option {
  return new Option(`${flag} <seconds>`, description).argParser((text) => {
    if (Number(text) > 0) return Number(text);
    throw new InputError(`${flag} must be a number of seconds above 0, not ${quote(text)}`);
  });
}

function withCommonFlags(command: Command, defaultSeconds: number): Command {
  command
    .option(
      "--with <command>",
      "a shell command that answers one JSON request a line; repeatable",
      repeatable(String),
    )
    .option(
      "--module <file>",
      "a JavaScript or TypeScript module with the engine's methods; repeatable",
      repeatable(String),
    )
    .option(
      "-n, --command-name <name>",
      "a name for each --with, and then each --module; repeatable",
      repeatable(String),
    )
    .option("--task <name>", "a task such as race.play; repeatable (default: all)", repeatable(String))
    .addOption(inputOption("--board", "use your own arrow board, raster or race board"));
  return withRasterCodes(command)
    .addOption(
      new Option(
        "--exercise <files...>",
        "students' Python or JavaScript files, folders or zips; they run with your rights",
      ).conflicts(FOR_COMMANDS),
    )
    .addOption(
      secondsOption("--timeout", `the time for each answer (default: ${defaultSeconds}; 2 with --exercise)`),
    )
    .addOption(
      new Option("--compass <alphabet>", "the letters of the arrow boards (default: en)").choices([
        "en",
        "sl",
      ]),
    )
    .option("--lenient", "with --exercise: ask only for what the exercise states (the default)")
    .addOption(
      new Option(
        "--strict",
        "with --exercise: ask for Korak's rules in full, such as distances of 0",
      ).conflicts("lenient"),
    )
    .addOption(wholeOption("--jobs <n>", "with --exercise: files to check at a time (default: the cores)", 1))
    .option("--python <program>", "with --exercise: the interpreter (default: python3)")
    .addOption(
      outputOption("--out", "write the results as .json, .csv or .md; repeatable").argParser(
        repeatable(fileEndingIn("--out", [".json", ".csv", ".md"])),
      ),
    );
}

/** The code for students' files or for commands, whichever was asked for. */
function actionsFor(flags: Record<string, unknown>) {
  if (flags.exercise) return import("./exercise.ts");
  const stray = FOR_FILES.find((name) => flags[name] !== undefined);
  if (stray) throw new InputError(`--${stray} needs --exercise`);
  return import("./actions.ts");
}

export function addCompareCommands(program: Command): void {
  const check = addCommand(
    program,
    "check",
    "test another implementation, or a class's files, for mistakes",
    [
      'korak check --with "python3 mine.py"',
      'korak check --with "./mine" --task arrows.analyze --cases 1000',
      "korak check --exercise submissions.zip --out grades.csv",
    ],
  );
  withCommonFlags(check, 10)
    .addOption(
      new Option("--workload <name>", "the task of a workload of bench; repeatable")
        .argParser(repeatable(String))
        .conflicts("exercise"),
    )
    .option("--cells", "ask for the lists of cells too, and not only for their counts")
    .option(
      "--name <name>",
      "with --exercise: a name such as pot, or arrows, bicikljanje or kangaroo; repeatable (default: all)",
      repeatable(String),
    )
    .addOption(wholeOption("--cases <n>", "random cases for each task (default: 100)", 0))
    .addOption(seedOption())
    .action(async (flags) => {
      if (!flags.with && !flags.module && !flags.exercise)
        throw new InputError("give --with <command> or --exercise <files>, or --module <file>");
      await (await actionsFor(flags)).check(flags);
    });

  const bench = addCommand(program, "bench", "time the engines and other implementations, or rank a class", [
    "korak bench",
    'korak bench --with "python3 mine.py" --workload arrows-far --sizes 256,512 --out times.csv',
    "korak bench --exercise submissions --no-engines --out ranking.md",
  ]);
  withCommonFlags(bench, 30)
    .option(
      "--workload <name>",
      "a workload such as arrows-far, or ciklicna with --exercise; repeatable (default: all)",
      repeatable(String),
    )
    .option("--sizes <list>", "the sizes, such as 256,512", (text) =>
      parseWholeList("a size in --sizes", text, 1),
    )
    .addOption(inputOption("--compare", "compare with a run that --out saved as .json"))
    .addOption(wholeOption("--rounds <n>", "timed rounds (default: 5)", 1))
    .addOption(secondsOption("--budget", "with --exercise: a file's time for each board (default: 1)"))
    .addOption(engineOption("time only this engine").conflicts("engines"))
    .option("--no-engines", "leave both engines out")
    .addOption(threadsOption())
    .addOption(pictureOption("--plot", "draw time against size"))
    .action(async (flags) => (await actionsFor(flags)).bench(flags));
}
