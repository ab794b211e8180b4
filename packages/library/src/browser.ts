// The public API in browsers, and most of it in Node. Whatever is exported here keeps working in every
// later release.
export {
  ALPHABETS,
  type Arrow,
  type ArrowAnalysis,
  type ArrowBoard,
  type ArrowPattern,
  type ArrowSummary,
  type Basins,
  BUILT_IN_BOARDS,
  type BuiltInBoardName,
  builtInBoard,
  type Cards,
  type Cell,
  type CellKind,
  type ChanceCardDefinition,
  type Compass,
  cellAfter,
  countOf,
  type DiceDefinition,
  type Direction,
  type Distances,
  type Draws,
  describePlace,
  type EditKind,
  type EffectDefinition,
  type EliminationResult,
  type Engine,
  type EngineName,
  eliminationAfter,
  type Faults,
  type FieldDefinition,
  followTrip,
  formatCount,
  type GameLength,
  type Gauge,
  type GenerateOptions,
  type Georeference,
  generateArrowBoard,
  type HouseRules,
  InputError,
  type Interval,
  isBuiltInBoard,
  Kangaroo,
  KorakError,
  type Landing,
  LIMITS,
  LimitError,
  leadingLength,
  type MapPoint,
  marginOf,
  type NamedCell,
  type Occupied,
  type Overshoot,
  type PathOutcome,
  type Plane,
  parseCompass,
  playElimination,
  playRolls,
  playTurn,
  precisionOf,
  printable,
  quote,
  RaceBoard,
  type RaceBoardDefinition,
  RaceGame,
  RacePlayer,
  type RolledDiceDefinition,
  type RunOptions,
  referenceEngine,
  requireWhole,
  rewordOptions,
  rollerOf,
  type SearchOptions,
  type Shard,
  type ShardPlayer,
  type ShortestGame,
  type Simulation,
  type SimulationOptions,
  type Streams,
  seedOrRandom,
  selectCells,
  simulateLive,
  streamedRivers,
  type TextLocation,
  type Turn,
  tracePath,
  type Upstream,
  type Weight,
  type Wrap,
  walkPath,
  withinProgress,
} from "@korak/core-ts";
export { type ByteSource, type ReadOptions, raceBoardWarnings } from "@korak/formats";
export { type PartFile, toPartFile } from "@korak/formats/parts";
export {
  type ArrowBoardOptions as DrawArrowOptions,
  type ArrowMap,
  type ArrowView,
  type ArrowViewportOptions,
  binLengths,
  drawArrowBoard,
  drawGameLengths,
  drawKangarooTrip,
  drawRaceBoard,
  drawRaceCards,
  drawTimings,
  listCards,
  playerColour,
  type RaceBoardOptions as DrawRaceOptions,
  type RaceCardOptions as DrawCardsOptions,
  tellTurn,
  whoseVisits,
} from "@korak/render";
export { toPng } from "@korak/render/browser";
export type { RaceSolution } from "@korak/solver";
export {
  applyEdits,
  type BoardEdit,
  type RankedEdit,
  type SuggestedEdit,
  type Tuning,
  type VariantLength,
  type Variants,
  type WhatIf,
} from "@korak/tuning";
export { type Conversion, type ConvertOptions, convertArrowBoard } from "./arrows/convert.ts";
export {
  type DistanceOptions,
  type HeightOptions,
  measureDistances,
  measureHeights,
} from "./arrows/distance.ts";
export { encodeGauges } from "./arrows/gauges.ts";
export { type DrawMapOptions, drawArrowMap } from "./arrows/picture.ts";
export { cellAtMapPoint, mapPointOf } from "./arrows/places.ts";
export {
  type BasinOptions,
  countUpstream,
  findBasins,
  findFaults,
  type UpstreamOptions,
} from "./arrows/questions.ts";
export { findStreams, type StreamOptions } from "./arrows/streams.ts";
export { type SummaryOptions, summarizeArrows } from "./arrows/summary.ts";
export { type ArrowViewer, createArrowViewer } from "./arrows/viewer.ts";
export { createThreadedEngine, serveAsThread, wasmEngine } from "./browser-engine.ts";
export { CHOICES, DEFAULTS } from "./choices.ts";
export {
  encodeAnalysis,
  encodeArrowBoard,
  encodeCells,
  encodeGeneratedBoard,
  encodeRaceBoard,
  rewriteRaceBoard,
} from "./encode.ts";
export { explainEndlessGames, findDeadEnds } from "./ending.ts";
export { parseFields } from "./field-list.ts";
export { type SolveOptions, solveRace } from "./odds.ts";
export { mergeParts } from "./part-merge.ts";
export {
  arrowBoardFromArray,
  arrowBoardFromRows,
  readArrowBoard,
  readKangarooMoves,
  readPoints,
  readRaceBoard,
  readStarts,
  readText,
} from "./read.ts";
export {
  rankEdits,
  type SweepOptions,
  sweepVariants,
  type TuneOptions,
  tuneRace,
  type WhatIfOptions,
} from "./tuning.ts";
