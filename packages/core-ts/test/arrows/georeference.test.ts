import fc from "fast-check";
import { expect, test } from "vitest";
import { cellAtMapPoint, mapPointOf } from "../../src/arrows/georeference.ts";

const NORTH_UP = { transform: [100, 30, 0, 900, 0, -20] };
const ROTATED = { transform: [100, 24, 18, 900, 18, -24] };

test("a cell's point is its centre, and a corner belongs to the cell that begins there", () => {
  expect(mapPointOf(NORTH_UP, [2, 1])).toEqual([175, 870]);
  expect(cellAtMapPoint(NORTH_UP, [100, 900])).toEqual([0, 0]);
  expect(cellAtMapPoint(NORTH_UP, [99, 880])).toEqual([-1, 1]);
});

test("a cell is found again from its point", () => {
  fc.assert(
    fc.property(fc.constantFrom(NORTH_UP, ROTATED), fc.nat(1e6), fc.nat(1e6), (place, x, y) => {
      expect(cellAtMapPoint(place, mapPointOf(place, [x, y]))).toEqual([x, y]);
    }),
  );
});

test("longitudes count modulo 360", () => {
  const place = { transform: [170, 1, 0, 10, 0, -1], crs: { isInDegrees: true } };
  expect([185.5, -174.5, 545.5].map((lon) => cellAtMapPoint(place, [lon, 9.5]))).toEqual(
    Array(3).fill([15, 0]),
  );
});
