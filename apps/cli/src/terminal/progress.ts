import { showStatus } from "./messages.ts";

const QUIET_MILLISECONDS = 300;
const REDRAW_MILLISECONDS = 100;
const BAR_WIDTH = 24;

/** Shows a bar on standard error, if that is a terminal and the job takes a while. */
export async function withProgress<T>(
  label: string,
  job: (onProgress: (fraction: number) => void) => Promise<T>,
): Promise<T> {
  let nextDraw = Date.now() + QUIET_MILLISECONDS;
  const draw = (fraction: number) => {
    if (Date.now() < nextDraw || !process.stderr.isTTY) return;
    nextDraw = Date.now() + REDRAW_MILLISECONDS;
    const done = Math.min(Math.max(fraction, 0), 1);
    const bar = "█".repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    showStatus(`${label} ${bar} ${Math.floor(done * 100)}%`.slice(0, (process.stderr.columns || 80) - 1));
  };
  try {
    return await job(draw);
  } finally {
    showStatus("");
  }
}
