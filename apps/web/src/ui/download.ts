import { toPng } from "@korak/library/browser";

/** A browser may not have begun to read a large file sooner. */
const ADDRESS_LIFE_MS = 60_000;

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
}

export async function downloadPicture(svg: string, name: string, format: string): Promise<void> {
  const content = format === "png" ? ((await toPng(svg)) as Uint8Array<ArrayBuffer>) : svg;
  download(new File([content], `${name}.${format}`));
}

/** A title as the start of a file's name. */
export function stemOf(title: string): string {
  const words = title.replace(/(\.[a-z]\w*)+$/i, "").match(/[\p{L}\p{N}]+/gu);
  return words?.join("-").toLowerCase() ?? "board";
}
