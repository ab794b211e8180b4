import { InputError } from "@korak/core-ts";

const ZOOM = 2;
const MOST_PIXELS = 16e6;
/** 300 dots to the inch, of which SVG has 96. */
const PAGE_ZOOM = 300 / 96;
/** The chunk `pHYs` for 300 dots to the inch, with its length and checksum. It follows the header. */
const PAGE_DENSITY = [0, 0, 0, 9, 112, 72, 89, 115, 0, 0, 46, 35, 0, 0, 46, 35, 1, 120, 165, 63, 118];
const HEADER_BYTES = 33;

export const NOT_A_PICTURE = "this needs the SVG text of a picture, as from drawRaceBoard()";

const isPage = (svg: string) =>
  /^<svg [^>]* width="[2-4]\d\d(?:\.\d)?mm" height="[2-4]\d\d(?:\.\d)?mm"/.test(svg);

/** A PNG has twice its picture's size, unless that would be huge. A page is as fine as a printer needs. */
export function pngZoom(svg: string): number {
  const size = typeof svg === "string" && /viewBox="0 0 ([\d.]+) ([\d.]+)"/.exec(svg);
  if (!size) throw new InputError(NOT_A_PICTURE);
  return isPage(svg) ? PAGE_ZOOM : Math.min(ZOOM, Math.sqrt(MOST_PIXELS / Number(size[1]) / Number(size[2])));
}

/** The PNG of a page tells its density, so that it prints at its true size. */
export function withDensity(png: Uint8Array, svg: string): Uint8Array {
  if (!isPage(svg)) return png;
  const marked = new Uint8Array(png.length + PAGE_DENSITY.length);
  marked.set([...png.subarray(0, HEADER_BYTES), ...PAGE_DENSITY]);
  marked.set(png.subarray(HEADER_BYTES), HEADER_BYTES + PAGE_DENSITY.length);
  return marked;
}
