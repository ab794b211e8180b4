import { type Engine, InputError, requireOptions } from "@korak/core-ts";
import { wasmEngine } from "#platform";
import type { EngineOption } from "./arrows/questions.ts";

/** The fast engine, unless another is given. */
export function engineOf(options: EngineOption): Engine {
  requireOptions(options);
  const { engine = wasmEngine } = options;
  if (typeof engine?.tallyEach === "function") return engine;
  throw new InputError("{ engine } must be wasmEngine or referenceEngine");
}
