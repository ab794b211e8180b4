export { type ArrowBoardOptions, drawArrowBoard } from "./arrows/board.ts";
export { ARROW_MAPS, type ArrowMap } from "./arrows/colouring.ts";
export {
  type ArrowView,
  type ArrowViewport,
  type ArrowViewportOptions,
  drawArrowViewport,
} from "./arrows/viewport.ts";
export type { LegendEntry } from "./drawing/legend.ts";
export { category as playerColour } from "./drawing/palette.ts";
export { drawLegend } from "./drawing/picture.ts";
export { drawKangarooTrip, type TripOptions } from "./kangaroo/trip.ts";
export { binLengths, type LengthBin, type Lengths } from "./race/bins.ts";
export { drawRaceBoard } from "./race/board.ts";
export { type DistributionOptions, drawDistribution } from "./race/distribution.ts";
export type { RaceBoardOptions } from "./race/scene.ts";
export { drawTimings, type TimingSeries, type TimingsOptions } from "./timings.ts";
