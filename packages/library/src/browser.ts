// The public API in browsers, and most of it in Node. Whatever is exported here keeps working in every
// later release.
export {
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
  type DiceDefinition,
  type Direction,
  type Draws,
  type EditKind,
  type EffectDefinition,
  type EliminationResult,
  type Engine,
  type Faults,
  type FieldDefinition,
  type GameLength,
  type GenerateOptions,
  type Georeference,
  generateArrowBoard,
  type HouseRules,
  InputError,
  Kangaroo,
  KorakError,
  type Landing,
  LIMITS,
  LimitError,
  type MapPoint,
  type Occupied,
  type Overshoot,
  type PathOutcome,
  type Plane,
  playElimination,
  playTurn,
  RaceBoard,
  type RaceBoardDefinition,
  RaceGame,
  RacePlayer,
  type RunOptions,
  referenceEngine,
  type SearchOptions,
  type Shard,
  type ShortestGame,
  type Simulation,
  type SimulationOptions,
  selectCells,
  type Turn,
  tracePath,
  type Upstream,
  type Wrap,
  walkPath,
} from "@korak/core-ts";
export type { ByteSource } from "@korak/formats";
export { type PartFile, toPartFile } from "@korak/formats/parts";
export type { NamedCell } from "@korak/formats/points";
export {
  type ArrowBoardOptions as DrawArrowOptions,
  drawArrowBoard,
  drawGameLengths,
  drawKangarooTrip,
  drawRaceBoard,
  type RaceBoardOptions as DrawRaceOptions,
} from "@korak/render";
export { toPng } from "@korak/render/browser";
export { type RaceSolution, type SolveOptions, solveRace } from "@korak/solver";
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
export { type ConvertOptions, convertArrowBoard } from "./arrows/convert.ts";
export { type DrawMapOptions, drawArrowMap } from "./arrows/picture.ts";
export { cellAtMapPoint, mapPointOf } from "./arrows/places.ts";
export {
  type BasinOptions,
  countUpstream,
  findBasins,
  findFaults,
  type UpstreamOptions,
} from "./arrows/questions.ts";
export { type SummaryOptions, summarizeArrows } from "./arrows/summary.ts";
export { wasmEngine } from "./browser-engine.ts";
export { encodeAnalysis, encodeArrowBoard, encodeRaceBoard, rewriteRaceBoard } from "./encode.ts";
export { findDeadEnds } from "./ending.ts";
export { mergeParts } from "./part-merge.ts";
export {
  arrowBoardFromArray,
  arrowBoardFromRows,
  readArrowBoard,
  readKangarooMoves,
  readPoints,
  readRaceBoard,
  readStarts,
} from "./read.ts";
export {
  rankEdits,
  type SweepOptions,
  sweepVariants,
  type TuneOptions,
  tuneRace,
  type WhatIfOptions,
} from "./tuning.ts";
