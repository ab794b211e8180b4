import { InputError, quote } from "@korak/core-ts";
import { rgb } from "d3-color";
import { scaleLinear } from "d3-scale";
import type { LegendEntry } from "../drawing/legend.ts";
import { CATEGORIES } from "../drawing/palette.ts";
import { ARROW_MAPS, type ArrowMap } from "./maps.ts";

/** The shade of a cell with no data. */
export const BLANK = -1;
/** The colours of a ramp. */
export const SHADES = 64;
/** How many of the longest cycles the legend names. */
export const NAMED_CYCLES = 5;

export interface Colouring {
  /** A cell's place in `colours`, or `BLANK`. */
  shadeOf(index: number): number;
  colours: string[];
  legend: LegendEntry[];
}

export function requireMap(map: ArrowMap): void {
  if (!ARROW_MAPS.includes(map))
    throw new InputError(`${quote(map)} is not a map; use basins, steps, upstream or streams`);
}

export function bytesOf(colour: string): number[] {
  const { r, g, b } = rgb(colour);
  return [r, g, b];
}

/** One of so many hues, such that neighbouring basins seldom share it. */
export function hashedHue(name: number, hues: number): number {
  return ((Math.imul(name, 0x9e3779b1) >>> 16) * hues) >>> 16;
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
  return {
    ...colouring,
    colours: [...lit, ...greys],
    shadeOf(index) {
      const shade = shadeOf(index);
      return shade === BLANK || spotlight(index) ? shade : shade + colours.length;
    },
  };
}
