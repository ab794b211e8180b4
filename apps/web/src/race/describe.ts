import { formatCount, marginOf } from "@korak/library/browser";
import { formatDecimal, formatPercent, formatSignificant } from "../ui/format.ts";
import type { Odds } from "../worker/odds.ts";

export const AT_RANDOM = "Players pick at random.";

export const unitOf = (players: number) => (players > 1 ? "rounds" : "turns");

export function tellMean({ mean, ci95 }: Pick<Odds["length"], "mean" | "ci95">): string {
  if (mean === null) return "–";
  const digits = mean < 100 ? 2 : 1;
  const margin = ci95 ? marginOf(mean, ci95) : 0;
  const reach = margin < 10 ** -digits ? formatSignificant(margin, 1) : formatDecimal(margin, digits);
  return formatDecimal(mean, digits) + (margin > 0 ? ` ± ${reach}` : "");
}

export const tellCount = (count: number | null | undefined) => (count == null ? "–" : formatCount(count));

/** What the figures leave out, if any games or players never finish. */
export function tellEndless({ players, length, stuck, reasons, games }: Odds): string | undefined {
  if (!length.endless && !stuck) return undefined;
  const ofGames = length.endless > 0 && `${formatPercent(length.endless)} of games never end`;
  const ofPlayers = players > 1 && stuck && `${formatPercent(stuck)} of players never finish`;
  const why = reasons.join("; ") || (games && "they were stopped at the limit on rolls");
  const rest = ofGames && length.mean !== null ? " The lengths are of the games that end." : "";
  return `${[ofPlayers, ofGames].filter(Boolean).join(", and ")}${why ? `: ${why}` : ""}.${rest}`;
}
