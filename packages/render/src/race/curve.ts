import { distanceBetween } from "../drawing/links.ts";
import type { Point } from "../drawing/svg.ts";

const STEP = 6;

/** A line that leaves the straight way by so much, as a bow and as an S. */
export interface Curve {
  from: Point;
  to: Point;
  bow: number;
  wave: number;
}

export function* pointsOf({ from, to, bow, wave }: Curve): Generator<Point> {
  const length = distanceBetween(from, to);
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  // A short line bends less, or it would fold.
  const bending = Math.min(length / 150, 1.3) / length;
  const steps = Math.ceil((length + 2 * Math.abs(wave) + Math.abs(bow)) / STEP);
  for (let step = 0; step <= steps; step++) {
    const share = step / steps;
    const aside = (bow * Math.sin(share * Math.PI) + wave * Math.sin(share * 2 * Math.PI)) * bending;
    yield [from[0] + dx * share + dy * aside, from[1] + dy * share - dx * aside];
  }
}
