import { type Georeference, type MapTransform, signedCellArea, type Window } from "@korak/core-ts";
import type { RasterFile } from "../file.ts";
import { type MeaningOptions, withMeaning } from "../meaning.ts";
import type { Raster } from "../raster.ts";
import { type Member, namesOf, type Plan, requireOneSystem } from "./members.ts";

/** The share of a cell by which rounded coordinates may miss the grid. */
export const TOLERANCE = 0.01;
const ADVICE = "give only files of one grid";

/** Places files by their own coordinates, on the grid of the first. */
export async function planFolder(
  folder: RasterFile,
  members: Member[],
  options: MeaningOptions,
): Promise<Plan> {
  const lost = members.find(({ georeference }) => !georeference);
  if (lost)
    throw folder.invalid(`${namesOf(lost)} has no place on the map; move it away, or place it with a .vrt`);
  await requireOneSystem(folder, members);
  const placements = members.map((member) => ({
    member: { ...withMeaning(member, { ...options, file: member.path }), path: member.path },
    window: windowOf(folder, member, members[0]),
  }));
  const [leftmost, topmost] = (["left", "top"] as const).map((side) =>
    placements.reduce((a, b) => (b.window[side] < a.window[side] ? b : a)),
  );
  const [left, top] = [leftmost.window.left, topmost.window.top];
  let [width, height] = [0, 0];
  for (const { window } of placements) {
    window.left -= left;
    window.top -= top;
    width = Math.max(width, window.left + window.columns);
    height = Math.max(height, window.top + window.rows);
  }
  // The corner comes from the files at the edges, so that with north up nothing is rounded.
  const [, xPerColumn, xPerRow, , yPerColumn, yPerRow] = transformOf(members[0]);
  const x = transformOf(leftmost.member)[0] - leftmost.window.top * xPerRow;
  const y = transformOf(topmost.member)[3] - topmost.window.left * yPerColumn;
  const transform: MapTransform = [x, xPerColumn, xPerRow, y, yPerColumn, yPerRow];
  return {
    width,
    height,
    placements,
    isLayered: false,
    georeference: { ...(members[0].georeference as Georeference), transform },
  };
}

const transformOf = ({ georeference }: Raster) => (georeference as Georeference).transform;

function windowOf(folder: RasterFile, member: Member, first: Member): Window {
  const [grid, own] = [transformOf(first), transformOf(member)];
  const inCells = (east: number, north: number) =>
    [east * grid[5] - north * grid[2], north * grid[1] - east * grid[4]].map(
      (area) => area / signedCellArea(grid),
    );
  const { width, height } = member;
  const drifts = [
    ...inCells(width * (own[1] - grid[1]), width * (own[4] - grid[4])),
    ...inCells(height * (own[2] - grid[2]), height * (own[5] - grid[5])),
  ];
  if (!drifts.every((drift) => Math.abs(drift) <= TOLERANCE)) {
    const [a, b] = [grid, own].map((transform) => `${transform[1]} by ${-transform[5]}`);
    const what = a === b ? "rotation" : `cell size (${a} and ${b})`;
    throw folder.invalid(`${namesOf(first, member)} differ in ${what}; ${ADVICE}`);
  }
  const corner = inCells(own[0] - grid[0], own[3] - grid[3]);
  const miss = Math.max(...corner.map((cells) => Math.abs(cells - Math.round(cells))));
  if (!(miss <= TOLERANCE)) {
    throw folder.invalid(
      `${namesOf(first, member)} are not aligned: their grids are ${miss.toFixed(2)} of a cell apart; ${ADVICE}`,
    );
  }
  const [left, top] = corner.map(Math.round);
  return { left, top, columns: width, rows: height };
}
