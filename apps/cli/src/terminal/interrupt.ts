const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Lets a job that has something to clean up hear Ctrl-C first, and then ends the process by that signal.
 * All other work keeps the default, which stops it at once, workers included.
 */
export async function withCleanUp<T>(job: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const interruption = new AbortController();
  const interrupt = (name: NodeJS.Signals) => interruption.abort(name);
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await job(interruption.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
    if (interruption.signal.aborted) process.kill(process.pid, interruption.signal.reason);
  }
}
