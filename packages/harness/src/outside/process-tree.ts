import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** Elsewhere a command leads its own process group, which outlives it while any member does. */
export const HAS_PROCESS_GROUPS = process.platform !== "win32";

/** The processes below `root`, those that left its group included. Only Linux tells. */
export function descendantsOf(root: number): number[] {
  const found = new Set([root]);
  for (const pid of found) for (const child of childrenOf(pid)) found.add(child);
  return [...found].slice(1);
}

function childrenOf(pid: number): number[] {
  try {
    return readdirSync(`/proc/${pid}/task`).flatMap((thread) =>
      (readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").match(/\d+/g) ?? []).map(Number),
    );
  } catch {
    return []; // It has just ended, or the system has no such files.
  }
}

/** Kills the group that `leader` leads or led, and some more processes. */
export function killTree(leader: number, others: readonly number[]): void {
  if (!HAS_PROCESS_GROUPS) {
    spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"]);
    return;
  }
  for (const pid of [-leader, ...others]) {
    try {
      process.kill(pid, "SIGKILL");
    } catch {
      // It has ended by itself.
    }
  }
}
