// A region's border as polygons that are valid by the OGC's rules. Cells that share only a corner are not joined,
// so that each polygon's inside is connected, and a ring that comes back to a corner is split there.
import { type Border, LEFT, placeIn } from "./borders.ts";

/** A corner of a cell: (0, 0) is the top left corner of the board. */
export type Corner = [x: number, y: number];
/** The corners at which a border turns. The first is not repeated. */
type Ring = Corner[];
/** An outer ring, and then its holes. */
export type Polygon = Ring[];

/** By side: the way along it, clockwise round its cell, and the corner at which it ends. */
const [ALONG_X, ALONG_Y] = [
  [0, 1, 0, -1],
  [-1, 0, 1, 0],
];
const [END_X, END_Y] = [
  [0, 1, 1, 0],
  [0, 0, 1, 1],
];

export function polygonsOf(border: Border, width: number): Polygon[] {
  const polygons: Polygon[] = [];
  const owners = new Int32Array(border.length).fill(-1);
  const find = (x: number, y: number, side: number) => {
    const wanted = 4 * (y * width + x) + (side % 4);
    const at = x >= 0 && x < width ? placeIn(border, wanted) : -1;
    return border[at] === wanted ? at : -1;
  };

  /** Follows the border once round. The ring with the side that it began at comes first. */
  function follow(start: number, owner: number): Ring[] {
    const rings: Ring[] = [[]];
    const [ring] = rings;
    const touches = new Map<number, number>();
    for (let at = start; owners[at] < 0; ) {
      owners[at] = owner;
      const [cell, side] = [Math.floor(border[at] / 4), border[at] & 3];
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const [aheadX, aheadY] = [x + ALONG_X[side], y + ALONG_Y[side]];
      const [diagonalX, diagonalY] = [aheadX + ALONG_X[(side + 3) % 4], aheadY + ALONG_Y[(side + 3) % 4]];
      const round = find(x, y, side + 1);
      at = round >= 0 ? round : find(aheadX, aheadY, side);
      if (round < 0 && at >= 0) continue;
      if (at < 0) at = find(diagonalX, diagonalY, side + 3);

      const corner: Corner = [x + END_X[side], y + END_Y[side]];
      if (round >= 0 && find(diagonalX, diagonalY, side + 2) >= 0) {
        const name = corner[1] * (width + 1) + corner[0];
        const earlier = touches.get(name);
        if (earlier === undefined) touches.set(name, ring.length);
        else rings.push(ring.splice(earlier));
      }
      ring.push(corner);
    }
    return rings;
  }

  // In reading order, an outer ring is first met at a left side. A hole is first met under a cell, and belongs
  // to the polygon at whose left side that cell's run began.
  let owner = -1;
  for (let at = 0; at < border.length; at++) {
    const isLeft = (border[at] & 3) === LEFT;
    if (isLeft) owner = owners[at] < 0 ? polygons.push([]) - 1 : owners[at];
    if (owners[at] < 0) for (const ring of follow(at, owner)) polygons[owner].push(ring);
  }
  return polygons;
}
