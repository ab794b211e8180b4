import type { RankedEdit, Tuning, WhatIf } from "@korak/library";
import { countOf, DEFAULTS, formatCount, printable } from "@korak/library";
import { columns, decimal, paragraphs, percent } from "../terminal/text.ts";
import { headingAtRandom, type Subject } from "./board.ts";
import { type LengthRow, lengthTable, tellMean } from "./length-table.ts";

const unitOf = (players: number) => (players > 1 ? "rounds" : "turns");
const whoPlays = (players: number) => (players > 1 ? `A game of ${players} players` : "One player alone");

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
            tellMean(it),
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
    headingAtRandom(
      subject,
      `: ${isSample ? "a sample of " : ""}${countOf(tried, "single edit")}, ${method}`,
    ),
    mean === null
      ? "No game ends on the board as it is."
      : `${whoPlays(players)} takes ${tellMean(result)} ${unit} on average${endless > 0 ? `, but ${percent(endless)} of games never end` : ""}.`,
    table("Shorter", shorter),
    mean !== null && table("Longer", longer),
  );
}

export function describeTuning(
  subject: Subject,
  tuning: Tuning,
  goal: { rounds: number; p95?: number | undefined; maxEdits?: number | undefined; out?: string },
): string {
  const { met, metWithAnyEdit, edits, before, after, alternatives, players, byPlayers = [], seed } = tuning;
  const unit = unitOf(players);
  const lengths = [before, ...edits.map((edit) => edit.after), ...alternatives.map((it) => it.after)];
  const steps = edits.map((edit, at): LengthRow => [`${at + 1}. ${edit.text}`, edit.after]);
  const others = alternatives.map(
    (it): LengthRow => [
      `or ${it.edits[it.edits.length - 1].text}${it.met || !met ? "" : " (misses)"}`,
      it.after,
    ],
  );
  const table = lengthTable(["", `Mean ${unit}`], [["as it is", before], ...steps, ...others]).split("\n");
  if (others.length > 0) table.splice(2 + steps.length, 0, "", `Other choices for edit ${edits.length}`);
  const counts = byPlayers.flatMap((it): LengthRow[] => [
    [`${it.players}, as it is`, it.before],
    ...(edits.length > 0 ? [[`${it.players}, tuned`, it.after] as LengthRow] : []),
  ]);

  const further =
    edits.length === (goal.maxEdits ?? DEFAULTS.maxEdits)
      ? "More --max-edits may get nearer."
      : "No further edit helps, of the kinds (--edit) and on the fields (--keep) that are allowed.";
  const advice = metWithAnyEdit
    ? "Only the limits that keep the design put the goal out of reach: --any-edit meets it."
    : further;
  const tail = goal.p95 === undefined ? "" : `, and 95% of games within ${goal.p95}`;
  const verdict = met
    ? edits.length === 0
      ? "the board meets the goal as it is"
      : `the goal is met with ${countOf(edits.length, "edit")}`
    : "the goal is not met";
  return paragraphs(
    headingAtRandom(subject, `: ${verdict}`),
    `${whoPlays(players)} should take ${countOf(goal.rounds, unit.slice(0, -1))} on average, give or take 5%${tail}.`,
    table.join("\n"),
    counts.length > 0 && lengthTable(["Players", "Mean rounds"], counts),
    [...lengths, ...byPlayers.flatMap((it) => [it.before, it.after])].every(({ exact }) => exact)
      ? "The figures are exact."
      : `Figures with ± are 95% intervals, from seed ${seed}, which the search did not see.`,
    !met && `The closest board that was found takes ${tellMean(after)} ${unit}. ${advice}`,
    goal.out !== undefined && `Wrote ${printable(goal.out)}`,
  );
}
