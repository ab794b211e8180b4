import { copyShared, describePlace, indexIn, nextTurn, overlap, type Window } from "@korak/core-ts";
import Flatbush from "flatbush";
import type { RasterFile } from "../file.ts";
import { type Block, createRaster, type Fill, type Raster } from "../raster.ts";
import { ARRAYS, holds } from "../values.ts";
import { cheapBlock } from "./cheap-block.ts";
import { type Members, namesOf, type Placement, type Plan } from "./members.ts";
import { commonValues } from "./no-data.ts";

type Finder = (window: Window) => Placement[];

/** Small files have too few chunks to keep the threads that unpack them busy. Large chunks would add up. */
const FILES_AT_ONCE = 4;
const SMALL_CHUNK_CELLS = 2 ** 20;
const CELLS_BETWEEN_PAUSES = 2 ** 22;

const cellsIn = ({ columns, rows }: Window) => columns * rows;
const sharedCells = (placements: Placement[], window: Window) =>
  placements.reduce((sum, placement) => sum + cellsIn(overlap(placement.window, window)), 0);
const boxOf = ({ left, top, columns, rows }: Window) =>
  [left, top, left + columns - 1, top + rows - 1] as const;

/** The placed files as one raster. */
export function joinMembers(whole: RasterFile, plan: Plan, members: Members): Raster {
  const { width, height, georeference, placements } = plan;
  whole.requireSize(width, height);
  const find = finderOf(placements);
  const overlapping = new Set(placements.filter(({ window }) => find(window).length > 1));
  const hasGaps =
    overlapping.size > 0 ||
    sharedCells(placements, { left: 0, top: 0, columns: width, rows: height }) < width * height;
  const { type, noData } = commonValues(placements, hasGaps);

  /** Draws the cells with data one by one, over those of earlier files. */
  const draw = (placement: Placement, from: Block, to: Block) => {
    const { left, top, columns, rows } = from.window;
    const { marks } = placement.member;
    for (let y = top, at = 0; y < top + rows; y++) {
      for (let x = left, index = indexIn(to.window, left, y); x < left + columns; x++, index++) {
        const [value, earlier] = [from.values[at++], to.values[index]];
        if (Number.isNaN(value) || marks.includes(value)) {
          if (placement.isOpaque) to.values[index] = noData ?? Number.NaN;
          continue;
        }
        if (!plan.isLayered && earlier !== value && earlier !== noData && !Number.isNaN(earlier)) {
          const sharers = find({ left: x, top: y, columns: 1, rows: 1 }).map(({ member }) => member);
          throw whole.invalid(
            `${namesOf(...sharers)} overlap and disagree, as at ${describePlace(plan, [x, y])}, with ${earlier} and ${value}; ` +
              "crop one with gdal_translate -srcwin, or say which is on top with a .vrt",
          );
        }
        to.values[index] = value;
      }
    }
  };
  const fill: Fill = async (window, values, signal) => {
    const found = find(window);
    const hasOverlap = found.some((placement) => overlapping.has(placement));
    if (noData !== undefined && (hasOverlap || sharedCells(found, window) < values.length))
      values.fill(noData);
    const pending = each(found);
    let sincePause = 0;
    const work = async () => {
      for (const placement of pending) {
        const { member, window: place } = placement;
        const part = overlap(place, window);
        const isInPlace =
          !hasOverlap && part.columns === window.columns && values instanceof ARRAYS[member.type];
        const into = isInPlace ? values.subarray(indexIn(window, part.left, part.top)) : undefined;
        const own = { ...part, left: part.left - place.left, top: part.top - place.top };
        const block = { window: part, values: await member.read(own, { signal, into }) };
        if (hasOverlap) draw(placement, block, { window, values });
        else {
          if (!isInPlace) copyShared(block, { window, values });
          if (noData !== undefined) replaceMarks(placement, { window, values }, noData);
        }
        sincePause += cellsIn(part);
        if (sincePause < CELLS_BETWEEN_PAUSES) continue;
        sincePause = 0;
        await nextTurn();
      }
    };
    const isSmall = found.every(({ member: { block } }) => block.columns * block.rows <= SMALL_CHUNK_CELLS);
    const length = isSmall && !hasOverlap ? FILES_AT_ONCE : 1;
    const outcomes = await Promise.allSettled(Array.from({ length }, work));
    members.release();
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  };
  const [first, ...others] = placements.map(({ member }) => member.coding);
  const coding = others.every((it) => JSON.stringify(it) === JSON.stringify(first)) ? first : undefined;
  const parts = hasGaps ? () => placements.map(({ window }) => window) : undefined;
  const block = cheapBlock(plan);
  return createRaster(
    { format: "tiff", width, height, type, isList: false, noData, georeference, coding, parts, block },
    fill,
  );
}

/** Unlike an array's iterator, a generator ends for all its loops when one of them fails. */
function* each<Item>(items: Item[]): Generator<Item> {
  yield* items;
}

function finderOf(placements: Placement[]): Finder {
  const index = new Flatbush(placements.length);
  for (const { window } of placements) index.add(...boxOf(window));
  index.finish();
  return (window) =>
    index
      .search(...boxOf(window))
      .sort((a, b) => a - b)
      .map((at) => placements[at]);
}

function replaceMarks({ member, window: place }: Placement, { window, values }: Block, noData: number): void {
  const { left, top, columns, rows } = overlap(place, window);
  for (const mark of member.marks) {
    if (Object.is(mark, noData) || !holds(member.type, mark)) continue;
    for (let y = top; y < top + rows; y++) {
      const start = indexIn(window, left, y);
      for (let at = start; at < start + columns; at++) if (values[at] === mark) values[at] = noData;
    }
  }
}
