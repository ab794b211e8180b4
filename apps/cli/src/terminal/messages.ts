import { writeSync } from "node:fs";
import { rewordOptions } from "@korak/library";
import { flagFor } from "../command.ts";
import { windowsConsole } from "./console.ts";

const CLEAR_LINE = "\r\x1b[K";
let hasStatusLine = false;

export function toStandardError(text: string): void {
  const whole = (hasStatusLine ? CLEAR_LINE : "") + text;
  try {
    const screen = windowsConsole("stderr");
    if (screen) screen.write(whole);
    else writeSync(2, whole);
  } catch {
    // There is nowhere left to report that.
  }
  hasStatusLine = false;
}

/** A line that the next message replaces. An empty one clears it. */
export function showStatus(line: string): void {
  if (line || hasStatusLine) toStandardError(line);
  hasStatusLine = line !== "";
}

export function printNote(message: string): void {
  toStandardError(`${message}\n`);
}

/** A message of the library, naming flags. */
function withFlags(message: string): string {
  return rewordOptions(message, flagFor, process.argv);
}

export function printWarning(message: string): void {
  printNote(`korak: warning: ${withFlags(message)}`);
}

export function printError(message: string): void {
  printNote(`korak: error: ${withFlags(message)}`);
}
