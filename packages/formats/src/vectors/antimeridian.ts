// Polygons whose longitudes run past ±180°, cut there as RFC 7946 asks. This is loaded only for those.
import type { MapPoint } from "@korak/core-ts";
import { difference, intersection, union } from "polyclip-ts";
import type { Area, Line } from "./layer.ts";

const WORLD: Area = [
  [
    [-180, -90],
    [180, -90],
    [180, 90],
    [-180, 90],
    [-180, -90],
  ],
];

/** Parts that then share a side are joined. */
export function cutAreas(areas: Area[], round: (value: number) => number): Area[] {
  const moved = (ring: Line, east: number) => ring.map(([x, y]): MapPoint => [round(x + east), y]);
  const folded = (open: Line): Area[] => {
    const ring = closed(open, moved);
    if (ring.every(([lon]) => Math.abs(lon) <= 180)) return [[ring]];
    const copies = [-360, 0, 360].map((east) => moved(ring, east));
    return intersection(
      copies
        .filter((copy) => copy.some(([lon]) => lon > -180) && copy.some(([lon]) => lon < 180))
        .map((copy) => [copy]),
      WORLD,
    );
  };
  return union(
    areas.flatMap(([outer, ...holes]) =>
      holes.length > 0 ? difference(folded(outer), holes.flatMap(folded)) : folded(outer),
    ),
  );
}

/** A ring round a pole is closed over the pole, from its nearest point. */
function closed(ring: Line, moved: (ring: Line, east: number) => Line): Line {
  const turn = 360 * Math.round((ring[ring.length - 1][0] - ring[0][0]) / 360);
  if (turn === 0) return ring;
  const nearest = ring.reduce(
    (best, [, lat], at) => (Math.abs(lat) > Math.abs(ring[best][1]) ? at : best),
    0,
  );
  const [lon, lat] = ring[nearest];
  const pole = 90 * Math.sign(lat);
  const open = [...ring.slice(nearest, -1), ...moved(ring.slice(0, nearest + 1), turn)];
  const over: Line = [[open[open.length - 1][0], pole], [lon, pole], ring[nearest]];
  return moved([...open, ...over], -360 * Math.round((lon + turn / 2) / 360));
}
