// What a table says of a point besides its place, under the names that people and agencies give the columns.
import { type NamedCell, quote } from "@korak/core-ts";
import type { SourceText } from "../input/source-text.ts";
import { plain } from "../input/table.ts";

export type Details = Omit<NamedCell, "cell">;

export const NUMBER = /[-+−]?(?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})(?:e[-+]?\d{1,2})?/i;
const ONLY_NUMBER = new RegExp(`^${NUMBER.source}$`, "i");
/** A thousand and more, or a number with three decimals. */
export const DOUBTFUL_COMMA = /^[1-9]\d{0,2},\d{3}$/;

export const numberOf = (text: string) => Number(text.replace("−", "-")) + 0;

/** A number with a decimal point or comma, or else undefined. */
export function decimalOf(text: string): number | undefined {
  const decimal = text.replace(",", ".");
  return ONLY_NUMBER.test(decimal) ? numberOf(decimal) : undefined;
}

/** In each list, the best first. */
const ID_COLUMNS = [
  /^(station|sta|gauge|gage|site|point|grdc|monitoringlocation)(id|identifier|no|number|code)$/,
  /^(id|no|code)$/,
];
const NAME_COLUMNS = [
  /^(station|sta|gauge|gage|site|point|monitoringlocation)?name$/,
  /(?<!agency|country|state|county)name$/,
  /^(label|station|gauge|gage|site|point)$/,
  ...ID_COLUMNS,
  /^stationnm$/,
];

const SQUARE_MILE = 2.589988110336;
/** In km². */
const AREA_UNITS: Record<string, number> = {
  ...{ km2: 1, sqkm: 1, skm: 1, km: 1, mi2: SQUARE_MILE, sqmi: SQUARE_MILE, sqmiles: SQUARE_MILE },
  ...{ ha: 0.01, m2: 1e-6, sqm: 1e-6, acres: SQUARE_MILE / 640 },
  // The USGS's `drain_area_va`, and CAMELS' `area_gages2`.
  ...{ va: SQUARE_MILE, gages2: 1 },
};
const AREA = /^(?:(?:drain|drainage|catchment|basin|watershed|upstream|up)?area|drain(?=sq))(?:in)?(.*)$/;
export const MISSING = /^(|-+|na|n\/a|nan|null|none)$/i;

const GROUPED = /^[1-9]\d{0,2}([,.'’\s])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;

/** Areas often have their thousands marked. Only the row's other numbers can tell what `1,234` and `1.234` are. */
function areaOf(text: string, hasDecimalComma: boolean): number | undefined {
  if (DOUBTFUL_COMMA.test(text)) return hasDecimalComma ? decimalOf(text) : undefined;
  const isDecimal = !hasDecimalComma && /^\d+\.\d+$/.test(text);
  const mark = isDecimal ? undefined : GROUPED.exec(text)?.[1];
  return decimalOf(mark ? text.replaceAll(mark, "") : text);
}

function areaColumnOf(source: SourceText, names: string[], offset: number) {
  // The USGS's newer service has a plain `drainage_area`, in square miles.
  const usualUnit = names.some((name) => name.startsWith("monitoring_location_")) ? SQUARE_MILE : 1;
  const found = names.flatMap((name, column) => {
    const letters = name
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^\p{L}\d]/gu, "");
    const unit = AREA.exec(letters)?.[1];
    if (unit === undefined) return [];
    const km2 =
      unit === ""
        ? name === "drainage_area"
          ? usualUnit
          : 1
        : Object.hasOwn(AREA_UNITS, unit)
          ? AREA_UNITS[unit]
          : undefined;
    return [{ column, km2 }];
  });
  const [chosen, ...others] = found.filter(({ km2 }) => km2 !== undefined);
  const named = (list: typeof found) => list.map(({ column }) => quote(names[column])).join(", or ");
  if (others.length > 0)
    source.warn(`the areas were read from ${named([chosen])}, and not ${named(others)}`, offset);
  if (!chosen && found.length > 0)
    source.warn(
      `no areas were read from ${named(found)}; if it has them, name it area_km2, area_mi2, area_ha or area_m2`,
      offset,
    );
  return chosen as { column: number; km2: number } | undefined;
}

/** Finds the columns among `names`, and returns a reader of rows. */
export function detailsReader(source: SourceText, names: string[], offset: number) {
  const best = (patterns: RegExp[]) =>
    patterns.map((pattern) => names.findIndex((name) => pattern.test(plain(name)))).find((at) => at >= 0) ??
    -1;
  const [nameColumn, idColumn] = [best(NAME_COLUMNS), best(ID_COLUMNS)];
  const areas = areaColumnOf(source, names, offset);
  let hasWarned = false;
  const read = (
    cellAt: (column: number) => string | undefined,
    offset: number,
    hasDecimalComma = false,
  ): Details => {
    const details: Details = {};
    const [name, id] = [cellAt(nameColumn), cellAt(idColumn)];
    if (name) details.name = name;
    if (id && idColumn !== nameColumn) details.id = id;
    const text = (areas && cellAt(areas.column)) ?? "";
    if (!areas || MISSING.test(text)) return details;
    const area = areaOf(text, hasDecimalComma);
    // Agencies write −999 or 0 for an area that they do not know.
    if (area !== undefined && area > 0) details.area = area * areas.km2;
    if (area === undefined && !hasWarned) {
      source.warn(
        `${quote(text)} and its like were not read as areas; write a plain number, such as 1234.5`,
        offset,
      );
      hasWarned = true;
    }
    return details;
  };
  return { nameColumn, read };
}
