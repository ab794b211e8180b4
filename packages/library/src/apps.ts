// What only the command, the site and the harness need: wording, the values that controls offer, and the
// shapes of their answers. It is not published, so it may change freely.
export {
  ALL_PATTERNS,
  ALPHABETS,
  ARROW_PATTERNS,
  CELL_KINDS,
  COMPASSES,
  DEFAULT_GAMES,
  DEFAULT_MAX_EDITS,
  DEFAULT_MAX_ROLLS,
  DIRECTIONS,
  Dice,
  DiceRoller,
  describePlace,
  EDIT_KINDS,
  type EngineName,
  formatCount,
  hasTurnRules,
  type Interval,
  isBuiltInBoard,
  leadingLength,
  lettersOf,
  marginOf,
  OCCUPIED_RULES,
  OFF_BOARD,
  OVERSHOOT_RULES,
  parseCompass,
  precisionOf,
  printable,
  quote,
  requireWhole,
  seedOrRandom,
  startingCells,
  streamedRivers,
  type TextLocation,
  withinProgress,
} from "@korak/core-ts";
export {
  binaryFormatOf,
  cellsJson,
  cellsText,
  type ReadOptions,
  raceBoardWarnings,
  readText,
} from "@korak/formats";
export {
  ARROW_MAPS,
  type ArrowMap,
  type ArrowView,
  type ArrowViewportOptions,
  binLengths,
  countOf,
  drawArrowViewport,
  drawLegend,
  drawTimings,
  type FlowPlanes,
  flowPlanesOf,
  listCards,
  nameCards,
  nameCell,
  playerColour,
  sheetOf,
  tellTurn,
  whoseVisits,
} from "@korak/render/apps";
export { analysisAnswer, playRolls, simulationAnswer, tripAnswer } from "./apps/answers.ts";
export { eliminationAfter } from "./apps/elimination.ts";
export { generatedBoardText } from "./apps/generate.ts";
export { type ShardPlayer, simulateLive } from "./apps/live.ts";
export { rewordOptions } from "./apps/option-names.ts";
export { endingsOf, PLANE_FORMATS } from "./arrows/output.ts";
export { explainEndlessGames } from "./ending.ts";
