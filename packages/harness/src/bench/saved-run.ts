import { readFile } from "node:fs/promises";
import { InputError } from "@korak/core-ts";
import { unpairedRatio } from "../statistics.ts";
import type { BenchResult } from "./report.ts";

type SavedResult = Pick<BenchResult, "workload" | "size" | "implementation" | "samplesMs">;

const hasTimes = (it: Partial<SavedResult> | null) =>
  Array.isArray(it?.samplesMs) && it.samplesMs.every((ms) => typeof ms === "number" && ms > 0);

/** The results in a file from `bench --out FILE.json` or `bench --json`. */
export async function readSavedRun(file: string): Promise<SavedResult[]> {
  const refusal = (reason: string) => new InputError(reason, { location: { file } });
  const bytes = await readFile(file).catch(({ code }) => {
    throw refusal(code === "ENOENT" ? "there is no such file" : `cannot be read (${code})`);
  });
  try {
    const { results } = JSON.parse(new TextDecoder().decode(bytes));
    if (results.every(hasTimes)) return results;
  } catch {
    // It is refused below.
  }
  throw refusal("this is no saved run; save one with korak bench --out run.json");
}

/** Against the saved result with the same workload, size and name. */
export function ratioToSaved(result: BenchResult, saved: SavedResult[]): BenchResult["ratio"] {
  const keys = ["workload", "size", "implementation"] as const;
  const before = saved.find((it) => keys.every((key) => it[key] === result[key]))?.samplesMs ?? [];
  return before.length > 0 && result.samplesMs.length > 0 ? unpairedRatio(result.samplesMs, before) : null;
}
