// A view's values as the part of the address after `#`, which is never sent to the host.

import type { Content } from "../worker/protocol.ts";
import type { Board } from "./board.ts";

export type LinkValues = Record<string, string | number | undefined>;

const LONGEST_LINK = 16_000;

function encode(values: LinkValues): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
}

/** A board that is too large for a link is named as `kept`, which means something only in this browser. */
export function linkOf(values: LinkValues, { id, content }: Board): { link: string; isWhole: boolean } {
  const link = content && "file" in content ? undefined : encode({ ...values, ...content });
  if (link !== undefined && link.length <= LONGEST_LINK) return { link, isWhole: true };
  return { link: encode({ ...values, kept: id }), isWhole: false };
}

export function linkedContent(link: URLSearchParams): Content | undefined {
  const text = link.get("text");
  return text === null ? undefined : { text, name: link.get("name") ?? undefined };
}

export function linkedNumber(link: URLSearchParams, key: string): number | undefined {
  const text = link.get(key) ?? "";
  return /^\d{1,16}$/.test(text) ? Number(text) : undefined;
}

export function linkedChoice<T extends string>(link: URLSearchParams, key: string, names: readonly T[]) {
  return names.find((name) => name === link.get(key));
}
