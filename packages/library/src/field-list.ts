import { InputError, LIMITS, quote, requireWhole } from "@korak/core-ts";

/** Fields and ranges as people type them, such as `1, 5-9`. `what` names the list in an error. */
export function parseFields(what: string, text: string): number[] {
  if (typeof text !== "string") throw new InputError(`a list of fields must be a string, not ${quote(text)}`);
  const items = text.replace(/\s*(?:-|–|\.\.)\s*/g, "-").match(/[^\s,]+/g) ?? [];
  return items.flatMap((item) => {
    const [, first, last = first] = /^(\d[\d_e]*)(?:-(\d[\d_e]*))?$/.exec(item) ?? [];
    if (!first)
      throw new InputError(`${what} must list fields and ranges, such as 1,5-9, not ${quote(item)}`);
    const [from, to] = [first, last].map((it) =>
      requireWhole(`a field in ${what}`, Number(it.replaceAll("_", "")), 0, LIMITS.fields),
    );
    if (to < from)
      throw new InputError(`the range ${quote(item)} in ${what} runs backward; write ${to}-${from}`);
    return Array.from({ length: to - from + 1 }, (_, above) => from + above);
  });
}
