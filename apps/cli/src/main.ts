import { InputError, LimitError, printable } from "@korak/library";
import { CommanderError } from "commander";
import { ExitCode } from "./exit-code.ts";
import { createProgram } from "./program.ts";
import { printError, printNote } from "./terminal/messages.ts";
import { print } from "./terminal/output.ts";

function exitCodeFor(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? ExitCode.answer : ExitCode.badInput;
  // Whoever reads our output has closed it, as with `| head`.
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
  if (process.env.KORAK_DEBUG && error instanceof Error) printNote(String(error.stack));
  return ExitCode.failure;
}

async function run(): Promise<void> {
  // The help is printed as any answer is, so that a full disk or a closed pipe is handled alike.
  const help: string[] = [];
  try {
    await createProgram((text) => help.push(text)).parseAsync();
  } finally {
    if (help.length > 0) await print(help);
  }
}

run().catch((error) => {
  process.exitCode = exitCodeFor(error);
});
