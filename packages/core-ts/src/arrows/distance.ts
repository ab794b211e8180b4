// Lengths along the paths.
import { SOUTHEAST } from "../compass.ts";
import type { Engine } from "../engine.ts";
import { withinProgress } from "../work.ts";
import type { ArrowBoard } from "./board.ts";
import { stopsAt } from "./cell-list.ts";
import type { Fold, StepCosts } from "./folds.ts";
import type { Lengths } from "./measures.ts";
import { checkPlane, type FoldResult, foldOn, type PlaneOptions } from "./plane.ts";
import { besideStreams, findStreamCells, type Threshold } from "./streams.ts";

export interface Distances extends FoldResult {
  unit: Lengths["unit"];
}

/** A cell that never gets there has no value. */
const NONE = Number.NaN;

/** Down to the outlet, down to the first stream above a threshold, or along the longest path that leads here. */
export async function distancesOn(
  engine: Engine,
  board: ArrowBoard,
  to: "outlet" | "source" | Threshold,
  { unit, cost }: Lengths,
  options: PlaneOptions,
): Promise<Distances> {
  const lengths = {
    cost: typeof cost === "number" ? cost : exactlySummed(cost),
    cycle: NONE,
    noData: NONE,
    type: "float",
  } as const;
  const measure = async (fold: Fold, options: PlaneOptions) => ({
    ...(await foldOn(engine, board, fold, options)),
    unit,
  });
  if (to === "outlet") return measure({ ...lengths, direction: "upstream", outlet: 0 }, options);
  if (to === "source")
    return measure({ ...lengths, direction: "downstream", combine: "max", weight: 0 }, options);
  checkPlane(board, options);
  return besideStreams(options, async (half) => {
    const { cells, loops } = await findStreamCells(engine, board, to, withinProgress(half, 0, 0.4));
    const fold: Fold = {
      ...lengths,
      direction: "upstream",
      outlet: NONE,
      stops: stopsAt(board, cells, () => 0),
    };
    return { ...(await measure(fold, withinProgress(half, 0.4, 1))), loops };
  });
}

/** Of a double's 53 bits, this leaves enough to add up some 100,000 steps. */
const STEP_BITS = 36;

/**
 * Rounds the steps, in their eleventh digit, so that their sums are exact in any order. Paths of the same steps then
 * tie, and both engines name the same cell as the first of the longest.
 */
function exactlySummed({ span, at }: StepCosts): StepCosts {
  return {
    span,
    at(x, y, into) {
      at(x, y, into);
      // A power of two, from the diagonal, which is the longest and never 0 near a pole.
      const scale = 2 ** (STEP_BITS - Math.floor(Math.log2(into[SOUTHEAST] || 1)));
      for (let way = 0; way < into.length; way++) into[way] = Math.round(into[way] * scale) / scale;
    },
  };
}
