import { checkRunOptions, InputError } from "@korak/core-ts";
import { NOT_A_PICTURE, pngZoom, withDensity } from "../png-size.ts";

/** A picture as a PNG, drawn by the browser with its own fonts. It needs a page: workers cannot draw SVG. */
export async function toPng(
  svg: string,
  options: { onWarning?: ((message: string) => void) | undefined } = {},
): Promise<Uint8Array> {
  checkRunOptions(options);
  const zoom = pngZoom(svg);
  if (typeof Image === "undefined")
    throw new InputError("a worker cannot draw SVG; call toPng() on the page");
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode().catch(() => {
    throw new InputError(NOT_A_PICTURE);
  });
  const canvas = new OffscreenCanvas(Math.round(image.width * zoom), Math.round(image.height * zoom));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return withDensity(new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()), svg);
}
