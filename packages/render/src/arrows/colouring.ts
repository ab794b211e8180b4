import {
  type ArrowAnalysis,
  type ArrowSummary,
  formatCount,
  InputError,
  OFF_BOARD,
  quote,
} from "@korak/core-ts";
import { rgb } from "d3-color";
import { scaleLinear } from "d3-scale";
import { interpolateGreys, interpolateYlGnBu } from "d3-scale-chromatic";
import type { LegendEntry } from "../drawing/legend.ts";
import { CATEGORIES, PAPER, sampleColours, VERMILION } from "../drawing/palette.ts";
import type { Field } from "./pool.ts";

export const ARROW_MAPS = ["basins", "steps", "upstream"] as const;
export type ArrowMap = (typeof ARROW_MAPS)[number];
/** The maps that an analysis is enough for. */
export type AnalysisMap = Exclude<ArrowMap, "upstream">;

/** The shade of a cell with no data. */
export const BLANK = -1;

export interface Colouring {
  /** A cell's colour, as its place in the two lists below, or `BLANK`. */
  shadeOf(index: number): number;
  colours: string[];
  /** The colours as RGBA bytes. */
  pixels: Uint32Array;
  legend: LegendEntry[];
  /** The side of the squares of cells that share a colour, if they do. */
  grain?: number;
}

/** How many of the longest cycles the legend names. */
export const NAMED_CYCLES = 5;
/** With no more cycles than this, each named one has a hue to itself. */
export const FEW_CYCLES = 14;
const SHADES = 64;
const SAMPLES = 4096;
const RECENT = 4096;

export function requireMap(map: ArrowMap): void {
  if (!ARROW_MAPS.includes(map))
    throw new InputError(`${quote(map)} is not a map; use basins, steps or upstream`);
}

/** The colours of a map. Its cost does not grow with the board. */
export function colouringOf(analysis: ArrowAnalysis, map: ArrowMap = "basins"): Colouring {
  if (map === "basins") return withPixels(byBasin(analysis));
  if (map !== "steps") {
    const hint = map === "upstream" ? "call drawArrowMap(board) for it" : "use basins or steps";
    throw new InputError(`${quote(map)} is not a map of an analysis; ${hint}`);
  }
  const { steps, cycle, summary } = analysis;
  const most = Math.max(summary.longestExit, 1, ...sampleOf(steps));
  const isEstimate = steps.length > SAMPLES && summary.cycles > 0;
  return bySteps(
    summary,
    most,
    (index) => steps[index],
    (index) => steps[index] === 0 && cycle[index] !== OFF_BOARD,
    isEstimate,
  );
}

export function withPixels(colouring: Omit<Colouring, "pixels">): Colouring {
  const bytes = colouring.colours.map((colour) => rgb(colour)).flatMap(({ r, g, b }) => [r, g, b, 255]);
  return { ...colouring, pixels: new Uint32Array(Uint8ClampedArray.from(bytes).buffer) };
}

const VEIL = 0.75;

/** The same colours in the spotlight, and pale greys outside it. */
export function veiled(colouring: Colouring, spotlight: (index: number) => boolean): Colouring {
  const { colours, shadeOf } = colouring;
  const greys = colours.map((colour) => {
    const { r, g, b } = rgb(colour);
    const grey = 255 * VEIL + ((r + g + b) / 3) * (1 - VEIL);
    return rgb(grey, grey, grey).formatHex();
  });
  // Some cells are grey already, and could not be told from the veil.
  const lit = colours.map((colour) => {
    const { r, g, b } = rgb(colour);
    return r === g && g === b ? scaleLinear([colour, CATEGORIES[0]])(0.35) : colour;
  });
  return withPixels({
    ...colouring,
    colours: [...lit, ...greys],
    shadeOf(index) {
      const shade = shadeOf(index);
      return shade === BLANK || spotlight(index) ? shade : shade + colours.length;
    },
  });
}

/** All of a small board's values, or some of a large one's, from places that follow no row or column. */
function sampleOf(values: Int32Array | Uint32Array): number[] {
  if (values.length <= SAMPLES) return [...values];
  return Array.from({ length: SAMPLES }, (_, at) => values[(at * 2_654_435_761) % values.length]);
}

function byBasin({ board, steps, cycle, summary }: ArrowAnalysis): Omit<Colouring, "pixels"> {
  const hues = CATEGORIES.length;
  const tints = CATEGORIES.map((colour) => scaleLinear([PAPER, colour])(0.42));
  const greys = (share: number) => interpolateGreys(0.08 + 0.34 * share);
  const longest = summary.longestCycles.slice(0, hues);
  const names = Int32Array.from(longest, ({ cell }) => board.indexOf(...cell));
  // Where the named basins are mere specks among many, keeping hues for them would leave the map two-tone.
  const named = names.subarray(0, NAMED_CYCLES);
  const namedShare =
    sampleOf(cycle).filter((name) => named.includes(name)).length / Math.min(cycle.length, SAMPLES);
  const reserved = summary.cycles <= FEW_CYCLES || (cycle.length > SAMPLES && namedShare > 0.05);
  const [firstSpare, spares] = reserved ? [NAMED_CYCLES, hues - NAMED_CYCLES] : [0, hues];
  // Remembering recent cycles' hues spares most pixels a search.
  const recentNames = new Int32Array(RECENT).fill(OFF_BOARD);
  const recentHues = new Uint8Array(RECENT);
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
        const moves = steps[index];
        return moves === 0 ? BLANK : 2 * hues + Math.round((moves - 1) * greysPerStep);
      }
      const slot = name & (RECENT - 1);
      if (recentNames[slot] !== name) {
        const rank = names.indexOf(name);
        recentNames[slot] = name;
        recentHues[slot] =
          rank >= 0 ? rank : firstSpare + (((Math.imul(name, 0x9e3779b1) >>> 16) * spares) >>> 16);
      }
      const hue = recentHues[slot];
      return steps[index] === 0 ? hue : hues + hue;
    },
  };
}

export function bySteps(
  summary: ArrowSummary,
  most: number,
  steps: Field,
  isOnCycle: (index: number) => boolean,
  isEstimate = false,
): Colouring {
  const scheme = (share: number) => interpolateYlGnBu(0.05 + 0.9 * share);
  const shadesPerStep = (SHADES - 1) / Math.max(most - 1, 1);
  const high = formatCount(most) + (isEstimate ? "+" : "");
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
  return withPixels({
    colours: [...sampleColours(scheme, SHADES), VERMILION],
    legend,
    shadeOf(index) {
      if (isOnCycle(index)) return SHADES;
      const moves = steps(index);
      return moves === 0 ? BLANK : Math.min(Math.round((moves - 1) * shadesPerStep), SHADES - 1);
    },
  });
}
