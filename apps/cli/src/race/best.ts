// Loaded only by `race best`.
import { type BestPlayOptions, findBestPlay } from "@korak/library";
import { onEngine } from "../engines.ts";
import type { EngineFlags } from "../options.ts";
import { printWarning } from "../terminal/messages.ts";
import { answer } from "../terminal/output.ts";
import { type BoardFlags, openBoard } from "./board.ts";
import { describeBestPlay, describeNoChoices } from "./describe-best.ts";

export async function best(
  name: string,
  flags: EngineFlags & BoardFlags & Omit<BestPlayOptions, "engine">,
): Promise<void> {
  const named = await openBoard(name, flags);
  const { players = 1, maxStates, json } = flags;
  // Saying so takes no figures, which such a board may be too large for.
  if (!named.board.hasChoices && !json && players <= 2)
    return answer(flags, {}, () => describeNoChoices(named));
  const result = await onEngine(flags, "Solving", (engine, options) =>
    findBestPlay(named.board, { ...options, engine, players, maxStates, onWarning: printWarning }),
  );
  await answer(flags, result, () => describeBestPlay(named, result));
}
