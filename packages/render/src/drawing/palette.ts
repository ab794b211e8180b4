import { lab } from "d3-color";

export const PAPER = "#ffffff";
export const INK = "#1b1f24";
export const MUTED = "#59626d";
export const RULE = "#d8dde3";
export const PANEL = "#f4f6f8";

// Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
export const BLUE = "#0072b2";
export const ORANGE = "#e69f00";
export const GREEN = "#009e73";
export const PINK = "#cc79a7";
export const SKY = "#56b4e9";
export const VERMILION = "#d55e00";
export const YELLOW = "#f0e442";
export const CATEGORIES = [BLUE, ORANGE, GREEN, PINK, SKY, VERMILION, YELLOW];

export function category(index: number): string {
  return CATEGORIES[index % CATEGORIES.length];
}

/** The text colour that can be read on a background. */
export function inkOn(background: string): string {
  return lab(background).l > 56 ? INK : PAPER;
}

/** Evenly spaced colours from a continuous scheme. */
export function sampleColours(scheme: (share: number) => string, count: number): string[] {
  return Array.from({ length: count }, (_, at) => scheme(at / (count - 1)));
}
