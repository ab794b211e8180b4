// The .prj text of each EPSG code, as lines such as `4326 GEOGCS[…]`. build.js makes the table.
import { inflate } from "#zlib";
import { PRJ_TABLE } from "../../generated/prj-table.ts";

const LARGEST_TABLE = 2 ** 24;
let table: Promise<string> | undefined;

async function unpack(): Promise<string> {
  const packed = Uint8Array.from(atob(PRJ_TABLE), (character) => character.charCodeAt(0));
  return `${new TextDecoder().decode(await inflate(packed, LARGEST_TABLE))}\n`;
}

/** The code and the text on the first line that holds `part`. */
async function lineWith(part: string): Promise<[code: number, prj: string] | undefined> {
  table ??= unpack();
  const text = await table;
  const at = text.indexOf(part);
  if (at < 0) return undefined;
  const line = text.slice(text.lastIndexOf("\n", at) + 1, text.indexOf("\n", at + 1));
  return [Number.parseInt(line, 10), line.slice(line.indexOf(" ") + 1)];
}

export const prjOfCode = async (code: number) => (await lineWith(`\n${code} `))?.[1];

/** The code of the geographic system that a .prj is based on. */
export async function geographicCodeOf(prj: string): Promise<number | undefined> {
  const stated = /GEOGCS\[(?:(?!PROJECTION).)*AUTHORITY\["EPSG","(4\d{3})"\]/s.exec(prj)?.[1];
  const name = /GEOGCS\["[^"]+"/.exec(prj)?.[0];
  return stated ? Number(stated) : name ? (await lineWith(` ${name}`))?.[0] : undefined;
}

/** The code of the projected system that has a .prj's name. */
export async function projectedCodeOf(prj: string): Promise<number | undefined> {
  const name = /^PROJCS\["[^"]+"/.exec(prj)?.[0];
  return name ? (await lineWith(` ${name}`))?.[0] : undefined;
}
