// A sheet of paper at true size. Lengths here are in millimetres.
import { InputError, quote } from "@korak/core-ts";
import { PAPER } from "../drawing/palette.ts";
import { element, rectangle, type Size, scaled, svgDocument } from "../drawing/svg.ts";
import { fitText } from "../drawing/text.ts";

const PAPERS: Record<string, Size> = {
  a4: { width: 210, height: 297 },
  a3: { width: 297, height: 420 },
  letter: { width: 215.9, height: 279.4 },
};
/** What a printer cannot reach. */
const MARGIN = 8;
/** The picture's own units, ten to the millimetre, keep its numbers whole. */
export const UNITS = 10;
/** The least text that can be read: 6 points. */
export const SMALLEST_TEXT = 2.1;

/** The part of a paper that can be printed on. */
export function roomOn(paperName: string): Size {
  if (typeof paperName !== "string" || !Object.hasOwn(PAPERS, paperName))
    throw new InputError(`${quote(paperName)} is not a size of paper; use a4, a3 or letter`);
  const { width, height } = PAPERS[paperName];
  return { width: width - 2 * MARGIN, height: height - 2 * MARGIN };
}

/** `content` has its origin at the corner of that room. */
export function printedPage(paperName: string, title: string, content: string[]): string {
  const paper = PAPERS[paperName];
  const whole = {
    x: 0,
    y: 0,
    width: Math.round(paper.width * UNITS),
    height: Math.round(paper.height * UNITS),
  };
  const [across, down] = [`${paper.width}mm`, `${paper.height}mm`];
  const parts = [
    // Without this, a browser adds margins and shrinks the page.
    element("style", {}, `@page{size:${across} ${down};margin:0}`),
    rectangle(whole, PAPER),
    scaled([MARGIN * UNITS, MARGIN * UNITS], UNITS, content),
  ];
  return svgDocument(whole.width, whole.height, fitText(title, 1, 200), parts, {
    width: across,
    height: down,
  });
}
