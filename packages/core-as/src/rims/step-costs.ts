// The costs of a window's steps as the kernels take them: for each row, and each run of columns, eight doubles.
import type { StepCosts, Window } from "@korak/core-ts";

export const RUN_BYTES = 8 * 8;

export function runsIn({ left, columns }: Window, span: number) {
  const first = Math.floor(left / span);
  return { first, count: Math.floor((left + columns - 1) / span) - first + 1 };
}

export function writeStepCosts({ span, at }: StepCosts, window: Window, into: Float64Array): void {
  const { first, count } = runsIn(window, span);
  const steps = new Float64Array(8);
  for (let y = window.top, offset = 0; y < window.top + window.rows; y++) {
    for (let run = first; run < first + count; run++, offset += 8) {
      at(run * span, y, steps);
      into.set(steps, offset);
    }
  }
}
