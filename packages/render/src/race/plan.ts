// Chooses the size of the fields and of the gaps, so that all text fits and every jump has a way.
import type { RaceBoard } from "@korak/core-ts";
import type { Size } from "../drawing/svg.ts";
import { type Face, SetFace } from "./face.ts";
import { customaryColumns, NARROW_GAP, shapeOf, TrackLayout, WIDE_GAP } from "./layout.ts";
import { findRoutes, type Jump, jumpsOf, type Routes } from "./routes.ts";

export const SMALLEST_TILE = 68;
const WIDEST_TILE = 172;
/** If a jump finds no way, fields get so much more room than their text needs. */
const ROOMIER = 1.18;
/** Up to this share of the jumps may go without a line, so that the others stay ladders and chutes. */
const MOST_MISSING = 0.15;

export interface Fit {
  layout: TrackLayout;
  faces: SetFace[];
}

export interface Plan extends Fit {
  routes: Routes;
  /** The jumps as arrows between the fields, where they are not ladders and chutes. */
  detours: Jump[];
}

/** `fit` lays the fields out with a gap, and with some times the room that they need, if it can. */
export function planWith<Found extends Fit>(
  board: RaceBoard,
  faces: Face[],
  fit: (gap: Size, room: number) => Found | undefined,
): (Found & Plan) | undefined {
  const jumps = jumpsOf(board);
  const plan = (found: Found | undefined, isAcross: boolean) =>
    found && {
      ...found,
      routes: findRoutes(found.layout, found.faces, isAcross ? jumps : []),
      detours: isAcross ? [] : jumps,
    };
  const between = () => plan(fit(WIDE_GAP, 1), false);
  // Everyone knows the way back to the start.
  const missingIn = ({ routes }: Plan) => routes.missing.filter(({ to }) => to !== board.start).length;

  // Among many cards, ladders and chutes would wind and crowd. Thin arrows between the fields are clearer.
  const isWordy = faces.filter(({ lines }) => lines.some(({ fill }) => fill)).length > board.size / 2;
  const plain = isWordy && jumps.length > 0 && between();
  if (plain) return plain;
  const tight = plan(fit(NARROW_GAP, 1), true);
  if (!tight || missingIn(tight) === 0) return tight;
  const roomy = plan(fit(NARROW_GAP, ROOMIER), true);
  const best = roomy && missingIn(roomy) < missingIn(tight) ? roomy : tight;
  return missingIn(best) <= jumps.length * MOST_MISSING ? best : (between() ?? best);
}

/** Unless the columns are given, a shape that suits a slide. */
export function planForScreen(board: RaceBoard, faces: Face[], askedColumns: number | undefined): Plan {
  const { size } = board;
  const columns = askedColumns ?? customaryColumns(size) ?? Math.max(Math.round(Math.sqrt(size * 1.4)), 5);
  const setFor = (width: number) => faces.map((face) => new SetFace(face, width));
  const heightOf = (set: SetFace[]) => Math.max(...set.map(({ height }) => height));
  const suits = (set: SetFace[], width: number) =>
    set.every(({ isRoomy }) => isRoomy) && heightOf(set) <= width * 1.15;
  let least = SMALLEST_TILE + 4;
  while (least < WIDEST_TILE && !suits(setFor(least), least)) least += 10;
  return planWith(board, faces, (gap, room) => {
    const width = Math.round(least * room);
    const set = setFor(width);
    const tile = { width, height: Math.ceil(Math.max(heightOf(set), SMALLEST_TILE) * room) };
    return { layout: new TrackLayout(size, shapeOf(size, columns), tile, gap), faces: set };
  }) as Plan;
}
