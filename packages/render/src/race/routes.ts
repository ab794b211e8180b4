// Lays ladders and chutes across the fields, and moves each field's number and words out of their way.
import { type Effect, NO_ARROW, type RaceBoard } from "@korak/core-ts";
import { distanceBetween } from "../drawing/links.ts";
import { centreOf, clamp, type Point } from "../drawing/svg.ts";
import { type Arrangement, Arrangements, CELL, CLEARANCE } from "./arrangements.ts";
import { type Curve, pointsOf } from "./curve.ts";
import type { SetFace } from "./face.ts";
import { HALF_WIDTH } from "./ladders.ts";
import type { TrackLayout } from "./layout.ts";

/** More lines than this are a tangle. Each field names its arrow's target anyway. */
const MOST_LINES = 60;
/** The cells around a point in which another line would touch it. */
const SPREAD = (2 * HALF_WIDTH) / CELL;
const SHORTEST_LINE = 44;
/** How far a line leaves the straight way, as a bow or as an S, and what that costs in looks. */
const bends = (bow: number, wave: number, cost: number) =>
  [1, -1].map((side) => [side * bow, side * wave, cost]);
const LADDER_BENDS = [[0, 0, 0], ...bends(14, 0, 40), ...bends(32, 0, 60)];
const CHUTE_BENDS = [
  ...bends(0, 13, 0),
  ...bends(20, 0, 2),
  ...bends(0, 26, 3),
  ...bends(42, 0, 5),
  [0, 0, 8],
];
/** Of each point of a line that lies on another line or on a field in use, and of an end off the middle. */
const COSTS = { crossing: 2, onBusyField: 0.6, offMiddle: 2.5 };
/** Once a line is found, so many more are tried. */
const MOST_RIVALS = 120;
const MOST_RETRIES = 3;
const MOST_MISSING_TO_RETRY = 4;

export interface Jump {
  from: number;
  to: number;
  /** What it takes to be sent along: the cards that are needed, or picking an option. */
  gate?: "need" | "choice";
}

interface Tile {
  arrangements: Arrangements;
  hasWords: boolean;
  /** Whether it has words, or a line ends on it. */
  isBusy: boolean;
  /** The places that each line takes, and that all of them do. */
  takenBy: Map<Jump, number>;
  taken: number;
}

export function jumpsOf({ fields }: RaceBoard): Jump[] {
  const jumps = fields.flatMap((field, from) => {
    const jumpOf = ({ arrow }: Effect, gate: Jump["gate"]): Jump[] =>
      arrow === NO_ARROW || arrow === from ? [] : [{ from, to: arrow, ...(gate && { gate }) }];
    if (!field.choose) return jumpOf(field, field.need.length > 0 ? "need" : undefined);
    const ofOptions = field.choose.cards.flatMap((option) => jumpOf(option, "choice"));
    return [...new Map(ofOptions.map((jump) => [jump.to, jump])).values()];
  });
  return jumps.length > MOST_LINES ? [] : jumps;
}

/** Long ladders have the least choice, and go first. A jump that finds no way goes first in the next try. */
export function findRoutes(layout: TrackLayout, faces: SetFace[], jumps: Jump[]): Routes {
  const span = ({ from, to }: Jump) =>
    distanceBetween(centreOf(layout.boxOf(from)), centreOf(layout.boxOf(to)));
  let order = jumps.toSorted((a, b) => +(b.to > b.from) - +(a.to > a.from) || span(b) - span(a));
  let latest = new Routes(layout, faces, order);
  let best = latest;
  for (let retry = 0; retry < MOST_RETRIES && latest.missing.length > 0; retry++) {
    if (latest.missing.length > MOST_MISSING_TO_RETRY) break;
    order = [...new Set([...latest.missing, ...order])];
    latest = new Routes(layout, faces, order);
    if (latest.lines.size > best.lines.size) best = latest;
  }
  best.improve();
  return best;
}

/** Lays the jumps in the order given. */
export class Routes {
  /** The middle line of each jump that has found a way. */
  readonly lines = new Map<Jump, Point[]>();
  private readonly layout: TrackLayout;
  private readonly jumps: Jump[];
  private readonly tiles: Tile[];
  /** By row and column. The goal may fill several places. */
  private readonly grid: (Tile | undefined)[] = [];
  /** For each cell, how many points and how many ends of lines are too near for another line to pass. */
  private readonly nearLines: Uint16Array;
  private readonly nearEnds: Uint16Array;
  private readonly cellsAcross: number;

  constructor(layout: TrackLayout, faces: SetFace[], jumps: Jump[]) {
    this.layout = layout;
    this.jumps = jumps;
    const ends = new Set(jumps.flatMap(({ from, to }) => [from, to]));
    this.tiles = faces.map((face, field) => {
      const box = layout.boxOf(field);
      const hasWords = face.body.height > 20;
      const arrangements = new Arrangements(box, face);
      const tile = {
        arrangements,
        hasWords,
        isBusy: hasWords || ends.has(field),
        takenBy: new Map(),
        taken: 0,
      };
      for (let x = box.x + 1; x < box.x + box.width; x += layout.tile.width + layout.gap.width)
        this.grid[this.placeAt(x, box.y + 1)] = tile;
      return tile;
    });
    this.cellsAcross = Math.ceil(layout.width / CELL) + 2 * SPREAD;
    const cells = jumps.length > 0 ? this.cellsAcross * Math.ceil(layout.height / CELL + 1) : 0;
    [this.nearLines, this.nearEnds] = [new Uint16Array(cells), new Uint16Array(cells)];

    for (const jump of jumps) this.lay(jump);
  }

  /** Lays each line again, now that it knows all the others. */
  improve(): void {
    for (const jump of this.jumps) this.lay(jump);
  }

  /** The jumps that have found no way. */
  get missing(): Jump[] {
    return this.jumps.filter((jump) => !this.lines.has(jump));
  }

  private lay(jump: Jump): void {
    this.mark(jump, -1);
    const line = this.bestLine(jump, false) ?? this.bestLine(jump, true);
    if (line) this.lines.set(jump, line);
    this.mark(jump, 1);
  }

  arrangementOf(field: number): Arrangement {
    const { arrangements, taken } = this.tiles[field];
    return arrangements.bestWithout(taken) as Arrangement;
  }

  private placeAt(x: number, y: number): number {
    const { tile, gap, shape } = this.layout;
    const column = clamp(Math.floor(x / (tile.width + gap.width)), 0, shape.columns - 1);
    return Math.floor((y - gap.height) / (tile.height + gap.height)) * shape.columns + column;
  }

  private cellAt([x, y]: Point): number {
    return Math.round(y / CELL) * this.cellsAcross + Math.round(x / CELL);
  }

  /** Adds what a point takes from the fields around it, and tells whether all still have a free arrangement. */
  private take(point: Point, taken: Map<Tile, number>): boolean {
    for (let corner = 0, last = -1; corner < 4; corner++) {
      const place = this.placeAt(
        point[0] + (corner & 1 ? CLEARANCE : -CLEARANCE),
        point[1] + (corner & 2 ? CLEARANCE : -CLEARANCE),
      );
      const tile = place === last || place < 0 ? undefined : this.grid[place];
      last = place;
      if (!tile) continue;
      const before = taken.get(tile) ?? 0;
      const after = before | tile.arrangements.hitBy(point);
      if (after === before) continue;
      taken.set(tile, after);
      if (!tile.arrangements.bestWithout(after | tile.taken)) return false;
    }
    return true;
  }

  private mark(jump: Jump, change: 1 | -1): void {
    const line = this.lines.get(jump) ?? [];
    const taken = new Map<Tile, number>();
    for (const [at, point] of line.entries()) {
      this.take(point, taken);
      const cell = this.cellAt(point);
      for (let down = -SPREAD; down <= SPREAD; down++) {
        const half = Math.floor(Math.sqrt(SPREAD ** 2 - down ** 2));
        const middle = cell + down * this.cellsAcross;
        for (let near = Math.max(middle - half, 0); near <= middle + half; near++) {
          this.nearLines[near] += change;
          if (at === 0 || at === line.length - 1) this.nearEnds[near] += change;
        }
      }
    }
    for (const [tile, mask] of taken) {
      tile.takenBy.set(jump, change > 0 ? mask : 0);
      tile.taken = [...tile.takenBy.values()].reduce((all, one) => all | one);
    }
  }

  private bestLine({ from, to }: Jump, atEdges: boolean): Point[] | undefined {
    const [starts, ends] = [from, to].map((field) => this.portsOf(this.tiles[field], atEdges));
    const candidates = starts.flatMap((start) =>
      ends
        .filter((end) => distanceBetween(start.at, end.at) >= SHORTEST_LINE)
        .flatMap((end) =>
          (to > from ? LADDER_BENDS : CHUTE_BENDS).map(([bow, wave, cost]) => ({
            from: start.at,
            to: end.at,
            bow,
            wave,
            cost: cost + start.cost + end.cost,
          })),
        ),
    );
    let best: Curve | undefined;
    let [least, rivals] = [Infinity, 0];
    for (const curve of candidates.sort((a, b) => a.cost - b.cost)) {
      if (curve.cost >= least || (best && ++rivals > MOST_RIVALS)) break;
      const total = curve.cost + this.costOf(curve, least - curve.cost);
      if (total < least) [best, least] = [curve, total];
    }
    return best && [...pointsOf(best)];
  }

  /** Where a line may end on a field: well inside it, or else near its edge, as it must beside words. */
  private portsOf({ arrangements, hasWords, taken }: Tile, atEdges: boolean): { at: Point; cost: number }[] {
    const { box } = arrangements;
    const [x, y] = centreOf(box);
    const [across, down] = [box.width, box.height].map((side) =>
      hasWords || atEdges ? side / 2 - CLEARANCE : side * 0.22,
    );
    return [0, -1, 1]
      .flatMap((dx) =>
        [0, -1, 1].map((dy) => ({
          at: [x + dx * across, y + dy * down] as Point,
          cost: Math.hypot(dx, dy) * COSTS.offMiddle,
        })),
      )
      .filter(
        ({ at }) =>
          !this.nearLines[this.cellAt(at)] && arrangements.bestWithout(taken | arrangements.hitBy(at)),
      );
  }

  /** Infinite for a line that leaves some text no place, that hides an end, or that costs `most` or more. */
  private costOf(curve: Curve, most: number): number {
    const { width, height } = this.layout;
    const taken = new Map<Tile, number>();
    let cost = 0;
    for (const point of pointsOf(curve)) {
      const [x, y] = point;
      const cell = this.cellAt(point);
      if (Math.min(x, y, width - x, height - y) < HALF_WIDTH || this.nearEnds[cell] > 0) return Infinity;
      if (this.nearLines[cell] > 0) cost += COSTS.crossing;
      if (this.grid[this.placeAt(x, y)]?.isBusy) cost += COSTS.onBusyField;
      if (cost >= most || !this.take(point, taken)) return Infinity;
    }
    for (const [tile, mask] of taken) cost += tile.arrangements.bestWithout(mask | tile.taken)?.cost ?? 0;
    return cost;
  }
}
