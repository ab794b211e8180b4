import { spawnSync } from "node:child_process";
import { isDeepStrictEqual } from "node:util";
import { compiled } from "./entrants.ts";

export type Answer = Record<string, unknown>;

export interface Run {
  answer: Answer;
  processMs: number;
  /** The hot loop's first run in the process, and its later ones, where the program tells. */
  kernelMs: number | undefined;
  warmMs: number | undefined;
  peakMiB: number | undefined;
}

/** These make every Node process start later, which would blur the comparisons with C and with Node. */
const { NODE_OPTIONS: _options, NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;

export function runProcess(command: string[]): Run {
  const peak = compiled("peak");
  const [program, ...args] = peak ? [peak, ...command] : command;
  const started = performance.now();
  const { status, output } = spawnSync(program, args, {
    env,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const elapsed = performance.now() - started;
  if (status !== 0)
    throw new Error(`${command.join(" ")} failed with exit code ${status}\n${output?.[2] ?? ""}`);
  const [processMs = elapsed, peakKiB] = output[3] ? output[3].split(" ").map(Number) : [];
  const { kernelMs, warmMs, ...answer } = JSON.parse(output[1] || "{}");
  return { answer, processMs, kernelMs, warmMs, peakMiB: peakKiB && peakKiB / 1024 };
}

const STANDARD_ERRORS = 5;

/** The keys on which two answers to one question differ. Each has only the keys that its program knows. */
export function disagreements(first: Answer, second: Answer): string[] {
  const shared = Object.keys(first).filter((key) => key in second);
  if (shared.length === 0) return ["everything"];
  // C draws its own random numbers, and holds other states, since it does not prune.
  if ("mean" in first && !("seed" in first && "seed" in second)) {
    const error = Number(first.stdDev) * Math.sqrt(2 / Number(first.games));
    return Math.abs(Number(first.mean) - Number(second.mean)) <= STANDARD_ERRORS * error ? [] : ["mean"];
  }
  const compared =
    "status" in first && "status" in second ? shared : shared.filter((key) => key !== "states");
  return compared.filter((key) => !isDeepStrictEqual(first[key], second[key]));
}
