import { writeSync } from "node:fs";

const CLEAR_LINE = "\r\x1b[K";
let hasStatusLine = false;

function toStandardError(text: string): void {
  try {
    writeSync(2, (hasStatusLine ? CLEAR_LINE : "") + text);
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

export function printWarning(message: string): void {
  printNote(`korak: warning: ${message}`);
}

export function printError(message: string): void {
  printNote(`korak: error: ${message}`);
}
