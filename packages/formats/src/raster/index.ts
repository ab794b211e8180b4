export { openRaster, type RasterReadOptions } from "./open.ts";
export { assemble, type Piece } from "./pieces.ts";
export type { Block, Raster, RasterLayout } from "./raster.ts";
export { RASTER_HEAD_BYTES, type RasterFormat, rasterFormatOf } from "./sniff.ts";
export { type ByteStore, storeOf } from "./store.ts";
export { ARRAYS, narrowestType, type Values, type ValueType } from "./values.ts";
export { writeRaster } from "./write.ts";
