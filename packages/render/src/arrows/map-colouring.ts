import { type ArrowSummary, formatCount, InputError, OFF_BOARD, quote } from "@korak/core-ts";
import { scaleLinear } from "d3-scale";
import { interpolateGreys, interpolateYlGnBu } from "d3-scale-chromatic";
import type { LegendEntry } from "../drawing/legend.ts";
import { CATEGORIES, PAPER, sampleColours, VERMILION } from "../drawing/palette.ts";
import { BLANK, type Colouring, hashedHue, NAMED_CYCLES, SHADES } from "./colouring.ts";
import type { ArrowMap } from "./maps.ts";
import { type Layer, NO_STEPS, type Planes } from "./planes.ts";
import type { Field, Grain } from "./pool.ts";
import { byOutlet, byUpstream } from "./river-colouring.ts";
import type { Sheet } from "./sheet.ts";
import { byOrder } from "./stream-colouring.ts";

/** With no more cycles than this, each named one has a hue to itself. */
export const FEW_CYCLES = 14;
const SAMPLES = 4096;

/**
 * The colours of a map whose pixels have `grain` cells. A close-up has the same colours, for single cells. The cost
 * does not grow with the board.
 */
export function colouringOf(
  sheet: Sheet,
  planes: Planes,
  map: ArrowMap,
  grain: Grain,
  { isCloseUp = false } = {},
): Colouring {
  const pooled = grain[0] * grain[1];
  const [steps, upstream, basins, orders] = [planes.steps, planes.upstream, planes.basins, planes.orders].map(
    (layer?: Layer) => (!isCloseUp && layer?.pooled?.(grain).at) || layer?.at || (() => NO_STEPS),
  );
  const rivers = { planes, pooled, steps, upstream, basins };
  if (map === "steps") return bySteps(planes.summary, steps);
  if (map === "upstream" && planes.upstream) return byUpstream(rivers);
  if (map === "streams" && planes.orders) return byOrder(orders, upstream, planes.orders);
  if (map === "basins" && planes.basins) return byOutlet(rivers);
  if (map === "basins" && planes.cycles) return byCycle(sheet, planes.summary, steps, planes.cycles);
  const hint =
    map === "upstream" || map === "streams" ? "call drawArrowMap(board) for it" : "use basins or steps";
  throw new InputError(`${quote(map)} is not a map of an analysis; ${hint}`);
}

/** All of a small board's values, or some of a large one's, from places that follow no row or column. */
function sampleOf(values: Int32Array): number[] {
  if (values.length <= SAMPLES) return [...values];
  return Array.from({ length: SAMPLES }, (_, at) => values[(at * 2_654_435_761) % values.length]);
}

function byCycle({ board }: Sheet, summary: ArrowSummary, steps: Field, cycle: Int32Array): Colouring {
  const hues = CATEGORIES.length;
  const tints = CATEGORIES.map((colour) => scaleLinear([PAPER, colour])(0.42));
  const greys = (share: number) => interpolateGreys(0.08 + 0.34 * share);
  const longest = summary.longestCycles.slice(0, hues);
  const names = longest.map(({ cell }) => board.indexOf(...cell));
  // If the named basins are tiny, keeping five hues for them would leave only two for the rest of the map.
  const named = names.slice(0, NAMED_CYCLES);
  const namedShare =
    sampleOf(cycle).filter((name) => named.includes(name)).length / Math.min(cycle.length, SAMPLES);
  const reserved = summary.cycles <= FEW_CYCLES || (cycle.length > SAMPLES && namedShare > 0.05);
  const [firstSpare, spares] = reserved ? [NAMED_CYCLES, hues - NAMED_CYCLES] : [0, hues];
  const greysPerStep = (SHADES - 1) / Math.max(summary.longestExit - 1, 1);

  const legend: LegendEntry[] = [];
  if (summary.cycles > 0) {
    legend.push({ shape: "box", colour: CATEGORIES[0], label: "strong: on a cycle" });
  }
  if (summary.cyclic > summary.returning) {
    legend.push({ shape: "box", colour: tints[0], label: "pale: leads into a cycle of its hue" });
  }
  if (reserved && summary.cycles > NAMED_CYCLES) {
    legend.push({ shape: "boxes", colours: CATEGORIES.slice(NAMED_CYCLES), label: "other cycles" });
  }
  if (summary.longestExit > 0) {
    const range = { low: "1", high: formatCount(summary.longestExit) };
    legend.push(
      summary.longestExit > 1
        ? { shape: "ramp", colours: sampleColours(greys, 12), ...range, label: "moves to fall off" }
        : { shape: "box", colour: greys(0), label: "falls off" },
    );
  }
  return {
    colours: [...CATEGORIES, ...tints, ...sampleColours(greys, SHADES)],
    legend,
    shadeOf(index) {
      const name = cycle[index];
      if (name === OFF_BOARD) {
        const moves = steps(index);
        return moves === NO_STEPS ? BLANK : 2 * hues + Math.round((moves - 1) * greysPerStep);
      }
      const rank = names.indexOf(name);
      const hue = rank >= 0 ? rank : firstSpare + hashedHue(name, spares);
      return steps(index) === 0 ? hue : hues + hue;
    },
  };
}

function bySteps(summary: ArrowSummary, steps: Field): Colouring {
  const most = Math.max(summary.longestExit, summary.longestTail, 1);
  const scheme = (share: number) => interpolateYlGnBu(0.05 + 0.9 * share);
  const shadesPerStep = (SHADES - 1) / Math.max(most - 1, 1);
  const high = formatCount(most);
  const legend: LegendEntry[] = [
    most > 1
      ? {
          shape: "ramp",
          colours: sampleColours(scheme, 24),
          low: "1",
          high,
          label: "steps to an exit or cycle",
        }
      : { shape: "box", colour: scheme(0), label: "1 step to an exit or cycle" },
  ];
  if (summary.cycles > 0) legend.push({ shape: "box", colour: VERMILION, label: "on a cycle" });
  return {
    colours: [...sampleColours(scheme, SHADES), VERMILION],
    legend,
    shadeOf(index) {
      const moves = steps(index);
      return moves === 0 ? SHADES : moves === NO_STEPS ? BLANK : Math.round((moves - 1) * shadesPerStep);
    },
  };
}
