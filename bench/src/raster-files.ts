// The inputs of the raster suites, and the reading of what the programs write.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { openFileStore } from "@korak/formats/node";
import { openRaster, type RasterLayout, writeRaster } from "@korak/formats/raster";
import { compiled } from "./baselines.ts";
import { cached, type Input } from "./inputs.ts";
import { CACHE, libraryOf, ROOT } from "./paths.ts";

/** A mosaic's size in tiles, and its continents, which are alike and lie side by side. */
export interface World {
  name: string;
  across: number;
  down: number;
  continents: { count: number; across: number; down: number };
}

/** With tiles of 8192², this has 5.4 billion cells. */
export const ALL_LAND: World = {
  name: "land",
  across: 9,
  down: 9,
  continents: { count: 1, across: 9, down: 9 },
};
/** And this has 75 billion, of which 29% are land, as the Earth at 90 m. */
export const EARTH: World = {
  name: "earth",
  across: 56,
  down: 20,
  continents: { count: 3, across: 6, down: 18 },
};
const BAND_ROWS = 256;
/** In ESRI's codes. */
const [SOUTH, WEST, NO_DATA] = [4, 16, 255];
/** WhiteboxTools opens no TIFF without a coordinate system. Any will do. */
const GEOREFERENCE: RasterLayout["georeference"] = { transform: [0, 1, 0, 0, 0, -1], crs: { epsg: 3857 } };

export async function valuesIn(path: string) {
  const store = openFileStore(path);
  try {
    const raster = await openRaster(store);
    return await raster.read({ left: 0, top: 0, columns: raster.width, rows: raster.height });
  } finally {
    store.close();
  }
}

export function riversNpy(side: number): Input {
  return async () => {
    const path = join(CACHE, `rivers-${side}.npy`);
    if (existsSync(path)) return path;
    execFileSync(compiled("rivers") ?? "rivers", [String(side), "1", `${path}.part`]);
    renameSync(`${path}.part`, path);
    return path;
  };
}

/**
 * The rivers as a deflated, tiled GeoTIFF. With `corner`, the border no longer drains outward but, southward and
 * westward, to the south-west corner, which gets that direction. No border cell moves north or east, so none loops.
 */
export function riversTiff(side: number, corner?: "south" | "west"): Input {
  return cached(`rivers-${side}${corner ? `-${corner}` : ""}.tif`, async () => {
    const codes = await valuesIn(await riversNpy(side)());
    if (corner) {
      const lastRow = (side - 1) * side;
      for (let first = 0; first < lastRow; first += side) codes[first] = codes[first + side - 1] = SOUTH;
      codes.fill(WEST, 1, side).fill(WEST, lastRow);
      if (corner === "south") codes[lastRow] = SOUTH;
    }
    return squareFile("tif", side, "uint8", codes, corner && NO_DATA);
  });
}

function squareFile(
  format: "tif" | "npy",
  side: number,
  type: RasterLayout["type"],
  values: Awaited<ReturnType<typeof valuesIn>>,
  noData?: number,
) {
  const bands = Array.from({ length: Math.ceil(side / BAND_ROWS) }, (_, band) => {
    const top = band * BAND_ROWS;
    const window = { left: 0, top, columns: side, rows: Math.min(BAND_ROWS, side - top) };
    return { window, values: values.subarray(top * side) };
  });
  return writeRaster(format, { width: side, height: side, type, noData, georeference: GEOREFERENCE }, bands);
}

/** A pyramid with some roughness, in whole decimetres, on the grid of the rivers. */
export function elevations(side: number, format: "tif" | "npy"): Input {
  return cached(`elevations-${side}.${format}`, () => {
    const noise = createHash("shake256", { outputLength: side * side })
      .update("1")
      .digest();
    const values = new Float32Array(side * side);
    for (let y = 0, cell = 0; y < side; y++) {
      for (let x = 0; x < side; x++, cell++)
        values[cell] = (Math.min(x, y, side - 1 - x, side - 1 - y) + (noise[cell] % 16)) / 10;
    }
    return squareFile(format, side, "float32", values);
  });
}

/** Gauges at random, each up to two rows and columns from a stream, as real ones are. */
export function gaugeTable(side: number, count: number, threshold: number): Input {
  return cached(`gauges-${side}-${count}-${threshold}.csv`, async () => {
    const korak = await libraryOf(ROOT);
    const board = await korak.loadArrowBoard(await riversNpy(side)(), { encoding: "esri" });
    const { plane = [] } = await korak.findStreams(board, { threshold, plane: true });
    const streams: number[] = [];
    for (let cell = 0; cell < plane.length; cell++) if (plane[cell] > 0) streams.push(cell);
    const random = createHash("shake256", { outputLength: 6 * count })
      .update("1")
      .digest();
    const near = (at: number, byte: number) => Math.min(Math.max(at + (random[byte] % 5) - 2, 0), side - 1);
    const rows = Array.from({ length: count }, (_, at) => {
      const [x, y] = board.cellAt(streams[random.readUInt32LE(6 * at) % streams.length] ?? 0);
      return `G${at},${near(y, 6 * at + 4)},${near(x, 6 * at + 5)}\n`;
    });
    return `name,row,col\n${rows.join("")}`;
  });
}

/** A continent is one basin: each row of its tiles drains west into its first tile, and those drain south. */
export function riversMosaic(side: number, { name, across, down, continents }: World): Input {
  const rectangle = (x: number, y: number) => `xOff="${x}" yOff="${y}" xSize="${side}" ySize="${side}"`;
  return async () => {
    const [first, other] = [await riversTiff(side, "south")(), await riversTiff(side, "west")()];
    const tiles = continents.across * continents.down;
    const sources = Array.from({ length: continents.count * tiles }, (_, tile) => {
      const [column, row] = [
        tile % continents.across,
        Math.floor(tile / continents.across) % continents.down,
      ];
      const coast = Math.floor(tile / tiles) * Math.floor(across / continents.count);
      return `<SimpleSource>
  <SourceFilename relativeToVRT="1">${basename(column === 0 ? first : other)}</SourceFilename>
  <SourceBand>1</SourceBand>
  <SrcRect ${rectangle(0, 0)}/>
  <DstRect ${rectangle((coast + column) * side, row * side)}/>
</SimpleSource>\n`;
    });
    const text = `<VRTDataset rasterXSize="${across * side}" rasterYSize="${down * side}">
<VRTRasterBand dataType="Byte" band="1">
<NoDataValue>${NO_DATA}</NoDataValue>
${sources.join("")}</VRTRasterBand>
</VRTDataset>\n`;
    return cached(`rivers-${side}-${name}.vrt`, () => text)();
  };
}

/** Bare 32-bit numbers, in this machine's byte order. */
export function randomSuccessors(cells: number): Input {
  return cached(`successors-${cells}.int32`, () => {
    const random = createHash("shake256", { outputLength: 4 * cells })
      .update("1")
      .digest();
    const successors = Int32Array.from({ length: cells }, (_, cell) => random.readUInt32LE(4 * cell) % cells);
    return [new Uint8Array(successors.buffer)];
  });
}
