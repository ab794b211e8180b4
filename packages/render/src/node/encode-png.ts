// Node's own zlib packs a picture several times faster than resvg or fast-png do, and smaller.
import { crc32, deflateSync } from "node:zlib";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
/** Eight bits a channel, RGBA, and no interlacing. */
const FORMAT = Buffer.of(8, 6, 0, 0, 0);

export function encodePng(width: number, height: number, pixels: Uint8Array): Uint8Array {
  // Each row begins with 0, for no filter, which suits flat colours best.
  const stride = 4 * width;
  const rows = new Uint8Array((stride + 1) * height);
  for (let y = 0; y < height; y++)
    rows.set(pixels.subarray(y * stride, (y + 1) * stride), y * (stride + 1) + 1);
  const header = chunk("IHDR", word(width), word(height), FORMAT);
  return new Uint8Array(Buffer.concat([SIGNATURE, header, chunk("IDAT", deflateSync(rows)), chunk("IEND")]));
}

function chunk(type: string, ...data: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  return Buffer.concat([word(body.length - type.length), body, word(crc32(body))]);
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
