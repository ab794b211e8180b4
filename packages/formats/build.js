// Packs the .prj text of every EPSG code into a module. Esri's own lists would add 15 MB to each bundle.
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { deflateSync } from "node:zlib";

const require = createRequire(import.meta.url);
const systems = [
  ...require("@esri/proj-codes/pe_list_geogcs.json").GeographicCoordinateSystems,
  ...require("@esri/proj-codes/pe_list_projcs.json").ProjectedCoordinateSystems,
];
const prjByCode = new Map(
  systems.flatMap(({ wkid, latestWkid, wkt }) => [latestWkid, wkid].map((code) => [code, wkt])),
);
// Higher codes are Esri's own. GDAL misreads Esri's name for one polar projection, which the geo keys then give.
const lines = [...prjByCode]
  .filter(([code, prj]) => code < 32767 && !prj.includes("Polar_Stereographic_Variant_B"))
  .map(([code, prj]) => `\n${code} ${prj}`);
const packed = deflateSync(lines.join(""), { level: 9 }).toString("base64");

const folder = new URL("generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(
  new URL("prj-table.ts", folder),
  `/*! From @esri/proj-codes. Copyright Esri, under the Apache License 2.0. */\nexport const PRJ_TABLE: string = "${packed}";\n`,
);
