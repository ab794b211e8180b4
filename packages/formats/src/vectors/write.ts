// Catchments and reaches, from the cells of a board to a vector file.
import {
  type ArrowBoard,
  type Cell,
  type Corner,
  type MapPoint,
  nextTurn,
  type Polygon,
} from "@korak/core-ts";
import { type Frame, frameOf } from "./frame.ts";
import type { Area, Feature, Line, Properties } from "./layer.ts";
import { VECTOR_OUTPUTS, type VectorFormat } from "./outputs.ts";

/** A feature on the board: an area by the corners of its cells, or a path through their centres. */
export type Shape = { properties: Properties } & ({ polygons: Polygon[] } | { path: Cell[] });

interface VectorOptions {
  format: VectorFormat;
  signal?: AbortSignal | undefined;
  onWarning?: ((message: string) => void) | undefined;
}

const MILLISECONDS_BETWEEN_TURNS = 25;
/** A bent line has a point at every cell, and more of them where a cell spans more degrees than this. */
const LONGEST_CHORD = 0.5;
const MOST_HALVINGS = 8;
const STUB = 0.01;

/** Refuses at once a board that cannot be placed, and otherwise gives the writer of its shapes. */
export async function vectorWriter(board: ArrowBoard, { format, signal, onWarning }: VectorOptions) {
  const frame = await frameOf(board, onWarning);
  const write = await VECTOR_OUTPUTS[format].writer();
  async function* placed(shapes: Iterable<Shape>): AsyncIterable<Feature> {
    let turnedAt = Date.now();
    for (const shape of shapes) {
      const { properties } = shape;
      yield "path" in shape
        ? { properties, lines: linesOf(board, frame, shape.path) }
        : { properties, areas: await areasOf(board, frame, shape.polygons) };
      if (!signal || Date.now() - turnedAt < MILLISECONDS_BETWEEN_TURNS) continue;
      await nextTurn();
      signal.throwIfAborted();
      turnedAt = Date.now();
    }
  }
  return (shapes: Iterable<Shape>) => write({ system: frame.system, features: placed(shapes) });
}

const isLonLat = ({ system }: Frame) => system === undefined;
/** The whole turns that bring a longitude nearest to another. */
const turnsTo = (near: number, lon: number) => 360 * Math.round((near - lon) / 360);

/** Points of the board in the frame. Longitudes run on without a jump, also past ±180°. */
function trace(frame: Frame, points: Corner[]): Line {
  if (!frame.isCurved) return points.map(frame.place);
  const line = [frame.place(points[0])];
  const reach = (from: Corner, to: Corner, halvings: number) => {
    const [last, next] = [line[line.length - 1], frame.place(to)];
    next[0] += turnsTo(last[0], next[0]);
    if (halvings === MOST_HALVINGS || Math.abs(next[0] - last[0]) <= LONGEST_CHORD)
      return void line.push(next);
    const middle: Corner = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    reach(from, middle, halvings + 1);
    reach(middle, to, halvings + 1);
  };
  for (let at = 1; at < points.length; at++) {
    const [[x, y], [toX, toY]] = [points[at - 1], points[at]];
    const steps = Math.ceil(Math.max(Math.abs(toX - x), Math.abs(toY - y), 1));
    const after = (step: number): Corner => [x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps];
    for (let step = 0; step < steps; step++) reach(after(step), after(step + 1), 0);
  }
  return line;
}

const moved = ({ round }: Frame, line: Line, east: number) =>
  line.map(([x, y]): MapPoint => [round(x + east), round(y)]);

/** The line, moved by whole turns so that its middle is within ±180°. */
function settled(frame: Frame, line: Line): Line {
  const middle = line.reduce((sum, [lon]) => sum + lon, 0) / line.length;
  return moved(frame, line, isLonLat(frame) ? turnsTo(0, middle) : 0);
}

/** A ring round a pole ends a whole turn from its start. */
const isOpen = (ring: Line) => Math.abs(ring[0][0] - ring[ring.length - 1][0]) > 180;
const isPastAntimeridian = (line: Line) => line.some(([lon]) => Math.abs(lon) > 180);

async function areasOf(board: ArrowBoard, frame: Frame, polygons: Polygon[]): Promise<Area[]> {
  const edges = [0, board.width];
  const isAt = (edge: number, [outer]: Polygon) => outer.some(([x]) => x === edge);
  const [whole, toCut]: Area[][] = [[], []];
  // The two edges of a raster of the whole globe are one meridian, where its polygons must be joined.
  const mayMeet = frame.isGlobal && edges.every((edge) => polygons.some((polygon) => isAt(edge, polygon)));
  for (const polygon of polygons) {
    const rings = polygon.map((ring) => settled(frame, trace(frame, [...ring, ring[0]])));
    const isOnSeam = mayMeet && edges.some((edge) => isAt(edge, polygon));
    (isLonLat(frame) && (isOnSeam || rings.some(isPastAntimeridian) || rings.some(isOpen))
      ? toCut
      : whole
    ).push(rings);
  }
  const cut = toCut.length > 0 ? (await import("./antimeridian.ts")).cutAreas(toCut, frame.round) : [];
  return [...whole, ...cut].map((area) =>
    area.map((ring, at) => (isAnticlockwise(ring) === (at === 0) ? ring : ring.reverse())),
  );
}

function isAnticlockwise(ring: Line): boolean {
  const [x, y] = ring[0];
  let twiceArea = 0;
  for (let at = 2; at < ring.length; at++)
    twiceArea += (ring[at - 1][0] - x) * (ring[at][1] - y) - (ring[at][0] - x) * (ring[at - 1][1] - y);
  return twiceArea > 0;
}

function linesOf(board: ArrowBoard, frame: Frame, path: Cell[]): Line[] {
  const lines = stretchesOf(board, path).map((points) => settled(frame, trace(frame, points)));
  return isLonLat(frame)
    ? lines.flatMap((line) => (isPastAntimeridian(line) ? cutLine(frame, line) : [line]))
    : lines;
}

/** The centres of a path's cells. Where a step crosses joined edges, it leaves on one side and comes in on the other. */
function stretchesOf({ width, height, wrapsX, wrapsY }: ArrowBoard, path: Cell[]): Corner[][] {
  const centreOf = ([x, y]: Cell): Corner => [x + 0.5, y + 0.5];
  const stepOf = (change: number, size: number, isJoined: boolean) =>
    isJoined && size > 2 && Math.abs(change) === size - 1 ? -Math.sign(change) : change;
  const stretches = [[centreOf(path[0])]];
  for (let at = 1; at < path.length; at++) {
    const [from, to] = [centreOf(path[at - 1]), centreOf(path[at])];
    const [x, y] = [stepOf(to[0] - from[0], width, wrapsX), stepOf(to[1] - from[1], height, wrapsY)];
    if (x === 0 && y === 0) continue;
    const stretch = stretches[stretches.length - 1];
    if (from[0] + x === to[0] && from[1] + y === to[1]) stretch.push(to);
    else {
      stretch.push([from[0] + x / 2, from[1] + y / 2]);
      stretches.push([[to[0] - x / 2, to[1] - y / 2], to]);
    }
  }
  // A valid line has a length, also for a reach of one cell that flows nowhere.
  const [[[x, y], second]] = stretches;
  if (!second) stretches[0].push([x + STUB, y]);
  return stretches;
}

function cutLine(frame: Frame, line: Line): Line[] {
  const parts: Line[] = [];
  let turns = Number.NaN;
  const add = (from: MapPoint, to: MapPoint) => {
    const own = turnsTo(0, (from[0] + to[0]) / 2);
    const [start, end] = moved(frame, [from, to], own);
    if (own === turns) parts[parts.length - 1].push(end);
    else parts.push([start, end]);
    turns = own;
  };
  for (let at = 1; at < line.length; at++) {
    const [from, to] = [line[at - 1], line[at]];
    const lon = 180 + turnsTo((from[0] + to[0]) / 2, 180);
    const share = (lon - from[0]) / (to[0] - from[0]);
    const crossing: MapPoint[] = share > 0 && share < 1 ? [[lon, from[1] + share * (to[1] - from[1])]] : [];
    add(from, crossing[0] ?? to);
    if (crossing[0]) add(crossing[0], to);
  }
  return parts;
}
