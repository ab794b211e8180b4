import { formatCount } from "@korak/core-ts";
import { scaleLinear } from "d3-scale";
import { BOTTOM_AXIS_HEIGHT, bottomAxis, leftAxis, leftAxisWidth, ticksOf } from "../drawing/axes.ts";
import type { LegendEntry } from "../drawing/legend.ts";
import { INK, MUTED, PAPER, SKY, VERMILION } from "../drawing/palette.ts";
import { bodyWidth, emptyPicture, picture } from "../drawing/picture.ts";
import { clamp, element, label, round, stroke, tooltip } from "../drawing/svg.ts";
import { formatValue, textWidth } from "../drawing/text.ts";
import { binLengths, type LengthBin, type Lengths, totalWeight } from "./bins.ts";

export interface DistributionOptions {
  mean: number | null;
  median: number | null;
  /** What a length counts, in the plural. The default is "rolls". */
  unit?: string | undefined;
  title: string;
  subtitle?: string | undefined;
  /** The weight of all games, those that never ended included. The default is the sum of the weights. */
  total?: number | undefined;
  width?: number | undefined;
}

const percent = (share: number) => `${formatValue(share * 100)}%`;

/** A histogram of how long games last, with their mean and median. */
export function drawDistribution(lengths: Lengths, options: DistributionOptions): string {
  const { title, subtitle, unit = "rolls" } = options;
  const width = bodyWidth(options.width, 960);
  const bins = binLengths(lengths, Math.floor(width / 7.5));
  if (bins.length === 0) {
    return emptyPicture({ title, subtitle, width }, "No game finished, so there are no lengths to show.");
  }
  const finished = totalWeight(lengths);
  const total = Math.max(options.total ?? 0, finished);
  const binWidth = bins[0].to - bins[0].from + 1;
  const end = bins[0].from + bins.length * binWidth;

  const plotHeight = clamp(width * 0.42, 200, 600);
  const y = scaleLinear(
    [0, Math.max(...bins.map(({ weight }) => weight)) / total],
    [40 + plotHeight, 40],
  ).nice(5);
  const yTicks = ticksOf(y.ticks(5), y, percent);
  const left = leftAxisWidth(yTicks.map(([, text]) => text));
  const plot = { x: left, y: 40, width: width - left - 12, height: plotHeight };
  // The axis starts at 0 unless that would squeeze the bars into a corner.
  const x = scaleLinear(
    [bins[0].from < end / 2 ? -0.5 : bins[0].from - 1.5, end + 0.5],
    [left, left + plot.width],
  );
  const xTicks = ticksOf(x.ticks(width / 90).filter(Number.isInteger), x, formatCount);

  const bars = bins.map((bin) => {
    const span = x(binWidth) - x(0);
    const top = y(bin.weight / total);
    const box = { x: x(bin.from - 0.5) + span * 0.06, y: top, width: span * 0.88, height: y(0) - top };
    const hint = tooltip(`${rangeOf(bin)} ${unit}: ${percent(bin.weight / total)}`);
    return bin.weight > 0 ? element("rect", { ...box, fill: bin.tail ? MUTED : SKY }, hint) : "";
  });

  const legend: LegendEntry[] = [
    {
      shape: "box",
      colour: SKY,
      label: binWidth > 1 ? `games, in bins of ${formatCount(binWidth)} ${unit}` : "games",
    },
  ];
  const last = bins[bins.length - 1];
  if (last.tail) {
    const text = `${formatCount(last.from)} ${unit} or more: ${percent(last.weight / total)}`;
    legend.push({ shape: "box", colour: MUTED, label: text });
  }
  if (finished < total * (1 - 1e-9)) {
    legend.push({
      shape: "box",
      colour: "none",
      label: `unfinished, not shown: ${percent(1 - finished / total)}`,
    });
  }

  const statistics = [
    { name: "mean", value: options.mean, colour: VERMILION, dashes: undefined },
    { name: "median", value: options.median, colour: INK, dashes: "6 4" },
  ]
    .flatMap(({ value, ...style }) => (value === null ? [] : [{ value, ...style }]))
    .sort((a, b) => a.value - b.value);
  const marks = statistics.map(({ name, value, colour, dashes }, row) => {
    const beyond = value > end;
    const text = `${name} ${formatValue(value, 4)}${beyond ? " →" : ""}`;
    const [at, top] = [x(Math.min(value, end)), 8 + row * 19];
    // Each label has a row of its own, and the left one the upper row, so the other's line passes under it.
    const start = Math.min(at - 2, width - textWidth(text, 15));
    const line = stroke(`M${round(at)} ${top + 10}V${round(y(0))}`, colour, 2, {
      "stroke-dasharray": dashes,
    });
    return (beyond ? "" : line) + label(text, start, top, { fill: colour, bold: true, halo: PAPER });
  });

  return picture({
    title,
    subtitle,
    width,
    height: plot.y + plot.height + BOTTOM_AXIS_HEIGHT,
    body: [
      leftAxis(plot, yTicks, "share of games"),
      ...bars,
      bottomAxis(plot, xTicks, `${unit} in a game`),
      ...marks,
    ],
    legend,
  });
}

function rangeOf({ from, to }: LengthBin): string {
  return from === to ? formatCount(from) : `${formatCount(from)}–${formatCount(to)}`;
}
