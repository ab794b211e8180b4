import { type ArrowBoard, STEP_X, STEP_Y } from "@korak/core-ts";
import { callsOf } from "../generated/calls.ts";

/** The exports of assembly/index.ts, where the parameters are described. */
export type Kernel = ReturnType<typeof callsOf>;

const asBytes = (steps: readonly number[]) =>
  steps.reduceRight((bytes, step) => (bytes << 8n) | BigInt(step & 0xff), 0n);
const UNIT_STEPS = { acrossSteps: asBytes(STEP_X), downSteps: asBytes(STEP_Y) };

export type BoardShape = Pick<ArrowBoard, "width" | "height" | "wrapsX" | "wrapsY">;

export function configureBoard(kernel: Kernel, { width, height, wrapsX, wrapsY }: BoardShape): void {
  kernel.configureBoard({ columns: width, rows: height, joinsX: wrapsX, joinsY: wrapsY, ...UNIT_STEPS });
}

export function instantiate(module: WebAssembly.Module, memory: WebAssembly.Memory): Kernel {
  return callsOf(new WebAssembly.Instance(module, { env: { memory } }).exports);
}
