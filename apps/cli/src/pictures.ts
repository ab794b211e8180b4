// Loaded only by a command that draws.
export {
  drawArrowMap,
  drawGameLengths,
  drawKangarooTrip,
  drawRaceBoard,
  drawTimings,
  toPng,
} from "@korak/library";
