import type { ArrowBoard } from "../board.ts";

export interface Runner {
  /** The place in the order of play. */
  seat: number;
  cell: number;
  /** The round in which the runner steps onto the cycle: 0 if they start on it. */
  round: number;
}

/** Runners whose paths have joined and who do not hit each other, by their `round`. */
type Convoy = Map<number, Runner>;

/**
 * The runners who reach their cycle, each with `cell` set to where they enter it.
 *
 * On a shared stretch of path everyone keeps their distance in time, so hits happen only where paths
 * join. One sweep from the farthest runner toward the cycle therefore moves whole convoys and settles
 * each junction once.
 */
export function reachCycle(board: ArrowBoard, runners: Runner[]): Runner[] {
  const waiting = runners.toSorted((a, b) => a.round - b.round);
  let convoys: [cell: number, convoy: Convoy][] = [];
  for (let steps = waiting[waiting.length - 1].round; steps > 0; steps--) {
    while (waiting.at(-1)?.round === steps) {
      const runner = waiting.pop() as Runner;
      convoys.push([runner.cell, new Map([[steps, runner]])]);
    }
    if (convoys.length > 1) convoys = joinOnSharedCells(convoys);
    for (const moving of convoys) moving[0] = board.successor(moving[0]);
  }
  const arrivals = convoys.flatMap(([cell, convoy]) =>
    [...convoy.values()].map((runner) => ({ ...runner, cell })),
  );
  return waiting.concat(arrivals);
}

function joinOnSharedCells(convoys: [number, Convoy][]): [number, Convoy][] {
  const byCell = new Map<number, Convoy[]>();
  for (const [cell, convoy] of convoys) if (!byCell.get(cell)?.push(convoy)) byCell.set(cell, [convoy]);
  if (byCell.size === convoys.length) return convoys;
  return Array.from(byCell, ([cell, meeting]) => [cell, join(meeting)]);
}

/** Merges the smaller convoys into the largest, so that a runner changes convoy O(log n) times. */
function join(meeting: Convoy[]): Convoy {
  const [largest, ...others] = meeting.sort((a, b) => b.size - a.size);
  const involved = others.flatMap((convoy) => [...convoy.values()]);
  for (const { round } of [...involved]) {
    for (let near = round - 1; near <= round + 1; near++) {
      const neighbour = largest.get(near);
      if (neighbour) involved.push(neighbour);
      largest.delete(near);
    }
  }
  involved.sort((a, b) => a.round - b.round || a.seat - b.seat);
  involved.forEach((runner, order) => {
    const behind = involved[order + 1];
    if (!behind || !arrivesWithinOneRound(runner, behind)) largest.set(runner.round, runner);
  });
  return largest;
}

function arrivesWithinOneRound(first: Runner, second: Runner): boolean {
  return second.round === first.round || (second.round === first.round + 1 && second.seat < first.seat);
}
