// Loaded only by a command that draws.
export {
  drawArrowMap,
  drawGameLengths,
  drawKangarooTrip,
  drawRaceBoard,
  drawRaceCards,
  drawTimings,
  toPng,
} from "@korak/library";
