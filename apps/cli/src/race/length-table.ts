import { formatCount, type Interval, type VariantLength } from "@korak/library";
import { columns, decimal, percent } from "../terminal/text.ts";
import { tellEstimate } from "./estimates.ts";

const LISTED_SEATS = 6;

export type LengthRow = [
  name: string,
  length: Omit<VariantLength, "exact"> & { meetings?: number | null | undefined },
];

export function tellMean({ mean, ci95 }: { mean: number | null; ci95?: Interval | null }): string {
  return mean === null ? "none" : tellEstimate(mean, ci95, (value) => decimal(value, 2));
}

const whole = (length: number | null | undefined) => (length == null ? "none" : formatCount(length));

function tellSeats(chances: number[] = []): string {
  const told = chances.map((chance) => percent(chance));
  if (told.length < 2) return "";
  return told.length > LISTED_SEATS ? `${told[0]} … ${told.at(-1)}` : told.join(" ");
}

/** A row of figures for each game. `titles` are those of the names and of the means. */
export function lengthTable(titles: [string, string], rows: LengthRow[]): string {
  const hasEndless = rows.some(([, { endless }]) => endless > 0);
  const hasMeetings = rows.some(([, { meetings }]) => meetings);
  const seats = rows.map(([, { winBySeat }]) => tellSeats(winBySeat));
  const seatWidth = Math.max(...seats.map((it) => it.length));
  const cells = rows.map(([name, length], at) => [
    name,
    tellMean(length),
    whole(length.median),
    whole(length.percentiles?.[95]),
    ...(hasEndless ? [percent(length.endless)] : []),
    ...(hasMeetings ? [decimal(length.meetings ?? 0, 2)] : []),
    seats[at].padEnd(seatWidth),
  ]);
  const others = [
    "Median",
    "95% within",
    ...(hasEndless ? ["Endless"] : []),
    ...(hasMeetings ? ["Meetings"] : []),
  ];
  return columns([[...titles, ...others, seatWidth > 0 ? "Wins by seat".padEnd(seatWidth) : ""], ...cells], {
    numbers: true,
  });
}
