// The pictures that the library publishes.

export type { ArrowMap } from "./arrows/colouring.ts";
export { type ArrowBoardOptions, drawArrowBoard, drawArrowMapOn } from "./arrows/picture.ts";
export { drawKangarooTrip, type TripOptions } from "./kangaroo/trip.ts";
export { drawRaceBoard } from "./race/board.ts";
export { drawGameLengths, type GameLengthsOptions } from "./race/game-lengths.ts";
export type { RaceBoardOptions } from "./race/scene.ts";
