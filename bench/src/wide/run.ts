// Times every feature once on a small and once on a large input of each of its shapes.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { asMarkdown, formatDuration, RandomStream, right } from "@korak/harness";
import { formatCount } from "@korak/library";
import type { Answer } from "../answers.ts";
import { BENCH, CACHE, ROOT } from "../paths.ts";
import { runProcess } from "../row.ts";
import { KORAK } from "../setups.ts";
import type { Program } from "../suite.ts";
import { FEATURES, type Feature, type Input } from "./features.ts";
import { korak, SHAPES, type Shape } from "./shapes.ts";

export const WIDE_ROWS = FEATURES.flatMap((feature) =>
  [feature.shapes].flat().map((shape) => ({ feature, shape, name: `${feature.name}: ${shape}` })),
);

async function inputOf(path: string, shape: Shape, size: number, seed: number): Promise<Input> {
  const [file, random] = [`${path}-${size}.${shape.ending ?? "txt"}`, new RandomStream(seed)];
  const made = existsSync(file) ? undefined : await shape.make?.(size, (range) => random.below(range));
  if (typeof made === "string") await korak.saveFile(file, made);
  else if (made) await korak.convertArrowBoard(made, { out: file });
  return { file, size, options: shape.options ?? {} };
}

function programOf({ name, prepare }: Feature, input: Input): Program {
  const call = [process.execPath, join(BENCH, "dist/feature.js"), name, JSON.stringify(input)];
  if (prepare) return { name, command: async () => call };
  const { file, size, options } = input;
  const values: Answer = { FILE: file, OUT: `${file}.out`, SIZE: size, TENTH: size / 10 };
  const args = (name.match(/'.*?'|\S+/g) ?? []).map((word) =>
    word.replaceAll("'", "").replace(/[A-Z]+/, (key) => String(values[key])),
  );
  return KORAK.command(...args.slice(1), ...Object.entries(options).map(([flag, it]) => `--${flag}=${it}`));
}

/** Rolls and states tell the work better than games and fields do. */
function workIn({ states, histogram }: Answer, unit: string, size: number): [unit: string, count: number] {
  if (typeof states === "number") return ["state", Math.max(1, states)];
  if (unit !== "game" || !Array.isArray(histogram)) return [unit, size];
  return ["roll", histogram.reduce((sum, [rolls, games]) => sum + rolls * games, 0)];
}

/** A row that fails or is too slow comes first, and stops no other. Gives the names of those that failed. */
export async function runWide(rows: typeof WIDE_ROWS, seed: number, scale: number, timeoutSeconds: number) {
  console.log(`Seed: ${seed}\n`);
  const [folder, failed] = [mkdtempSync(join(CACHE, "wide-")), [] as string[]];
  process.on("exit", () => rmSync(folder, { recursive: true }));

  async function measure({ feature, shape, name }: (typeof rows)[number], size: number) {
    const program = programOf(feature, await inputOf(join(folder, shape), SHAPES[shape], size, seed));
    const run = await runProcess({ ...program, timeoutSeconds }, ROOT, 0);
    const [unit, count] = workIn("status" in run ? {} : run.printed, SHAPES[shape].unit, size);
    if ("status" in run && run.status !== "slow") failed.push(`${name}, at ${size}: ${run.stderr.trim()}`);
    if ("status" in run) return { unit, ns: Number.MAX_VALUE, cells: [formatCount(count), run.note, ""] };
    const ms = run.printed.kernelMs ?? run.ms;
    const ns = (1e6 * ms) / count;
    const cost = ns < 10 ? ns.toPrecision(2) : formatCount(Math.round(ns));
    return { unit, ns, cells: [formatCount(count), formatDuration(ms), cost] };
  }

  const results = [];
  for (const row of rows) {
    console.error(row.name);
    const [least, most] = SHAPES[row.shape].sizes;
    const [small, size] = [await measure(row, least), 10 * Math.floor((most * scale) / 10)];
    const large = size > least ? await measure(row, size) : small;
    results.push({ ...large, cells: [row.name, ...small.cells, ...large.cells] });
  }
  results.sort((a, b) => b.ns - a.ns);
  for (const unit of new Set(results.map((it) => it.unit))) {
    const titles = ["Small", "Large"].flatMap((size) => [size, "Time", `ns a ${unit}`]).map(right);
    const lines = results.filter((it) => it.unit === unit).map(({ cells }) => cells);
    console.log(asMarkdown({ columns: [`By the ${unit}`, ...titles], rows: lines }));
  }
  return failed;
}
