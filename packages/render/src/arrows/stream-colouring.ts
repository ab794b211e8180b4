// The colours of streams by Strahler's order.
import { countOf, type Threshold } from "@korak/core-ts";
import { scaleLinear } from "d3-scale";
import type { LegendEntry } from "../drawing/legend.ts";
import { BLANK, type Colouring } from "./colouring.ts";
import type { Field } from "./pool.ts";

/** Darker than on a picture, so that a catchment stands out from the veil around it. */
const LAND = "#ebdfb4";
const shadeOfShare = scaleLinear([0, 0.5, 1], ["#86b9e3", "#2171b5", "#08214f"]);

export const orderColour = (order: number, maxOrder: number) =>
  shadeOfShare(maxOrder > 1 ? (order - 1) / (maxOrder - 1) : 0.5);

export const describeThreshold = ({ least, areas }: Threshold) =>
  areas === undefined ? countOf(least, "cell") : `${least} km²`;

/** `orders` is 0 off the streams, and `upstream` where there is no data. */
export function byOrder(
  orders: Field,
  upstream: Field,
  { maxOrder, threshold }: { maxOrder: number; threshold: Threshold },
): Colouring {
  const colours = Array.from({ length: maxOrder }, (_, at) => orderColour(at + 1, maxOrder));
  const label = `order of the streams from ${describeThreshold(threshold)} upstream`;
  const legend: LegendEntry[] =
    maxOrder > 1
      ? [{ shape: "ramp", colours, low: "1", high: String(maxOrder), label }]
      : colours.map((colour) => ({
          shape: "box",
          colour,
          label: `streams from ${describeThreshold(threshold)} upstream`,
        }));
  return {
    colours: [LAND, ...colours],
    legend,
    shadeOf: (index) => (upstream(index) === 0 ? BLANK : orders(index)),
  };
}
