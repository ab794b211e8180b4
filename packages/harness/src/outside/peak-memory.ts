import { readFileSync, writeFileSync } from "node:fs";

const SAMPLE_MS = 10;

function peakKib(pid: number): number {
  try {
    return Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0);
  } catch {
    return 0; // It has just ended, or the system has no such file.
  }
}

function forgetPeak(pid: number): void {
  try {
    writeFileSync(`/proc/${pid}/clear_refs`, "5");
  } catch {
    // Its peak then counts from its start.
  }
}

/**
 * The most resident memory, in bytes, that some processes hold together during `work`. Only Linux tells; elsewhere it is
 * null. The system keeps each one's peak, so sampling is only for those that come and go.
 */
export async function withPeakMemory<Result>(processes: () => number[], work: () => Promise<Result>) {
  let kib = 0;
  const sample = () => {
    kib = Math.max(
      kib,
      processes().reduce((sum, pid) => sum + peakKib(pid), 0),
    );
  };
  processes().forEach(forgetPeak);
  const timer = setInterval(sample, SAMPLE_MS);
  const result = await work().finally(() => clearInterval(timer));
  sample();
  return { result, peakBytes: kib > 0 ? kib * 1024 : null };
}
