import type { EngineUse } from "../worker/engine.ts";

export const ENGINE_NAMES = { wasm: "WebAssembly", ts: "TypeScript" };
export const NO_WASM = {
  unsupported: "WebAssembly is not available here, so the TypeScript engine did the work.",
  unfetched: "The WebAssembly engine could not be downloaded, so the TypeScript engine did the work.",
};

export const capitalised = (text: string) => text[0].toUpperCase() + text.slice(1);

export function formatDecimal(value: number, digits = 1): string {
  return value.toLocaleString("en-US", { maximumFractionDigits: digits });
}

/** So many digits of a small number, and all the whole ones of a large one. */
export function formatSignificant(value: number, digits: number): string {
  return formatDecimal(value, Math.min(Math.max(digits - 1 - Math.floor(Math.log10(value)), 0), 20));
}

export function formatTime(ms: number): string {
  return ms < 1000 ? `${formatDecimal(ms, ms < 10 ? 1 : 0)} ms` : `${formatDecimal(ms / 1000, 2)} s`;
}

export function formatPercent(share: number): string {
  if (share > 0 && share < 0.0005) return "under 0.1%";
  return share < 1 && share >= 0.9995 ? "over 99.9%" : `${formatDecimal(100 * share)}%`;
}

export function describeRun({ fallback, threads, ms }: EngineUse & { ms: number }): string {
  const time = formatTime(ms) + (threads > 1 ? ` on ${threads} threads` : "");
  return fallback ? `${time}. ${NO_WASM[fallback]}` : `${time} in WebAssembly.`;
}

export function formatCell([x, y]: readonly number[]): string {
  return `(${x}, ${y})`;
}
