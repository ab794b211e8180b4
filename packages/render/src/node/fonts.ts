import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";

const BEYOND_BUNDLED_FONT = /[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/gu;
const MOST_SCRIPTS = 8;

/** The machine's own fonts for letters that DejaVu Sans may lack. Having none is no error. */
export async function fallbackFonts(text: string): Promise<Uint8Array[]> {
  // One letter stands for its neighbourhood in Unicode, which is mostly one script.
  const samples = new Map<number, number>();
  for (const [letter] of text.matchAll(BEYOND_BUNDLED_FONT)) {
    const code = letter.codePointAt(0) ?? 0;
    samples.set(code >> (code < 0x3400 ? 7 : 14), code);
  }
  const found = await Promise.all([...samples.values()].slice(0, MOST_SCRIPTS).map(fontFilesFor));
  const fonts = await Promise.allSettled([...new Set(found.flat())].map((file) => readFile(file)));
  return fonts.flatMap((font) => (font.status === "fulfilled" ? [font.value] : []));
}

async function fontFilesFor(code: number): Promise<string[]> {
  if (process.platform === "darwin") return ["/System/Library/Fonts/Supplemental/Arial Unicode.ttf"];
  if (process.platform === "win32") {
    const folder = join(process.env.WINDIR ?? "C:\\Windows", "Fonts");
    return ["msyh.ttc", "malgun.ttf", "Nirmala.ttf", "LeelawUI.ttf"].map((name) => join(folder, name));
  }
  const query = ["--format=%{file}", `sans-serif:charset=${code.toString(16)}`];
  return promisify(execFile)("fc-match", query, { timeout: 3000 }).then(
    ({ stdout }) => [stdout],
    () => [],
  );
}
