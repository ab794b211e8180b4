import type { RankedEdit, Tuning, VariantLength, WhatIf } from "@korak/library";
import { countOf, DEFAULTS, formatCount, type Interval, printable } from "@korak/library";
import { columns, decimal, paragraphs, percent } from "../terminal/text.ts";
import { heading, type Subject } from "./board.ts";
import { tellEstimate } from "./estimates.ts";

const LISTED_SEATS = 6;

const unitOf = (players: number) => (players > 1 ? "rounds" : "turns");
const whoPlays = (players: number) => (players > 1 ? `A game of ${players} players` : "One player alone");

function meanOf({ mean, ci95 }: { mean: number | null; ci95?: Interval | null }): string {
  return mean === null ? "none" : tellEstimate(mean, ci95, (value) => decimal(value, 2));
}

export function describeWhatIf(subject: Subject, result: WhatIf): string {
  const { mean, endless, players, tried, isSample, simulated, seed, shorter, longer } = result;
  const unit = unitOf(players);
  const change = (after: number) =>
    mean === null ? "" : `${after < mean ? "−" : "+"}${decimal(100 * Math.abs(after / mean - 1), 1)}%`;
  const table = (title: string, edits: RankedEdit[]) =>
    edits.length === 0
      ? `No single edit makes it ${title.toLowerCase()}.`
      : `${title}, in ${unit}\n${columns(
          edits.map((it) => [
            it.edit.text,
            meanOf(it),
            change(it.mean),
            endless > 0 ? `${percent(it.endless)} endless` : "",
          ]),
          { numbers: true },
        )}`;
  const which = simulated < tried ? `${formatCount(simulated)} of them ` : "";
  const hasIntervals = [result, ...shorter, ...longer].some(({ ci95 }) => ci95);
  const figures = hasIntervals ? "± is a 95% interval" : "the means shown are exact";
  const method =
    seed === null ? "worked out exactly" : `${which}ranked by simulation with seed ${seed}; ${figures}`;
  return paragraphs(
    heading(subject, `: ${isSample ? "a sample of " : ""}${countOf(tried, "single edit")}, ${method}`),
    mean === null
      ? "No game ends on the board as it is."
      : `${whoPlays(players)} takes ${meanOf(result)} ${unit} on average${endless > 0 ? `, but ${percent(endless)} of games never end` : ""}.`,
    table("Shorter", shorter),
    mean !== null && table("Longer", longer),
  );
}

export function describeTuning(
  subject: Subject,
  tuning: Tuning,
  goal: { rounds: number; p95?: number | undefined; maxEdits?: number | undefined; out?: string },
): string {
  const { met, edits, before, after, alternatives, players, seed } = tuning;
  const unit = unitOf(players);
  const lengths = [before, ...edits.map((edit) => edit.after), ...alternatives.map((it) => it.after)];
  const hasEndless = lengths.some(({ endless }) => endless > 0);
  const hasSeats = players > 1 && players <= LISTED_SEATS;
  const whole = (length: number | null | undefined) => (length == null ? "none" : formatCount(length));
  const row = (text: string, length: VariantLength) => [
    text,
    meanOf(length),
    whole(length.median),
    whole(length.percentiles?.[95]),
    ...(hasEndless ? [percent(length.endless)] : []),
    ...(hasSeats ? [(length.winBySeat ?? []).map((chance) => percent(chance)).join(" ")] : []),
  ];
  const titles = [
    "",
    `Mean ${unit}`,
    "Median",
    "95% within",
    ...(hasEndless ? ["Endless"] : []),
    ...(hasSeats ? ["Wins by seat"] : []),
  ];
  const others = alternatives.map((it) =>
    row(`or ${it.edits[it.edits.length - 1].text}${it.met || !met ? "" : " (misses)"}`, it.after),
  );
  const steps = edits.map((edit, at) => row(`${at + 1}. ${edit.text}`, edit.after));
  const table = columns([titles, row("as it is", before), ...steps, ...others], { numbers: true }).split(
    "\n",
  );
  if (others.length > 0) table.splice(2 + steps.length, 0, "", `Other choices for edit ${edits.length}`);

  const advice =
    edits.length === (goal.maxEdits ?? DEFAULTS.maxEdits)
      ? "More --max-edits may get nearer."
      : "No further edit helps, of the kinds (--edit) and on the fields (--keep) that are allowed.";
  const tail = goal.p95 === undefined ? "" : `, and 95% of games within ${goal.p95}`;
  const verdict = met
    ? edits.length === 0
      ? "the board meets the goal as it is"
      : `the goal is met with ${countOf(edits.length, "edit")}`
    : "the goal is not met";
  return paragraphs(
    heading(subject, `: ${verdict}`),
    `${whoPlays(players)} should take ${countOf(goal.rounds, unit.slice(0, -1))} on average, give or take 5%${tail}.`,
    table.join("\n"),
    lengths.every(({ exact }) => exact)
      ? "The figures are exact."
      : `Figures with ± are 95% intervals, from seed ${seed}, which the search did not see.`,
    !met && `The closest board that was found takes ${meanOf(after)} ${unit}. ${advice}`,
    goal.out !== undefined && `Wrote ${printable(goal.out)}`,
  );
}
