// The places that a field's number and words can take, and which of them the lines across it leave free.
import { type Box, clamp, overlap, type Point } from "../drawing/svg.ts";
import { PADDING, type SetFace } from "./face.ts";
import { HALF_WIDTH } from "./ladders.ts";

/** Points are rounded to cells of this side, so that what is known of one is worked out once. */
export const CELL = 3;
/** From the middle of a line to any text. It allows for that rounding. */
export const CLEARANCE = HALF_WIDTH + CELL;

/** Where a field's number and its words are. */
export interface Arrangement {
  head: Box;
  body: Box;
}

const at = (across: number, down: number, cost: number) => ({ across, down, cost });
/** The number is best at the top left, and the words in the middle of what is left. */
const HEAD_PLACES = [
  at(0, 0, 0),
  at(1, 0, 3),
  at(0, 1, 4),
  at(1, 1, 5),
  at(0.5, 0, 6),
  at(0.5, 1, 7),
  at(0, 0.5, 7),
  at(1, 0.5, 8),
];
const BODY_PLACES = [
  at(0.5, 0.4, 0),
  at(0.5, 1, 0.5),
  at(0.5, 0, 1),
  at(0, 0, 1),
  at(0, 1, 1.5),
  at(1, 1, 1.5),
  at(1, 0, 2),
];

/** A set of places is a mask, with a bit for each. */
export class Arrangements {
  readonly box: Box;
  private readonly places: Box[] = [];
  /** The best first. */
  private readonly choices: (Arrangement & { mask: number; cost: number })[] = [];
  private readonly hits = new Map<number, number>();

  constructor(box: Box, { head, body }: SetFace) {
    this.box = box;
    const lay = ({ width, height }: typeof head, spots: typeof HEAD_PLACES, top = 0) =>
      spots.map(({ across, down, cost }) => {
        const x = box.x + PADDING + (box.width - 2 * PADDING - width) * across;
        const y = box.y + PADDING + top + (box.height - 2 * PADDING - top - height) * down;
        const place = { x, y, width, height };
        return {
          place,
          cost,
          isOnTop: down === 0,
          mask: height > 0 ? 1 << (this.places.push(place) - 1) : 0,
        };
      });
    const spots = body.height > 0 ? BODY_PLACES : [at(0, 0, 0)];
    const [underHead, anywhere] = [lay(body, spots, head.height + 0.5), lay(body, spots)];
    for (const one of lay(head, HEAD_PLACES)) {
      for (const { place, mask, cost } of one.isOnTop ? underHead : anywhere) {
        if (mask === 0 || !overlap(one.place, place))
          this.choices.push({ head: one.place, body: place, mask: one.mask | mask, cost: one.cost + cost });
      }
    }
    this.choices.sort((a, b) => a.cost - b.cost);
  }

  bestWithout(taken: number) {
    return this.choices.find(({ mask }) => (mask & taken) === 0);
  }

  /** The places that a line through the point would take. */
  hitBy([x, y]: Point): number {
    const [column, row] = [Math.round(x / CELL), Math.round(y / CELL)];
    const key = (row & 0x3ff) * 0x4000 + (column & 0x3fff);
    let mask = this.hits.get(key);
    if (mask === undefined) {
      mask = this.places.reduce(
        (sum, place, bit) => sum | (+isNear(column * CELL, row * CELL, place) << bit),
        0,
      );
      this.hits.set(key, mask);
    }
    return mask;
  }
}

function isNear(x: number, y: number, box: Box): boolean {
  return (
    (x - clamp(x, box.x, box.x + box.width)) ** 2 + (y - clamp(y, box.y, box.y + box.height)) ** 2 <
    CLEARANCE ** 2
  );
}
