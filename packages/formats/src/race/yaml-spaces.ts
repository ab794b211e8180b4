/** Text in quotes is matched too, to be passed over. */
const SPACES = /"(?:\\.|[^"\\\n])*"?|\B'.*?'|([ \u00a0]+)/g;
/** The margin, a list's dash, a key with its colon, or the punctuation of a flow. */
const BEFORE_LAYOUT = /(?:^|\n)[\s-]*$|(?:^|[\n{,])[\s-]*["']?[\w$-]+["']?\s?:$|[{[,}\]]$/;
const BEFORE_TRAILING = /[\d"']$/;
const LOOKED_BACK = 80;

/**
 * The text with LF for a lone CR, and with plain spaces for the no-break ones that lay it out, which come with text
 * copied from a web page. Those within a name stay, and so does every offset.
 */
export function withPlainSpaces(text: string): string {
  const lines = text.replace(/\r(?!\n)/g, "\n");
  if (!lines.includes("\u00a0")) return lines;
  return lines.replace(SPACES, (part, spaces: string | undefined, at: number) => {
    if (!spaces?.includes("\u00a0")) return part;
    const [before, next] = [lines.slice(Math.max(at - LOOKED_BACK, 0), at), lines.charAt(at + part.length)];
    const isTrailing = /^[\r\n}\]]?$/.test(next) || (next === "#" && BEFORE_TRAILING.test(before));
    return isTrailing || BEFORE_LAYOUT.test(before) ? " ".repeat(part.length) : part;
  });
}
