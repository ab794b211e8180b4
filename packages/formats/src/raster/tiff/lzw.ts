const [CLEAR, END, FIRST_FREE, CODES] = [256, 257, 258, 4096];

/** A code stands for bytes that were already unpacked, so the table holds only where they are. */
const starts = new Int32Array(CODES);
const lengths = new Int32Array(CODES);

/** TIFF 6.0, section 13: codes of 9 to 12 bits, the high bit first, which grow one code early. */
export function unpackLzw(packed: Uint8Array, most: number, needed: number): Uint8Array {
  const bytes = new Uint8Array(most);
  let length = 0;
  let [free, width, previous] = [FIRST_FREE, 9, 0];
  // The end code is not waited for: until 2017, libtiff could write it a bit short.
  for (let at = 0, bits = 0, held = 0; length < needed; ) {
    for (; held < width && at < packed.length; held += 8) bits = (bits << 8) | packed[at++];
    if (held < width) break;
    held -= width;
    const code = (bits >> held) & ((1 << width) - 1);
    if (code === END) break;
    if (code === CLEAR) {
      [free, width, previous] = [FIRST_FREE, 9, 0];
      continue;
    }
    // The new entry is the previous code's bytes and the first of this one's, which follows them.
    if (previous > 0 && free < CODES) {
      starts[free] = length - previous;
      lengths[free++] = previous + 1;
      if (free === (1 << width) - 1 && width < 12) width++;
    }
    previous = code < CLEAR ? 1 : lengths[code];
    if (code >= free || length + previous > most) throw new Error("a code is unknown or too long");
    if (code < CLEAR) bytes[length++] = code;
    else
      for (let from = starts[code], end = length + previous; length < end; ) bytes[length++] = bytes[from++];
  }
  return bytes.subarray(0, Math.min(length, needed));
}
