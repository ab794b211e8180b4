import type { ArrowBoard } from "../board.ts";

/** When a player comes onto their cycle, if nobody hits them first. */
export interface Arrival {
  /** The place in the order of play. */
  seat: number;
  /** Where they start or, after `reachCycle`, where they come onto the cycle. */
  cell: number;
  /** 0 if they start on the cycle. */
  round: number;
}

export function inOrderOfTime(first: Arrival, second: Arrival): number {
  return first.round - second.round || first.seat - second.seat;
}

/** Players who pass through one cell without hitting each other. No two have the same `round`, its key. */
type Group = Map<number, Arrival>;

/**
 * The players who reach their cycle. No two may start on one cell.
 *
 * On a shared path everyone keeps their distance in time, so hits happen only where paths join, and the order
 * at a junction is the order of arrival on the cycle. Cells are therefore taken from the farthest to the
 * nearest, whatever the round: each passes one group on, and each junction is settled once.
 */
export function reachCycle(board: ArrowBoard, players: Arrival[]): Arrival[] {
  const waiting = players.toSorted(inOrderOfTime);
  let groups: [cell: number, group: Group][] = [];
  for (let steps = waiting[waiting.length - 1].round; steps > 0; steps--) {
    while (waiting.at(-1)?.round === steps) {
      const player = waiting.pop() as Arrival;
      groups.push([player.cell, new Map([[steps, player]])]);
    }
    if (groups.length > 1) groups = joinOnSharedCells(groups);
    for (const moving of groups) moving[0] = board.successor(moving[0]);
  }
  // Those still waiting start on the cycle.
  const arrivals = waiting;
  for (const [cell, group] of groups)
    for (const { seat, round } of group.values()) arrivals.push({ seat, cell, round });
  return arrivals;
}

function joinOnSharedCells(groups: [number, Group][]): [number, Group][] {
  const byCell = new Map<number, Group[]>();
  for (const [cell, group] of groups) if (!byCell.get(cell)?.push(group)) byCell.set(cell, [group]);
  if (byCell.size === groups.length) return groups;
  return Array.from(byCell, ([cell, meeting]) => [cell, join(meeting)]);
}

/** Merges the smaller groups into the largest, so that a player changes group O(log n) times. */
function join(meeting: Group[]): Group {
  const [largest, ...others] = meeting.sort((a, b) => b.size - a.size);
  const involved = others.flatMap((group) => [...group.values()]);
  for (const { round } of [...involved]) {
    for (let near = round - 1; near <= round + 1; near++) {
      const neighbour = largest.get(near);
      if (neighbour) involved.push(neighbour);
      largest.delete(near);
    }
  }
  involved.sort(inOrderOfTime).forEach((player, at) => {
    const next = involved[at + 1];
    if (!next || movesOnBefore(player, next)) largest.set(player.round, player);
  });
  return largest;
}

/** Whether `player` has left a cell before `next` lands on it. A player leaves on their turn, a round after arriving. */
function movesOnBefore(player: Arrival, next: Arrival): boolean {
  return (player.round + 1 - next.round || player.seat - next.seat) < 0;
}
