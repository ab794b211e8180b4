// gdaltransform is the judge of every method of projection, and of the shifts of old datums, in both directions.
import { describe, expect, test } from "vitest";
import { crsOfText, geographicPrj } from "../src/places/crs.ts";
import { EXACT_METHODS } from "../src/places/methods.ts";
import { projectionOf } from "../src/places/projection.ts";
import { hasGdal, workshop } from "./raster/support.ts";

const { run } = workshop();

function byGdal(system, [lon, lat]) {
  const answer = run(`echo ${lon} ${lat} | gdaltransform -output_xy -s_srs EPSG:4326 -t_srs '${system}'`);
  return answer.split(" ").map(Number);
}

const around = (crs, [x, y]) =>
  projectionOf(crs, { georeference: { transform: [x, 1, 0, y, 0, -1] }, width: 1, height: 1 });

async function expectAlike(crs, system, place, metres) {
  const point = byGdal(system, place);
  const { doubt, unit, isAngular, toLonLat, fromLonLat } = await around(crs, point);
  const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  expect(doubt).toBeUndefined();
  expect(apart(fromLonLat(place), point) * (isAngular ? 111e3 : unit)).toBeLessThan(metres);
  expect(apart(toLonLat(point), place) * 111e3).toBeLessThan(metres);
}

describe.skipIf(!hasGdal)("against GDAL", () => {
  const TERMS = "+lat_0=44 +lon_0=12 +lat_1=43 +lat_2=48 +x_0=1000 +y_0=2000 +datum=WGS84";
  const SPECIAL = {
    krovak: ["EPSG:5514", [15, 50]],
    labrd: ["EPSG:8441", [47, -19]],
    nzmg: ["EPSG:27200", [174, -40]],
    col_urban: ["EPSG:6247", [-74.1, 4.6]],
    omerc: ["EPSG:3375", [102, 4]],
    longlat: ["EPSG:4230", [9, 56]],
    eck6: ["+proj=eck6 +lon_0=12 +datum=WGS84", [14, 46]],
    sinu: ["+proj=sinu +lon_0=12 +datum=WGS84", [14, 46]],
    utm: ["EPSG:32633", [14, 46]],
    cea: ["EPSG:6933", [14, 46]],
    eqc: ["EPSG:4087", [14, 46]],
    merc: ["EPSG:3395", [14, 46]],
  };

  test.each(EXACT_METHODS)("the method %s", async (method) => {
    const [system, place] = SPECIAL[method] ?? [`+proj=${method} ${TERMS}`, [14, 46]];
    const prj = `PROJCS["x",${geographicPrj()},PROJECTION["custom_proj4"],UNIT["m",1],EXTENSION["PROJ4","${system}"]]`;
    await expectAlike(crsOfText(system.startsWith("+") ? prj : system), system, place, 5);
  });

  test.each([
    [2003, [-61.68, 12.12]],
    [2040, [-4, 5.35]],
    [2964, [-150, 64]],
    [26716, [-87, 35]],
    [23030, [-3, 40]],
    [23032, [9, 56]],
    [31252, [13.5, 47.5]],
    [4415, [27, -11.6]],
    [6991, [35, 32]],
    [22287, [27, -26]],
    [3795, [-80, 22.5]],
  ])("the datum of EPSG:%d at %j", async (epsg, place) => {
    await expectAlike({ epsg }, `EPSG:${epsg}`, place, 20);
  });
});

test.each([
  // Guam's shift does not hold on Yap, and no other is published.
  [3295, [38000, 55000], "the shift from WGS 84"],
  // Nor does the Cape's at Walvis Bay.
  [22275, [50000, 2540000], "the shift from WGS 84"],
  [27500, [480000, 200000], "the shift from WGS 84"],
  [6984, [200000, 600000], "the shift from WGS 84"],
  [2065, [1144000, 544000], '"Krovak" with axes to the south and west'],
  [5513, [1144000, 544000], '"Krovak" with axes to the south and west'],
])("EPSG:%d is in doubt", async (epsg, point, reason) => {
  expect((await around({ epsg }, point)).doubt).toContain(reason);
});

test.each([
  "Lambert_Conic_Conformal_(West_Orientated)",
  "Miller_Cylindrical",
  "Van_der_Grinten_I",
  "Sinusoidal",
])("%s with an ellipsoid and a false easting is refused by name", async (method) => {
  const prj = `PROJCS["x",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137,298.257223563]],PRIMEM["Greenwich",0],UNIT["Degree",0.0174532925199433]],PROJECTION["${method}"],PARAMETER["Standard_Parallel_1",60],PARAMETER["False_Easting",9],UNIT["Meter",1]]`;
  expect((await around(crsOfText(prj), [0, 0])).doubt).toContain(method.slice(0, 20));
});

test("a vertical system is left out, within the horizontal one or after it", async () => {
  const [open, vertical] = [geographicPrj().slice(0, -1), ',VERTCS["x",VDATUM["x"],UNIT["Meter",1]]'];
  for (const prj of [`${open}${vertical}]`, `${open}]${vertical}`])
    expect((await around(crsOfText(prj), [14, 46])).toLonLat([14, 46])).toEqual(
      [14, 46].map((it) => expect.closeTo(it, 9)),
    );
});
