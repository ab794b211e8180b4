// The colours of a river network.
import { formatCount, OFF_BOARD } from "@korak/core-ts";
import { scaleLinear } from "d3-scale";
import { interpolateYlGnBu } from "d3-scale-chromatic";
import type { LegendEntry } from "../drawing/legend.ts";
import { CATEGORIES, PAPER, sampleColours, VERMILION } from "../drawing/palette.ts";
import { clamp } from "../drawing/svg.ts";
import { BLANK, type Colouring, hashedHue, SHADES } from "./colouring.ts";
import type { Planes } from "./planes.ts";
import type { Field } from "./pool.ts";

/** The planes at the scale at which they are shown. */
interface Rivers extends Record<"steps" | "upstream" | "basins", Field> {
  planes: Planes;
  /** The cells that one value of `upstream` stands for. */
  pooled: number;
}

const HUES = CATEGORIES.filter((colour) => colour !== VERMILION);
export const NAMED_BASINS = HUES.length;
const tint = (colour: string, share: number) => scaleLinear([PAPER, colour])(share);
const NAMED_TINTS = HUES.map((hue) => tint(hue, 0.5));
const OTHER_TINTS = [0.22, 0.34].flatMap((share) => HUES.map((hue) => tint(hue, share)));
/** Redder than a tint of the loops' own colour, which would be taken for the orange basin. */
const LOOP_TINT = "#f4978e";
const RIVER = "#08214f";
const RIVER_SHADES = 10;
/** Over basins, rivers begin at this share of the largest. */
const LEAST_RIVER = 1 / 3000;

/** Where a count lies from `least` to `most` on a logarithmic scale, as one of so many shades. */
function logarithmic(least: number, most: number, shades: number): (count: number) => number {
  const shadesPerLog = (shades - 1) / Math.log(Math.max(most / least, 2));
  return (count) =>
    count <= least ? 0 : Math.min(Math.round(Math.log(count / least) * shadesPerLog), shades - 1);
}

function loopLegend({ summary: { cycles } }: Planes): LegendEntry[] {
  return cycles > 0 ? [{ shape: "box", colour: VERMILION, label: "on a loop" }] : [];
}

const mostUpstream = ({ upstream }: Planes) => upstream?.largest[0]?.size ?? 1;

export function byUpstream({ planes, pooled, upstream, steps }: Rivers): Colouring {
  const most = mostUpstream(planes);
  // Nearly every pixel holds a stream that drains about as many cells as the pixel has.
  const least = clamp(pooled, 1, Math.ceil(most / 100));
  const shadeOf = logarithmic(least, most, SHADES);
  const scheme = (share: number) => interpolateYlGnBu(0.06 + 0.94 * share ** 1.1);
  const range = { low: least > 1 ? `≤ ${formatCount(least)}` : "1", high: formatCount(most) };
  const ramp: LegendEntry =
    most > 1
      ? { shape: "ramp", colours: sampleColours(scheme, 24), ...range, label: "cells upstream, logarithmic" }
      : { shape: "box", colour: scheme(0), label: "nothing upstream" };
  return {
    colours: [...sampleColours(scheme, SHADES), VERMILION],
    legend: [ramp, ...loopLegend(planes)],
    shadeOf(index) {
      const count = upstream(index);
      return count === 0 ? BLANK : steps(index) === 0 ? SHADES : shadeOf(count);
    },
  };
}

/** The colour of one of the largest basins. */
export const basinColour = (rank: number) => NAMED_TINTS[rank];

export function byOutlet({ planes, pooled, upstream, basins, steps }: Rivers): Colouring {
  const { loops } = planes;
  const most = mostUpstream(planes);
  const tints = [...OTHER_TINTS, LOOP_TINT, ...NAMED_TINTS];
  const tintOf = new Map([
    ...(planes.basins?.largest ?? []).map(({ cell }, rank) => [cell, OTHER_TINTS.length + 1 + rank] as const),
    ...loops.map((name) => [name, OTHER_TINTS.length] as const),
  ]);
  const least = Math.ceil(Math.max(most * LEAST_RIVER, 12 * pooled));
  const riverOf = logarithmic(least, Math.max(most / 10, 8 * least), RIVER_SHADES);
  const legend: LegendEntry[] = [];
  if (most > least) {
    legend.push({ shape: "line", colour: RIVER, label: `rivers of more than ${formatCount(least)} cells` });
  }
  if (loops.length > 0) legend.push({ shape: "box", colour: LOOP_TINT, label: "drains into a loop" });
  const colours = tints.flatMap((colour) => sampleColours(scaleLinear([colour, RIVER]), RIVER_SHADES));
  return {
    colours: [...colours, VERMILION],
    legend: [...legend, ...loopLegend(planes)],
    shadeOf(index) {
      const name = basins(index);
      if (name === OFF_BOARD) return BLANK;
      if (steps(index) === 0) return colours.length;
      const tint = tintOf.get(name) ?? hashedHue(name, OTHER_TINTS.length);
      return tint * RIVER_SHADES + riverOf(upstream(index));
    },
  };
}
