// What only the command and the site show.
export { ARROW_MAPS, type ArrowMap } from "./arrows/colouring.ts";
export { nameCell } from "./arrows/places.ts";
export { type FlowPlanes, flowPlanesOf } from "./arrows/planes.ts";
export { sheetOf } from "./arrows/sheet.ts";
export {
  type ArrowView,
  type ArrowViewportOptions,
  drawArrowViewport,
} from "./arrows/viewport.ts";
export { category as playerColour } from "./drawing/palette.ts";
export { drawLegend } from "./drawing/picture.ts";
export { countOf } from "./drawing/text.ts";
export { binLengths } from "./race/bins.ts";
export { listCards, nameCards, tellTurn } from "./race/telling.ts";
export { whoseVisits } from "./race/visits.ts";
export { drawTimings } from "./timings.ts";
