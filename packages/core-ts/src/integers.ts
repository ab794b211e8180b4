export function greatestCommonDivisor(first: bigint, second: bigint): bigint {
  let [a, b] = [first, second];
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

export function leastCommonMultiple(values: Iterable<number>): bigint {
  let multiple = 1n;
  for (const value of values) multiple *= BigInt(value) / greatestCommonDivisor(multiple, BigInt(value));
  return multiple;
}

const LONGEST_NUMBER = 200;

/** The exact value of a whole number such as `1_000`, `1,000`, `12.0`, `1.5e18` or `2^64`, or else undefined. */
export function wholeNumberIn(text: string): bigint | undefined {
  // In much of the world, `1.000` is a thousand.
  if (text.length > LONGEST_NUMBER || /^[1-9]\d{0,2}\.\d{3}$/.test(text)) return undefined;
  if (/^(\d+(_\d+)*|\d{1,3}(,\d{3})+)$/.test(text)) return BigInt(text.replace(/[_,]/g, ""));
  const [, base, power] = /^(\d{1,20})\^(\d{1,2})$/.exec(text) ?? [];
  if (base) return BigInt(base) ** BigInt(power);
  const [, whole, decimals = "", exponent = "0"] = /^(\d+)(?:\.(\d*))?(?:e\+?(\d{1,2}))?$/i.exec(text) ?? [];
  const digits = decimals.replace(/0+$/, "");
  const zeros = Number(exponent) - digits.length;
  return whole && zeros >= 0 ? BigInt(whole + digits + "0".repeat(zeros)) : undefined;
}
