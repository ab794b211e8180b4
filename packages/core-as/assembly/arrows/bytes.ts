// Looks at SCAN_BYTES bytes at a time, and answers with one bit for each.

@inline function bitsOf(a: v128, b: v128, c: v128, d: v128): u64 {
  const low = <u32>(i8x16.bitmask(a) | (i8x16.bitmask(b) << 16));
  const high = <u32>(i8x16.bitmask(c) | (i8x16.bitmask(d) << 16));
  return <u64>low | (<u64>high << 32);
}

/** The bytes from `low` to `low + spread`. */
@inline export function bytesWithin(at: usize, low: v128, spread: v128): u64 {
  return bitsOf(
    i8x16.le_u(i8x16.sub(v128.load(at), low), spread),
    i8x16.le_u(i8x16.sub(v128.load(at, 16), low), spread),
    i8x16.le_u(i8x16.sub(v128.load(at, 32), low), spread),
    i8x16.le_u(i8x16.sub(v128.load(at, 48), low), spread),
  );
}

@inline export function bytesEqualTo(at: usize, byte: v128): u64 {
  return bitsOf(
    i8x16.eq(v128.load(at), byte),
    i8x16.eq(v128.load(at, 16), byte),
    i8x16.eq(v128.load(at, 32), byte),
    i8x16.eq(v128.load(at, 48), byte),
  );
}
