import { scaleLog } from "d3-scale";
import { BOTTOM_AXIS_HEIGHT, bottomAxis, leftAxis, ticksOf } from "./drawing/axes.ts";
import { marker } from "./drawing/legend.ts";
import { CATEGORIES, INK } from "./drawing/palette.ts";
import { emptyPicture, picture } from "./drawing/picture.ts";
import { clamp, label, type Point, round, shifted, stroke, through } from "./drawing/svg.ts";
import { fitText, formatBrief, formatValue } from "./drawing/text.ts";

/** The times of one implementation on one workload. */
export interface TimingSeries {
  name: string;
  workload: string;
  points: readonly { size: number; ms: number; errorMs?: number | undefined }[];
}

export interface TimingsOptions {
  /** By workload, what its size counts, such as "cells". */
  sizeLabels?: Readonly<Record<string, string>> | undefined;
  title?: string | undefined;
}

const PANEL = { width: 400, height: 310 };
const PLOT = { x: 84, y: 28, width: 292, height: PANEL.height - 44 - BOTTOM_AXIS_HEIGHT };
// Yellow is too pale for a thin line.
const colourOf = (index: number) => [...CATEGORIES.slice(0, -1), INK][index % CATEGORIES.length];

/** Time against size on logarithmic axes, with a panel for each workload. */
export function drawTimings(series: readonly TimingSeries[], options: TimingsOptions = {}): string {
  const { title = "Time against size" } = options;
  const placeable = (value: number) => value > 0 && value < Infinity;
  const timed = series
    .map((it) => ({ ...it, points: it.points.filter(({ size, ms }) => placeable(size) && placeable(ms)) }))
    .filter(({ points }) => points.length > 0);
  if (timed.length === 0) return emptyPicture({ title, width: 600 }, "Nothing was timed.");

  const names = [...new Set(timed.map(({ name }) => name))];
  const workloads = [...new Set(timed.map(({ workload }) => workload))];
  const sizeLabels = new Map(Object.entries(options.sizeLabels ?? {}));
  const columns = workloads.length === 4 ? 2 : Math.min(workloads.length, 3);
  return picture({
    title,
    subtitle: "Lower is faster. Both axes are logarithmic.",
    width: columns * PANEL.width,
    height: Math.ceil(workloads.length / columns) * PANEL.height - 12,
    body: workloads.map((workload, at) => {
      const own = timed.filter((it) => it.workload === workload);
      return shifted((at % columns) * PANEL.width, Math.floor(at / columns) * PANEL.height, [
        label(fitText(workload, 16, PLOT.width), PLOT.x, 10, { size: 14, bold: true }),
        ...drawPanel(own, names, sizeLabels.get(workload) ?? "size"),
      ]);
    }),
    legend: names.map((name, at) => ({ shape: "marker", label: name, colour: colourOf(at), marker: at })),
  });
}

function drawPanel(series: TimingSeries[], names: string[], sizeLabel: string): string[] {
  const points = series.flatMap((it) => it.points);
  const extent = (values: number[]) => [Math.min(...values) / 1.3, Math.max(...values) * 1.3];
  const sizes = [...new Set(points.map(({ size }) => size))].sort((a, b) => a - b);
  const x = scaleLog(extent(sizes), [PLOT.x, PLOT.x + PLOT.width]);
  const y = scaleLog(extent(points.map(({ ms }) => ms)), [PLOT.y + PLOT.height, PLOT.y]).nice();
  const [fastest, slowest] = y.domain();

  const lines = series.flatMap(({ name, points }) => {
    const index = names.indexOf(name);
    const places = points.toSorted((a, b) => a.size - b.size).map(({ size, ms }): Point => [x(size), y(ms)]);
    const whiskers = points.map(({ size, ms, errorMs }) => {
      if (!errorMs) return "";
      const [low, high] = [ms - errorMs, ms + errorMs].map((end) => round(y(clamp(end, fastest, slowest))));
      return `M${round(x(size) - 3)} ${low}h6m-3 0V${high}m-3 0h6`;
    });
    return [
      stroke(through(places), colourOf(index), 2),
      stroke(whiskers.join(""), colourOf(index)),
      ...places.map((place) => marker(index, place, colourOf(index))),
    ];
  });
  return [
    leftAxis(PLOT, ticksOf(roundTicks(y), y, formatTime), "time"),
    bottomAxis(PLOT, ticksOf(sizes.length <= 2 ? sizes : roundTicks(x), x, formatBrief), sizeLabel, {
      grid: true,
    }),
    ...lines,
  ];
}

/** Powers of ten, with finer values only where there would be too few. */
function roundTicks(scale: { ticks(count: number): number[] }): number[] {
  const ticks = scale.ticks(8);
  const choices = [/^1e/, /^[125]e/].map((form) => ticks.filter((tick) => form.test(tick.toExponential())));
  return choices.find((choice) => choice.length >= 2) ?? ticks;
}

function formatTime(ms: number): string {
  if (ms < 1) return `${formatValue(ms * 1000)} µs`;
  return ms < 1000 ? `${formatValue(ms)} ms` : `${formatValue(ms / 1000)} s`;
}
