const EXPORT_SHEET = "export the sheet as CSV";
const TYPE_IT = "write the board as text or CSV";

/** What a file is if it is not text, and what to do about it. `head` is its first bytes. */
export function describeBinary(head: Uint8Array, isUtf16: boolean): string | undefined {
  const start = String.fromCharCode(...head);
  const begins = (...marks: string[]) => marks.some((mark) => start.startsWith(mark));
  const say = (kind: string, remedy: string) => `this is ${kind}, which cannot be read; ${remedy}`;
  if (begins("PK\x03\x04", "PK\x05\x06")) {
    return say("a workbook (.xlsx, .ods) or another ZIP archive", `${EXPORT_SHEET}, or unpack the archive`);
  }
  if (begins("\xd0\xcf\x11\xe0")) return say("an Excel workbook (.xls) or an Office document", EXPORT_SHEET);
  if (begins("\x89PNG")) return say("a PNG picture", TYPE_IT);
  if (begins("\xff\xd8\xff")) return say("a JPEG picture", TYPE_IT);
  if (begins("GIF87a", "GIF89a")) return say("a GIF picture", TYPE_IT);
  if (begins("II*\0", "MM\0*") || /^(RIFF.{4}WEBP|BM.{4}\0{4}|.{4}ftyp(hei|avi|mif))/s.test(start)) {
    return say("a picture", TYPE_IT);
  }
  if (/^\s*(<\?xml.*)?<svg/s.test(start)) return say("an SVG picture", TYPE_IT);
  if (/^\s*<(\?xml|!doctype|html|table)/i.test(start)) return say("an HTML or XML document", EXPORT_SHEET);
  if (begins("%PDF-")) return say("a PDF document", TYPE_IT);
  if (begins("{\\rtf")) return say("a rich text (RTF) document", "save it as plain text");
  if (begins("\x93NUMPY")) return say("a NumPy array (.npy)", 'save it with numpy.savetxt(…, fmt="%s")');
  if (
    begins("\xfd7zXZ", "\x28\xb5\x2f\xfd", "7z\xbc\xaf", "Rar!\x1a", "\x1f\x8b") ||
    /^BZh\d1AY/.test(start)
  ) {
    return say("a compressed archive", "unpack it first (one layer of gzip needs no unpacking)");
  }
  if (start.startsWith("ustar", 257)) return say("a tar archive", "unpack it first");
  if (begins("\xff\xfe\0\0", "\0\0\xfe\xff")) return say("UTF-32 text", "save it as UTF-8");
  return !isUtf16 && start.includes("\0") ? say("binary data", "give a text file in UTF-8") : undefined;
}
