import { CompassSelect, NumberField, Select } from "../ui/controls.tsx";
import { linkedChoice, linkedCompass } from "../work/link.ts";
import type { Reading } from "../worker/arrows.ts";
import { OPTION_LABELS } from "../worker/wording.ts";

const ENCODINGS = ["esri", "whitebox", "ldd", "taudem", "grass", "richdem", "agnps", "saga", "successors"];
const WRAPS = [
  [undefined, "None"],
  ["x", "Left and right"],
  ["y", "Top and bottom"],
  ["xy", "Both"],
] as const;
const BASES = [
  [undefined, "0"],
  [1, "1"],
] as const;

export function linkedReading(link: URLSearchParams): Reading {
  const noData = Number.parseFloat(link.get("noData") ?? "");
  return {
    compass: linkedCompass(link),
    encoding: linkedChoice(link, "encoding", ENCODINGS),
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
      <Select
        {...field("encoding")}
        options={[[undefined, "Detect"], ...ENCODINGS.map((it) => [it, it] as const)]}
      />
      <NumberField {...field("noData")} placeholder="the file's" isDecimal />
      <Select {...field("base")} options={BASES} />
      <Select {...field("wrap")} options={WRAPS} />
    </>
  );
}
