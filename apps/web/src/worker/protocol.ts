import type { TextLocation } from "@korak/library/browser";

/** An error as plain data, which can leave a worker. */
export interface Problem {
  /** What is at fault. Trying again may help with the browser. */
  kind: "input" | "browser";
  message: string;
  location?: TextLocation | undefined;
  /** Whether one of the site's controls would mend it. */
  hasControl?: boolean;
}

export type Warning = Omit<Problem, "kind">;

export const UNFETCHED: Problem = {
  kind: "browser",
  message:
    "A part of the playground could not be downloaded. Check the connection; your input is not at fault.",
};

/** Each browser has its own words for a script or a file that did not arrive. */
export function isUnfetched(error: unknown): boolean {
  return (
    error instanceof TypeError &&
    /failed to fetch|imported module|module script|load failed|NetworkError/i.test(error.message)
  );
}

export function browserProblem(error: unknown): Problem {
  if (isUnfetched(error)) return UNFETCHED;
  return { kind: "browser", message: `The browser could not finish this job: ${String(error)}` };
}

/** Text from an editor, with the name of the file it came from, or a file too large for an editor. */
export type Content = { text: string; name?: string | undefined } | { file: File };

/** How a task tells of its work before it is done. */
export interface Reporter<Result = never> {
  progress(fraction: number): void;
  partial(result: Result): void;
}

export interface Update<Result> {
  progress?: number;
  partial?: Result;
}

export interface Request {
  id: number;
  task: string;
  input: unknown;
}

export type Outcome<Result> = { result: Result } | { problem: Problem };
export type Reply = { id: number } & (Outcome<unknown> | { update: Update<unknown> });
