import { CHOICES } from "@korak/library/browser";
import { linkedChoice } from "../state/link.ts";
import { CompassSelect, NumberField, Select } from "../ui/controls.tsx";
import type { Reading } from "../worker/arrows.ts";
import { OPTION_LABELS } from "../worker/wording.ts";

const WRAPS = [
  [undefined, "None"],
  ["x", "Left and right"],
  ["y", "Top and bottom"],
  ["xy", "Both"],
] as const;
const FIRST_ROWS = ["north", "south"] as const;
const UNITS = ["m", "ft", "degrees"];
const BASES = [
  [undefined, "0"],
  [1, "1"],
] as const;

const choiceOf = <Name extends string>(usual: string, names: readonly Name[]) => [
  [undefined, usual] as const,
  ...names.map((it) => [it, it] as const),
];

export function linkedReading(link: URLSearchParams): Reading {
  const noData = Number.parseFloat(link.get("noData") ?? "");
  return {
    compass: linkedChoice(link, "compass", CHOICES.compass),
    encoding: linkedChoice(link, "encoding", CHOICES.encoding),
    firstRow: linkedChoice(link, "firstRow", FIRST_ROWS),
    crs: linkedChoice(link, "crs", UNITS),
    noData: Number.isFinite(noData) ? noData : undefined,
    base: link.get("base") === "1" ? 1 : undefined,
    wrap: linkedChoice(link, "wrap", ["x", "y", "xy"]),
  };
}

/** The controls for what a board's content may leave open. */
export function ReadingFields({ reading, onChange }: { reading: Reading; onChange(reading: Reading): void }) {
  const field = <Name extends keyof Reading>(name: Name) => ({
    label: OPTION_LABELS[name],
    value: reading[name],
    onChange: (value: Reading[Name]) => onChange({ ...reading, [name]: value }),
  });
  return (
    <>
      <CompassSelect {...field("compass")} usual="Detect" />
      <Select {...field("encoding")} options={choiceOf("Detect", CHOICES.encoding)} />
      <Select {...field("firstRow")} options={choiceOf("Detect", FIRST_ROWS)} />
      <Select {...field("crs")} options={choiceOf("The file's", UNITS)} />
      <NumberField {...field("noData")} placeholder="the file's" isDecimal />
      <Select {...field("base")} options={BASES} />
      <Select {...field("wrap")} options={WRAPS} />
    </>
  );
}
