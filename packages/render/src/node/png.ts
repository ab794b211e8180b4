import { readFile } from "node:fs/promises";
import { checkRunOptions, InputError, LimitError } from "@korak/core-ts";
import { assetUrl } from "../assets.ts";
import { NOT_A_PICTURE, pngZoom, withDensity } from "../png-size.ts";
import { fallbackFonts } from "./fonts.ts";

const NEAREST_NEIGHBOUR = 1;
const FONTS = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"];
const NO_MEMORY =
  "a PNG needs WebAssembly memory, which cannot be had here (it reserves about 20 GiB of address space); write an .svg";

let rasteriser: ReturnType<typeof loadRasteriser> | undefined;

async function loadRasteriser() {
  const [{ initWasm, Resvg }, wasm, fonts] = await Promise.all([
    import("@resvg/resvg-wasm"),
    readFile(assetUrl("resvg.wasm")),
    Promise.all(FONTS.map((name) => readFile(assetUrl(name)))),
  ]);
  // resvg looks at `Response`, for which Node loads WebAssembly of its own, and dies if it cannot. So
  // there must be room for two memories.
  Array.from({ length: 2 }, () => new WebAssembly.Memory({ initial: 1 }));
  await initWasm(wasm);
  return { Resvg, fonts };
}

/** A picture as a PNG, at twice its size unless that would be huge. */
export async function toPng(
  svg: string,
  options: { onWarning?: ((message: string) => void) | undefined } = {},
): Promise<Uint8Array> {
  checkRunOptions(options);
  const zoom = pngZoom(svg);
  rasteriser ??= loadRasteriser().catch((error) => {
    rasteriser = undefined;
    throw error instanceof RangeError ? new LimitError(NO_MEMORY) : error;
  });
  const { Resvg, fonts } = await rasteriser;
  const fontBuffers = [...fonts, ...(await fallbackFonts(svg, options.onWarning))];
  const held: { free(): void }[] = [];
  try {
    const drawing = new Resvg(svg, {
      font: { fontBuffers, defaultFontFamily: "DejaVu Sans" },
      imageRendering: NEAREST_NEIGHBOUR,
      fitTo: { mode: "zoom", value: zoom },
    });
    held.push(drawing);
    const image = drawing.render();
    held.push(image);
    return withDensity(image.asPng(), svg);
  } catch (error) {
    // Rust stops with a trap when it cannot allocate.
    if (error instanceof WebAssembly.RuntimeError) throw new LimitError(NO_MEMORY);
    throw error instanceof Error && error.message.startsWith("SVG") ? new InputError(NOT_A_PICTURE) : error;
  } finally {
    for (const it of held) it.free();
  }
}
