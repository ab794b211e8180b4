// Loaded only by `race whatif` and `race tune`.
import { rankEdits, type TuneOptions, tuneRace, type WhatIfOptions } from "@korak/library";
import { onEngine } from "../engines.ts";
import { ExitCode } from "../exit-code.ts";
import type { EngineFlags } from "../options.ts";
import { answer } from "../terminal/output.ts";
import { type BoardFlags, openBoard, picksOf } from "./board.ts";
import { describeTuning, describeWhatIf } from "./describe-tuning.ts";

type Flags<Options> = EngineFlags & BoardFlags & Omit<Options, "engine">;

export async function whatIf(name: string, flags: Flags<WhatIfOptions>): Promise<void> {
  const named = await openBoard(name, flags);
  const { players, top, edit, keep, anyEdit, seed } = flags;
  const result = await onEngine(flags, "Trying edits", (engine, options) =>
    rankEdits(named.board, { ...options, engine, players, top, edit, keep, anyEdit, seed }),
  );
  await answer(flags, { ...result, ...picksOf(named) }, () => describeWhatIf(named, result));
}

export async function tune(name: string, flags: Flags<TuneOptions> & { out?: string }): Promise<void> {
  const named = await openBoard(name, flags);
  const { rounds, p95, players, edit, keep, anyEdit, maxEdits, seed, out } = flags;
  const tuning = await onEngine(flags, "Tuning", (engine, options) =>
    tuneRace(named.board, { ...options, engine, rounds, p95, players, edit, keep, anyEdit, maxEdits, seed }),
  );
  if (!tuning.met) process.exitCode = ExitCode.limit;
  if (out) await (await import("./board-file.ts")).saveBoard(out, tuning.board, name);
  await answer(flags, { ...tuning, ...picksOf(named), file: out }, () =>
    describeTuning(named, tuning, flags),
  );
}
