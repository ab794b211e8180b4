import type { Moves } from "@korak/core-ts";
import { RUN_CELLS } from "../../assembly/arrows/contraction/layout.ts";
import type { Task, Thread } from "../job.ts";
import type { Kernel } from "../kernel.ts";
import { roundUp } from "../memory.ts";
import { configurePlanes, moveCopier, type Planes } from "./planes.ts";

/** Threads share even a small board. */
const RUNS_PER_THREAD = 4;
const VECTOR_BYTES = 16;

type Settings<Name extends "startValues" | "configureCycles"> = Omit<
  Parameters<Kernel[Name]>[0],
  "from" | "to" | "lengthPlane"
>;

/** A fold, as the kernels take it. */
export interface Passing {
  flow: number;
  start: Settings<"startValues">;
  cycles: Settings<"configureCycles">;
}

export type RoundKernel =
  | "markLinked"
  | "removeLeaves"
  | "findJunctions"
  | "markHeads"
  | "walkStretches"
  | "endRound"
  | "restoreNodes";

export type Pass =
  /** Without `moves`, they are in the plane of links already. */
  | { name: "link"; moves: Moves | undefined; hasGaps: boolean }
  | { name: RoundKernel; round: number; isAllCycles: boolean }
  | { name: "label" | "nameBasins" | "measureBasins" };

export function configureContraction(thread: Thread, planes: Planes, { flow, cycles }: Passing): void {
  configurePlanes(thread, planes);
  thread.kernel.configureContraction({
    linkPlane: planes.links,
    statePlane: planes.states,
    valuePlane: planes.values,
    costPlane: planes.costs,
    ownScratch: planes.scratches[thread.index],
    passing: flow,
    holdsFloats: planes.isFloat,
  });
  thread.kernel.configureCycles({ ...cycles, lengthPlane: planes.lengths });
}

interface Plan {
  planes: Planes;
  passing: Passing;
  pass: Pass;
}

/** Takes runs of cells until none is left. The end of a round counts the nodes kept, and the cycles removed. */
export const passOverRuns: Task<Plan, { kept: number; cycles: number }> = {
  name: "passOverRuns",
  *run(thread, plan) {
    const { cells, threads, nextPiece } = plan.planes;
    const next = new Int32Array(thread.memory.buffer, nextPiece, 1);
    const length = Math.min(roundUp(cells / threads / RUNS_PER_THREAD, VECTOR_BYTES), RUN_CELLS);
    configureContraction(thread, plan.planes, plan.passing);
    let kept = 0;
    for (let from = Atomics.add(next, 0, length); from < cells; from = Atomics.add(next, 0, length)) {
      kept += passOver(thread, plan, { from, to: Math.min(from + length, cells) }) ?? 0;
      yield from / cells;
    }
    return { kept, cycles: thread.kernel.cyclesRemoved() };
  },
};

function passOver(
  { kernel, memory }: Thread,
  { planes, passing, pass }: Plan,
  run: { from: number; to: number },
) {
  switch (pass.name) {
    case "link":
      if (pass.moves) moveCopier(memory.buffer, planes.links, pass.moves)(run.from, run.to);
      kernel.linkCells({ ...run, hasGaps: pass.hasGaps });
      return kernel.startValues({ ...run, ...passing.start });
    case "label":
      kernel.nameEnds({ ...run, namesOutlets: false });
      return kernel.countResults(run);
    case "nameBasins":
      return kernel.nameEnds({ ...run, namesOutlets: true });
    case "measureBasins":
      return kernel.measureBasins(run);
    default:
      return kernel[pass.name]({ ...run, ...pass });
  }
}
