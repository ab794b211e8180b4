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
