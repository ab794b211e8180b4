import { printable } from "@korak/core-ts";
import type { Answer } from "../protocol/problem.ts";

export type FaultKind = "crash" | "hang" | "flood" | "not-json" | "not-found";

/** A way in which a command failed to answer at all. */
export interface Fault {
  kind: FaultKind;
  message: string;
  /** Of a command that ended: how, without the advice that `message` may add. */
  ending?: string;
}

export type Outcome =
  { kind: "answer"; answer: Answer; line: string; ms: number } | { kind: "unsupported"; ms: number } | Fault;

/** `stderr` is the end of what the command wrote there during the request, safe to print. */
export type Reply = Outcome & { stderr: string };

const LONGEST_EXCERPT = 200;

export function excerpt(text: string): string {
  return printable(text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text);
}

/** What a line of a command's standard output means. */
export function readLine(line: string, ms: number): Outcome {
  const answer = parseObject(line);
  if (answer)
    return answer.unsupported === true ? { kind: "unsupported", ms } : { kind: "answer", answer, line, ms };
  return {
    kind: "not-json",
    message: `printed something other than one JSON object on one line (notes belong on standard error): ${excerpt(line)}`,
  };
}

function parseObject(line: string): Answer | undefined {
  try {
    const value = JSON.parse(line);
    return typeof value === "object" && value !== null && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** What it means that a command ended while an answer was due. */
export function endedFault(code: number | null, signal: string | null, hasReplied: boolean): Fault {
  // These are the shell's codes for a program that is missing, and for one that may not be run.
  if (!hasReplied && (code === 127 || code === 126)) {
    const reason = code === 127 ? "was not found" : "could not be run";
    return { kind: "not-found", message: `${reason} (exit code ${code}); try the command in a shell` };
  }
  const crash = (ending: string, advice = ""): Fault => ({ kind: "crash", message: ending + advice, ending });
  if (signal) return crash(`crashed: it was killed by ${signal}`);
  if (code !== 0) return crash(`crashed with exit code ${code}`);
  return crash("exited without answering", "; it must answer every line until its input ends");
}

/** The lines that show the end of a command's standard error in a report. */
export function stderrLines(stderr: string): string[] {
  return stderr ? ["End of its standard error:", ...stderr.split("\n").map((line) => `  ${line}`)] : [];
}
