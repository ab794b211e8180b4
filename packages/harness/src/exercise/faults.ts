export const MOST_MEMORY_MIB = 1024;

/** Why a call or a statement gave no value. */
export interface CallFault {
  kind: "error" | "syntax" | "input" | "waiting" | "exit" | "timeout" | "memory" | "endless" | "crash";
  error?: string;
  /** In the student's file. */
  line?: number | null;
}

/** Such as "raises KeyError: 'S' (line 12)". */
export function describeFault({ kind, error, line }: CallFault): string {
  const what = {
    error: `raises ${error}`,
    syntax: `does not parse: ${error}`,
    input: "reads input",
    waiting: "waits for input, or for something else that does not come",
    exit: "exits the program",
    timeout: "runs out of time, and may loop for ever",
    memory: "fills the memory",
    endless: "gives far too many items, perhaps without end",
    crash: `ends the interpreter, which ${error}`,
  }[kind];
  return line ? `${what} (line ${line})` : what;
}
