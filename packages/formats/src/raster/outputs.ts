// The kinds of raster file that Korak writes. A new one is a row here, and its writer.
import type { Piece } from "./pieces.ts";
import type { Block, RasterLayout } from "./raster.ts";

type Writer = (layout: RasterLayout, blocks: AsyncIterable<Block>, threads?: number) => AsyncIterable<Piece>;

interface OutputFormat {
  endings: string[];
  /** It is written row after row, and so needs whole bands. */
  isByRows?: true;
  /** It can say which value is no data. */
  hasTag?: true;
  /** Where it keeps its coordinate system: in itself, in a .prj beside it, or in GDAL's .aux.xml. */
  crs?: "inside" | "beside" | "aux";
  /** The encoding of directions that its readers expect. */
  encoding?: string;
  /** Writers are loaded on demand, since every command reads this table. */
  writer(): Promise<Writer>;
}

const TABLE = {
  tif: {
    endings: [".tif", ".tiff"],
    hasTag: true,
    crs: "inside",
    writer: async () => (await import("./tiff/write.ts")).writeTiff,
  },
  asc: {
    endings: [".asc"],
    isByRows: true,
    hasTag: true,
    crs: "beside",
    writer: async () => (await import("./text/write.ts")).writeAsc,
  },
  npy: { endings: [".npy"], writer: async () => (await import("./npy.ts")).writeNpy },
  csv: { endings: [".csv"], isByRows: true, writer: async () => (await import("./text/write.ts")).writeCsv },
  map: {
    endings: [".map"],
    hasTag: true,
    crs: "aux",
    encoding: "ldd",
    writer: async () => (await import("./pcraster.ts")).writePcRaster,
  },
} satisfies Record<string, OutputFormat>;

export type PlaneFormat = keyof typeof TABLE;
export const RASTER_OUTPUTS: Record<PlaneFormat, OutputFormat> = TABLE;
