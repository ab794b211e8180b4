import { type Cell, countOf, formatCount, OFF_BOARD, PIT } from "@korak/core-ts";
import type { LegendEntry } from "../drawing/legend.ts";
import { curvedLink, distanceBetween, drawLinks, elbowLink, type Link } from "../drawing/links.ts";
import { category, INK, PAPER } from "../drawing/palette.ts";
import { badge, circle, clamp, coordinates, type Point, stroke } from "../drawing/svg.ts";
import { ARROWS_FROM, drawGlyphs, drawGrid } from "./glyphs.ts";
import { nameCell } from "./places.ts";
import { MOST_DOTS, type Route, strideOf } from "./route.ts";
import { indexAt, placeAt, type Sheet } from "./sheet.ts";
import { type BoardWindow, cellsIn, centreIn, isNear } from "./window.ts";

const MOST_TOKENS = 500;

/** What lies over the cells' colours: arrows where they fit, and the route. */
export function drawOverlay(sheet: Sheet, window: BoardWindow, route: Route | undefined): string[] {
  const close = window.cellWidth >= ARROWS_FROM && window.cellWidth === window.cellHeight;
  if (!close) return route ? [...drawDistantRoute(window, route), drawRingAt(window, route.cells[0])] : [];
  const cells = [drawGrid(sheet, window), drawGlyphs(sheet, window, route)];
  return route ? [...cells, drawMoves(sheet, window, route), drawRingAt(window, route.cells[0])] : cells;
}

/** The moves from the route's visible cells. */
function drawMoves(sheet: Sheet, window: BoardWindow, route: Route): string {
  const links = [...cellsIn(sheet, window)]
    .filter((cell) => route.visits(indexAt(sheet, cell)))
    .flatMap((cell) => (sheet.isList ? linkToTarget : linksAlong)(sheet, window, cell));
  return drawLinks(links, route.colour, clamp(window.cellWidth / 22, 1.2, 3));
}

function linkToTarget(sheet: Sheet, window: BoardWindow, place: Cell): Link[] {
  const size = window.cellWidth;
  const target = sheet.board.successor(indexAt(sheet, place));
  if (target === OFF_BOARD || target === indexAt(sheet, place)) return [];
  const [from, to] = [place, placeAt(sheet, target)].map((it) => centreIn(window, it));
  return [curvedLink(from, to, { bow: size * 0.6, gap: size * 0.36, head: clamp(size * 0.24, 5, 15) })];
}

/**
 * A move swerves left, to run between the rows of numbers. One that crosses joined edges leaves the board,
 * and comes in again from the other side.
 */
function linksAlong(sheet: Sheet, window: BoardWindow, cell: Cell): Link[] {
  const { board } = sheet;
  const size = window.cellWidth;
  const { dx, dy, distance } = strideOf(sheet, cell);
  if (distance === 0 || (sheet.moveAt(indexAt(sheet, cell)) | 0) === PIT) return [];
  const reach = Math.ceil(Math.max(window.width, window.height) / size) + 1;
  const diagonal = Math.hypot(dx, dy);
  // A move off the board ends just past the edge, and one out of sight just past the window.
  const lengthFrom = ([x, y]: Cell, sign: number) => {
    const room = (at: number, step: number, side: number) =>
      step === 0 ? Infinity : step > 0 ? side - 0.2 - at : at + 0.8;
    return (
      diagonal * Math.min(distance, reach, room(x, sign * dx, board.width), room(y, sign * dy, board.height))
    );
  };
  // Diagonal rows of cells lie closer together.
  const at = ([x, y]: Cell, along: number, left: number) => {
    const [ahead, aside] = [along / diagonal, left / (dx * dx + dy * dy)];
    return centreIn(window, [x + ahead * dx + aside * dy, y + ahead * dy - aside * dx]);
  };
  const arrival = (origin: Cell, along: number) => [
    at(origin, along - 0.62, 0.5),
    at(origin, along - 0.3, 0.24),
  ];
  const head = clamp(size * 0.24, 5, 15);

  const stays = board.spans(cell[0] + dx * distance, cell[1] + dy * distance);
  // A small dark arrow that points at its neighbour needs no line as well.
  if (stays && distance === 1 && (size < 40 || sheet.isNetwork)) return [];
  const length = lengthFrom(cell, 1);
  const ending = stays ? arrival(cell, length) : [at(cell, length, 0.5)];
  const leaving = elbowLink([at(cell, 0.08, 0.3), at(cell, 0.14, 0.5), ...ending], head);
  const target = board.move(...cell);
  if (stays || !board.spans(...target)) return [leaving];
  return [leaving, elbowLink([at(target, -lengthFrom(target, -1), 0.5), ...arrival(target, 0)], head)];
}

/** From afar a long route would black out the map, so only its first stretches are lines. */
function drawDistantRoute(window: BoardWindow, route: Route): string[] {
  const links = route.legs.flatMap((leg) => {
    const [from, to] = leg.map((place) => centreIn(window, place));
    const length = distanceBetween(from, to);
    const shape = { bow: Math.min(length * 0.08, 16), gap: 0, head: length > 12 ? 9 : 0 };
    return length > 0.5 ? [curvedLink(from, to, shape)] : [];
  });
  const places = route.cells.map((cell) => centreIn(window, cell)).filter((at) => isNear(window, at, 2));
  const dots = new Set(places.map(([x, y]) => `M${coordinates([Math.round(x), Math.round(y)])}h.01`));
  const end = centreIn(window, route.end);
  return [
    ...[PAPER, route.colour].map((colour, layer) =>
      stroke([...dots].join(""), colour, clamp(window.cellWidth / 2, 3, 5) + 2 - 2 * layer, {
        "stroke-linecap": "round",
      }),
    ),
    drawLinks(links, route.colour, 1.6),
    isNear(window, end, 9) ? circle(end, 5, route.colour, { stroke: PAPER, "stroke-width": 2 }) : "",
  ];
}

export function drawRingAt(window: BoardWindow, place: Cell): string {
  const at = centreIn(window, place);
  const radius = Math.max(Math.min(window.cellWidth, window.cellHeight) * 0.5 - 1, 9);
  return (
    circle(at, radius, "none", { stroke: PAPER, "stroke-width": 5 }) +
    circle(at, radius, "none", { stroke: INK, "stroke-width": 2.5 })
  );
}

/** Numbered from 1. Players who share a cell fan out. */
export function drawPlayers(window: BoardWindow, players: readonly (Cell | null)[]): string[] {
  const radius = clamp(window.cellWidth * 0.24, 9, 16);
  const inset = window.cellWidth >= ARROWS_FROM ? window.cellWidth * 0.3 : 0;
  const playersOn = new Map<string, number>();
  const tokens: string[] = [];
  for (let player = 0; player < players.length && tokens.length < MOST_TOKENS; player++) {
    const cell = players[player];
    const at = cell && centreIn(window, cell);
    if (!at || !isNear(window, at, radius + inset)) continue;
    const before = playersOn.get(cell.join()) ?? 0;
    playersOn.set(cell.join(), before + 1);
    const place: Point = [at[0] - inset + Math.min(before, 3) * radius * 1.4, at[1] - inset];
    tokens.push(circle(place, radius + 2, INK) + badge(String(player + 1), place, radius, category(player)));
  }
  return tokens;
}

export function routeLegend(sheet: Sheet, route: Route, close: boolean): LegendEntry[] {
  const ending =
    route.cycleLength === null ? "to fall off" : `to a cycle of ${formatCount(route.cycleLength)}`;
  const start: LegendEntry = {
    shape: "ring",
    colour: INK,
    label: `start ${sheet.isList || sheet.board.georeference ? "at " : ""}${nameCell(sheet, route.start)}`,
  };
  const summary = `${countOf(route.steps, "move")} ${ending}`;
  if (close) return [start, { shape: "arrow", colour: route.colour, label: `path: ${summary}` }];
  const dots = route.length > MOST_DOTS ? `its first ${formatCount(MOST_DOTS)} cells` : "its cells";
  return [
    start,
    { shape: "arrow", colour: route.colour, label: "the path's first turns" },
    { shape: "line", colour: route.colour, dashes: "2.5 5", label: dots },
    { shape: "dot", colour: route.colour, label: `its end, after ${summary}` },
  ];
}
