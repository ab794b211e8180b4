// The length of each step in metres: on the ellipsoid for angles, on the map where that is true to the ground, or else on the ground.
import {
  type ArrowBoard,
  evenSteps,
  type Georeference,
  type Lengths,
  lengthsInCells,
  STEP_X,
  STEP_Y,
  type StepCosts,
} from "@korak/core-ts";
import { requireWithinPoles } from "./areas.ts";
import {
  areaOnMap,
  between,
  type Ground,
  groundOf,
  projectionFor,
  RADIANS,
  WGS_84_E2,
  WGS_84_KM,
} from "./ground.ts";

/** Where the scale changes along a row, cells this near each other share theirs. That misses it by less than 0.1%. */
const SHARED_KM = 5;

/** In cells where the coordinate system is not known. */
export async function lengthsOf(board: ArrowBoard): Promise<Lengths> {
  const place = board.encoding === "successors" ? undefined : board.georeference;
  const projection = await projectionFor(place);
  if (!place || !projection) return lengthsInCells(board);
  const { isAngular, unit } = projection;
  if (isAngular) return { unit: "m", cost: onEllipsoid(place, board, unit) };
  const ground = groundOf(place, board, projection);
  if (ground) return { unit: "m", cost: onGround(ground, Math.sqrt(areaOnMap(place, projection))) };
  const [, xPerColumn, xPerRow, , yPerColumn, yPerRow] = place.transform;
  const onMap = (across: number, down: number) =>
    unit * Math.hypot(across * xPerColumn + down * xPerRow, across * yPerColumn + down * yPerRow);
  return { unit: "m", cost: evenSteps(onMap) };
}

/** With the radii of curvature at the latitude of the cell that moves, as in TauDEM. */
function onEllipsoid(place: Georeference, { height }: ArrowBoard, degrees: number): StepCosts {
  requireWithinPoles(place, height, degrees);
  const [, lonPerColumn, lonPerRow, top, latPerColumn, latPerRow] = place.transform.map(
    (angle) => angle * degrees * RADIANS,
  );
  return {
    span: latPerColumn === 0 ? Infinity : Math.ceil(SHARED_KM / Math.abs(WGS_84_KM * latPerColumn)),
    at(x, y, into) {
      const latitude = top + (x + 0.5) * latPerColumn + (y + 0.5) * latPerRow;
      const flattening = 1 - WGS_84_E2 * Math.sin(latitude) ** 2;
      const normal = (1000 * WGS_84_KM) / Math.sqrt(flattening);
      const parallel = normal * Math.cos(latitude);
      const meridian = (normal * (1 - WGS_84_E2)) / flattening;
      for (let way = 0; way < STEP_X.length; way++) {
        const east = parallel * (STEP_X[way] * lonPerColumn + STEP_Y[way] * lonPerRow);
        const north = meridian * (STEP_X[way] * latPerColumn + STEP_Y[way] * latPerRow);
        into[way] = Math.sqrt(east * east + north * north);
      }
    },
  };
}

function onGround({ xs, ys, pointAt }: Ground, sideKm: number): StepCosts {
  const stepsAt = (x: number, y: number) => {
    const from = pointAt([x, y]);
    return STEP_X.map((across, way) => {
      const to = pointAt([x + across, y + STEP_Y[way]]);
      return 1000 * Math.hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]);
    });
  };
  const lattice = ys.map((y) => xs.map((x) => stepsAt(x, y)));
  const mix = (from: number, to: number, share: number) => from + share * (to - from);
  return {
    span: Math.ceil(SHARED_KM / sideKm),
    at(x, y, into) {
      const [column, across] = between(xs, x);
      const [row, down] = between(ys, y);
      const [above, below] = [lattice[row], lattice[row + 1]];
      let sum = 0;
      for (let way = 0; way < STEP_X.length; way++) {
        const upper = mix(above[column][way], above[column + 1][way], across);
        into[way] = mix(upper, mix(below[column][way], below[column + 1][way], across), down);
        sum += into[way];
      }
      // A node is off the Earth.
      if (Number.isNaN(sum)) into.set(stepsAt(x, y).map((length) => length || 0));
    },
  };
}
