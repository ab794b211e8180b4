export { openRaster } from "./open.ts";
export { assemble } from "./pieces.ts";
export type { RasterLayout } from "./raster.ts";

export { storeOf } from "./store.ts";
export { ARRAYS } from "./values.ts";
export { writeRaster } from "./write.ts";
