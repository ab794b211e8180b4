import { writeSync } from "node:fs";
import { InputError, LimitError, printable } from "@korak/core-ts";
import { CommanderError } from "commander";
import { ExitCode } from "./exit-code.ts";
import { createProgram } from "./program.ts";
import { printError } from "./terminal/messages.ts";

function exitCodeFor(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? ExitCode.answer : ExitCode.badInput;
  // The reader has had enough, as with `| head`.
  if ((error as NodeJS.ErrnoException | undefined)?.code === "EPIPE") return ExitCode.answer;
  if (error instanceof InputError || error instanceof LimitError) {
    printError(error.message);
    return error instanceof InputError ? ExitCode.badInput : ExitCode.limit;
  }
  const message = printable(error instanceof Error ? error.message : String(error));
  if (error instanceof RangeError && /allocation failed/i.test(message)) {
    printError("there is not enough memory for this job");
    return ExitCode.limit;
  }
  printError(`internal fault: ${message} (set KORAK_DEBUG=1 for the stack trace)`);
  if (process.env.KORAK_DEBUG && error instanceof Error) writeSync(2, `${error.stack}\n`);
  return ExitCode.failure;
}

createProgram()
  .parseAsync()
  .catch((error) => {
    process.exitCode = exitCodeFor(error);
  });
