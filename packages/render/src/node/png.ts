import { readFile } from "node:fs/promises";
import { assetUrl } from "../assets.ts";
import { fallbackFonts } from "./fonts.ts";

const ZOOM = 2;
const MOST_PIXELS = 16e6;
const NEAREST_NEIGHBOUR = 1;
const FONTS = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"];

let rasteriser: ReturnType<typeof loadRasteriser> | undefined;

async function loadRasteriser() {
  const [{ initWasm, Resvg }, wasm, fonts] = await Promise.all([
    import("@resvg/resvg-wasm"),
    readFile(assetUrl("resvg.wasm")),
    Promise.all(FONTS.map((name) => readFile(assetUrl(name)))),
  ]);
  await initWasm(wasm);
  return { Resvg, fonts };
}

/** One of this package's pictures as a PNG, at twice its size unless that would be huge. */
export async function toPng(svg: string, onWarning?: (message: string) => void): Promise<Uint8Array> {
  rasteriser ??= loadRasteriser();
  const { Resvg, fonts } = await rasteriser;
  const [, width = 1, height = 1] = /viewBox="0 0 ([\d.]+) ([\d.]+)"/.exec(svg) ?? [];
  const drawing = new Resvg(svg, {
    font: {
      fontBuffers: [...fonts, ...(await fallbackFonts(svg, onWarning))],
      defaultFontFamily: "DejaVu Sans",
    },
    imageRendering: NEAREST_NEIGHBOUR,
    fitTo: { mode: "zoom", value: Math.min(ZOOM, Math.sqrt(MOST_PIXELS / Number(width) / Number(height))) },
  });
  const image = drawing.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    drawing.free();
  }
}
