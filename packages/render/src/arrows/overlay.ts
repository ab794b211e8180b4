import { type ArrowBoard, type Cell, formatCount } from "@korak/core-ts";
import type { LegendEntry } from "../drawing/legend.ts";
import { curvedLink, distanceBetween, drawLinks, elbowLink, type Link } from "../drawing/links.ts";
import { category, INK, PAPER } from "../drawing/palette.ts";
import { badge, circle, clamp, coordinates, type Point, stroke } from "../drawing/svg.ts";
import { countOf } from "../drawing/text.ts";
import { ARROWS_FROM, drawGlyphs, drawGrid } from "./glyphs.ts";
import { MOST_DOTS, type Route } from "./route.ts";
import { type BoardWindow, cellsIn, centreIn, isNear } from "./window.ts";

const MOST_TOKENS = 500;

/** What lies over the cells' colours: arrows where they fit, and the route. */
export function drawOverlay(board: ArrowBoard, window: BoardWindow, route: Route | undefined): string[] {
  const close = window.cellWidth >= ARROWS_FROM && window.cellWidth === window.cellHeight;
  if (!close) return route ? [...drawDistantRoute(window, route), drawStart(window, route)] : [];
  const glyphs = drawGlyphs(board, window, route);
  if (!route) return [drawGrid(board, window), glyphs];
  return [drawGrid(board, window), glyphs, drawMoves(board, window, route), drawStart(window, route)];
}

/** The moves from the route's visible cells. They swerve left to run between the rows of numbers. */
function drawMoves(board: ArrowBoard, window: BoardWindow, route: Route): string {
  const size = window.cellWidth;
  const reach = Math.ceil(Math.max(window.width, window.height) / size) + 1;
  const links: Link[] = [];
  for (const cell of cellsIn(board, window)) {
    if (!route.visits(board.indexOf(...cell))) continue;
    const [x, y] = board.move(...cell);
    // A move off the board ends just past the edge, and one out of sight just past the window.
    const target: Cell = [
      clamp(x, Math.max(cell[0] - reach, -0.8), Math.min(cell[0] + reach, board.width - 0.2)),
      clamp(y, Math.max(cell[1] - reach, -0.8), Math.min(cell[1] + reach, board.height - 0.2)),
    ];
    const cells = distanceBetween(cell, target);
    // A small dark arrow that points at its neighbour needs no line as well.
    if (cells === 0 || (cells === 1 && size < 40 && board.contains(x, y))) continue;
    const [dx, dy] = [Math.sign(target[0] - cell[0]), Math.sign(target[1] - cell[1])];
    const at = (along: number, left: number) =>
      centreIn(window, [cell[0] + along * dx + left * dy, cell[1] + along * dy - left * dx]);
    const ending = board.contains(x, y) ? [at(cells - 0.62, 0.5), at(cells - 0.3, 0.24)] : [at(cells, 0.5)];
    links.push(elbowLink([at(0.08, 0.3), at(0.14, 0.5), ...ending], clamp(size * 0.24, 5, 15)));
  }
  return drawLinks(links, INK, clamp(size / 22, 1.2, 3));
}

/** From afar a long route would black out the map, so only its first stretches are lines. */
function drawDistantRoute(window: BoardWindow, route: Route): string[] {
  const corners = route.corners.map((cell) => centreIn(window, cell));
  const links = corners.slice(1).flatMap((to, at) => {
    const length = distanceBetween(corners[at], to);
    const shape = { bow: Math.min(length * 0.08, 16), gap: 0, head: length > 12 ? 9 : 0 };
    return length > 0.5 ? [curvedLink(corners[at], to, shape)] : [];
  });
  const places = route.cells.map((cell) => centreIn(window, cell)).filter((at) => isNear(window, at, 2));
  const dots = new Set(places.map(([x, y]) => `M${coordinates([Math.round(x), Math.round(y)])}h.01`));
  const end = centreIn(window, route.end);
  return [
    ...[PAPER, INK].map((colour, layer) =>
      stroke([...dots].join(""), colour, clamp(window.cellWidth / 2, 3, 5) + 2 - 2 * layer, {
        "stroke-linecap": "round",
      }),
    ),
    drawLinks(links, INK, 1.6),
    isNear(window, end, 9) ? circle(end, 5, INK, { stroke: PAPER, "stroke-width": 2 }) : "",
  ];
}

function drawStart(window: BoardWindow, route: Route): string {
  const radius = Math.max(Math.min(window.cellWidth, window.cellHeight) * 0.5 - 1, 9);
  return drawRing(centreIn(window, route.start), radius);
}

function drawRing(at: Point, radius: number): string {
  return (
    circle(at, radius, "none", { stroke: PAPER, "stroke-width": 5 }) +
    circle(at, radius, "none", { stroke: INK, "stroke-width": 2.5 })
  );
}

/** Numbered from 0, as the elimination game reports them. Players who share a cell fan out. */
export function drawPlayers(window: BoardWindow, players: readonly (Cell | null)[]): string[] {
  const radius = clamp(window.cellWidth * 0.24, 9, 16);
  const inset = window.cellWidth >= ARROWS_FROM ? window.cellWidth * 0.3 : 0;
  const crowds = new Map<string, number>();
  const tokens: string[] = [];
  for (let player = 0; player < players.length && tokens.length < MOST_TOKENS; player++) {
    const cell = players[player];
    const at = cell && centreIn(window, cell);
    if (!at || !isNear(window, at, radius + inset)) continue;
    const before = crowds.get(cell.join()) ?? 0;
    crowds.set(cell.join(), before + 1);
    const place: Point = [at[0] - inset + Math.min(before, 3) * radius * 1.4, at[1] - inset];
    tokens.push(circle(place, radius + 2, INK) + badge(String(player), place, radius, category(player)));
  }
  return tokens;
}

export function routeLegend(route: Route, close: boolean): LegendEntry[] {
  const ending =
    route.cycleLength === null ? "to fall off" : `to a cycle of ${formatCount(route.cycleLength)}`;
  const start: LegendEntry = { shape: "ring", colour: INK, label: `start (${route.start.join(", ")})` };
  const summary = `${countOf(route.steps, "move")} ${ending}`;
  if (close) return [start, { shape: "arrow", colour: INK, label: `path: ${summary}` }];
  const dots = route.length > MOST_DOTS ? `its first ${formatCount(MOST_DOTS)} cells` : "its cells";
  return [
    start,
    { shape: "arrow", colour: INK, label: "the path's first turns" },
    { shape: "line", colour: INK, dashes: "2.5 5", label: dots },
    { shape: "dot", colour: INK, label: `its end, after ${summary}` },
  ];
}
