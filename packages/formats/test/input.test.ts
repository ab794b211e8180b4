import { gzipSync } from "node:zlib";
import { InputError, LimitError } from "@korak/core-ts";
import { describe, expect, test } from "vitest";
import { readArrowBoard, readRaceBoard, readText } from "../src/index.ts";
import { bytesOf, cut, ENCODINGS } from "./support.ts";

const TEXT = "č ↑ 🎲 and some more words\r\n".repeat(40);

test.each(Object.keys(ENCODINGS))("%s is decoded, also a byte at a time", async (name) => {
  expect(await readText(cut(ENCODINGS[name](TEXT), [1]))).toBe(TEXT);
});

test("UTF-16 without a BOM is named", async () => {
  await expect(readText(Buffer.from(TEXT, "utf16le"))).rejects.toThrow("UTF-16 with no BOM");
});

test("bytes that are not UTF-8 are refused in a name, and do no harm in a comment", async () => {
  const read = (text) => readRaceBoard(Buffer.from(text, "latin1"));
  expect((await read("# caf\xe9\nsize: 9")).size).toBe(9);
  await expect(read("size: 9\nfields:\n  2: {gain: caf\xe9}")).rejects.toThrow(/line 3.*save it as UTF-8/);
});

test.each([
  ["PK\x03\x04", /workbook.*CSV/],
  ["\xd0\xcf\x11\xe0", /workbook.*CSV/],
  ["\x89PNG\r\n", /PNG picture/],
  ["\xff\xd8\xff\xe0", /JPEG picture/],
  ['<?xml version="1.0"?>\n<svg>', /SVG picture/],
  ["%PDF-1.7", /PDF/],
  ["\x7fELF\0\0\0\0", /binary/],
])("%j is named for what it is", async (start, message) => {
  await expect(readArrowBoard(Buffer.from(start, "latin1"))).rejects.toThrow(message);
});

test("gzip that is cut short or fails its checksum is refused", async () => {
  const packed = gzipSync("N1 E1\n".repeat(50_000));
  await expect(readArrowBoard(packed.subarray(0, -4))).rejects.toThrow(/gzip data is damaged/);
  packed[packed.length - 6] ^= 1;
  await expect(readArrowBoard(packed)).rejects.toThrow(/gzip data is damaged/);
});

describe("gzip with several members", () => {
  const members = [TEXT, "", "the end"].map((text) => gzipSync(text));
  const whole = Buffer.concat(members);

  test.each([1, 7, members[0].length, whole.length])("is read whole in chunks of %i", async (size) => {
    expect(await readText(cut(whole, [size]))).toBe(`${TEXT}the end`);
    expect(await readText(cut(Buffer.concat([whole, Buffer.alloc(600)]), [size]))).toBe(`${TEXT}the end`);
  });

  test("is refused if a later one is damaged or cut short", async () => {
    const last = whole.length - members[2].length;
    // The six bytes after a header's first four are a date and hints, which nothing checks.
    for (let at = last; at < whole.length; at += at === last + 3 ? 7 : 1) {
      const damaged = Buffer.from(whole).fill(whole[at] === 0 ? 0xff : 0, at, at + 1);
      await expect(readText(damaged), `byte ${at - last}`).rejects.toThrow(/gzip data is damaged/);
      if (at > last) await expect(readText(whole.subarray(0, at))).rejects.toThrow(/gzip data is damaged/);
    }
  });
});

test("gzip that unpacks without end is refused", async () => {
  function* endless() {
    for (const member = gzipSync(" ".repeat(1 << 20)); ; ) yield member;
  }
  await expect(readText(endless())).rejects.toThrow(LimitError);
});

test("a source's own failure passes through gzip unchanged", async () => {
  function* failing() {
    yield gzipSync(String(Array.from({ length: 9000 }, (_, at) => at))).subarray(0, 5000);
    throw new Error("the disk is gone");
  }
  await expect(readText(failing())).rejects.toThrow("the disk is gone");
});

test("an abort stops an endless source and closes it", async () => {
  const closed = [];
  function* endless() {
    try {
      for (const chunk = bytesOf("N1 ".repeat(1000)); ; ) yield chunk;
    } finally {
      closed.push(true);
    }
  }
  await expect(readArrowBoard(endless(), { signal: AbortSignal.timeout(20) })).rejects.toThrow(/timeout/);
  await expect.poll(() => closed).toEqual([true]);
});

test.each([undefined, 7, [1, 2]])("%j is no content", async (source) => {
  await expect(readText(source)).rejects.toThrow(InputError);
});
