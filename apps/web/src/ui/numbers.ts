/** Thousands may be set apart in any one way: `1,000,000`, `1.000.000`, `1 000 000`. */
const GROUPED = /^[1-9]\d{0,2}([.,'_\s])\d{3}(?:\1\d{3})*$/;

/** A whole number as people write it, or NaN. */
export function parseWhole(text: string): number {
  if (GROUPED.test(text)) return Number(text.replace(/\D/g, ""));
  const value = /^\d+$|^\d+(\.\d+)?e\+?\d+$/i.test(text) ? Number(text) : Number.NaN;
  return Number.isInteger(value) ? value : Number.NaN;
}

/** Any number, with a point or a comma before its fraction, or NaN. */
export function parseDecimal(text: string): number {
  return Number(text.replace("−", "-").replace(/,(?!\d{3}$)/, "."));
}
