import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { quote } from "@korak/core-ts";

const BEYOND_BUNDLED_FONT =
  /[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}]|[\u{1f300}-\u{1faff}]/gu;
const MOST_SCRIPTS = 8;

/** The machine's own fonts for letters that DejaVu Sans may lack. Having none is no error. */
export async function fallbackFonts(
  text: string,
  onWarning?: (message: string) => void,
): Promise<Uint8Array[]> {
  // One letter stands for its neighbourhood in Unicode, which is mostly one script.
  const samples = new Map<number, number>();
  for (const [letter] of text.matchAll(BEYOND_BUNDLED_FONT)) {
    const code = letter.codePointAt(0) ?? 0;
    samples.set(code >> (code < 0x3400 ? 7 : 14), code);
  }
  const codes = [...samples.values()].slice(0, MOST_SCRIPTS);
  const found = await Promise.all(codes.map(fontFilesFor));
  const missing = codes.filter((_, at) => found[at].length === 0);
  if (missing.length > 0) {
    onWarning?.(
      `no font here has ${quote(String.fromCodePoint(...missing))}, so the PNG may show empty boxes; write an .svg`,
    );
  }
  const fonts = await Promise.allSettled([...new Set(found.flat())].map((file) => readFile(file)));
  return fonts.flatMap((font) => (font.status === "fulfilled" ? [font.value] : []));
}

async function fontFilesFor(code: number): Promise<string[]> {
  if (process.platform === "darwin") return ["/System/Library/Fonts/Supplemental/Arial Unicode.ttf"];
  if (process.platform === "win32") {
    const folder = join(process.env.WINDIR ?? "C:\\Windows", "Fonts");
    return ["msyh.ttc", "malgun.ttf", "Nirmala.ttf", "LeelawUI.ttf"].map((name) => join(folder, name));
  }
  const query = ["--format=%{file}\n", `:charset=${code.toString(16)}:color=false`];
  return promisify(execFile)("fc-list", query, { timeout: 3000 }).then(
    ({ stdout }) => stdout.split("\n").filter(Boolean).sort().slice(0, 1),
    () => [],
  );
}
