import { type ArrowSummary, countOf, formatCount } from "@korak/library/browser";
import type { ResultOf } from "../jobs/task-worker.ts";
import { capitalised, formatCell, formatPercent, formatSignificant } from "../ui/format.ts";

const LONGEST_LCM = 18;

const formatArea = (km2: number) => `${formatSignificant(km2, 4)} km²`;

export function figuresOf(summary: ArrowSummary, isNetwork: boolean, area?: number): Record<string, string> {
  const digits = String(summary.lcm);
  const common = {
    Cells: formatCount(summary.cells),
    ...(summary.encoding !== null && { "Read as": summary.encoding }),
    ...(summary.noData > 0 && { "No data": formatCount(summary.noData) }),
    "Longest way out": formatCount(summary.longestExit),
    ...(area !== undefined && { "Largest basin": formatArea(area) }),
  };
  if (isNetwork) {
    return {
      ...common,
      Outlets: formatCount(summary.pits + summary.offEdge + summary.intoNoData),
      Pits: formatCount(summary.pits),
      Loops: formatCount(summary.cycles),
      "Drain into loops": formatCount(summary.cyclic),
    };
  }
  return {
    ...common,
    Safe: formatCount(summary.safe),
    Cyclic: formatCount(summary.cyclic),
    Returning: formatCount(summary.returning),
    Cycles: formatCount(summary.cycles),
    "Longest cycle": formatCount(summary.longestCycle),
    "LCM of cycles":
      digits.length > LONGEST_LCM ? `${formatCount(digits.length)} digits` : formatCount(summary.lcm),
  };
}

export function tellPath(traced: ResultOf<"describeCell">, isList: boolean): string {
  const { cell, direction, letter, distance, steps, cycleLength, exit } = traced;
  const name = capitalised(traced.name);
  if (direction === "pit")
    return `${name} is ${isList ? "an exit" : "a pit"}: the piece leaves the board there.`;
  const moves = countOf(steps, "move");
  const cycle = `a cycle of ${formatCount(cycleLength ?? 0)}`;
  const onCycle = steps === 0 ? `is on ${cycle}` : `reaches ${cycle} after ${moves}`;
  const fate = exit ? `${isList ? "leaves" : `falls off to ${formatCell(exit)}`} after ${moves}` : onCycle;
  const content = isList ? cell[0] + (direction === "west" ? -distance : distance) : letter + distance;
  return `${name} holds ${content}. The piece ${fate}.`;
}

export function tellBasin(basin: ResultOf<"describeBasin">, { cells, noData }: ArrowSummary): string {
  const { name, size, end, upstream, cycleLength, areas } = basin;
  const fate =
    cycleLength === null ? `leaves at ${end}` : `ends in a cycle of ${formatCount(cycleLength)} at ${end}`;
  const share = formatPercent(size / (cells - noData));
  return `${capitalised(name)} is in a basin of ${countOf(size, "cell")} (${share}${areas ? `, ${formatArea(areas.basin)}` : ""}), which ${fate}. Its upstream count is ${formatCount(upstream)}${areas ? `, or ${formatArea(areas.upstream)}` : ""}.`;
}

export function tellCatchment({ name, upstream, area, touchesEdge }: ResultOf<"describeCatchment">): string {
  const cells = countOf(Number(upstream), "cell");
  const size = area === null ? cells : `${formatArea(area)} (${cells})`;
  return `${size} upstream of ${name}.${touchesEdge ? " The edge may cut it off." : ""}`;
}
