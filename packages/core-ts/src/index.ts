// What the other packages build on. Users see only what packages/library passes on.
export {
  type ArrowAnalysis,
  type ArrowSummary,
  analysisOf,
  CELL_KINDS,
  type CellKind,
  cellsWhere,
  requireAnalysis,
  selectCells,
  summaryOf,
} from "./arrows/analysis.ts";
export { type BasinOptions, type Basins, basinsOn } from "./arrows/basins.ts";
export {
  type Arrow,
  ArrowBoard,
  type BoardTraits,
  type Cell,
  type MoveReader,
  type Moves,
  moveToSuccessor,
  type Places,
  packMove,
  requireArrowBoard,
  requireBoardSize,
  type Wrap,
} from "./arrows/board.ts";
export { type Border, Borders, windowAround } from "./arrows/borders.ts";
export { clipTo } from "./arrows/clip.ts";
export { type Distances, distancesOn } from "./arrows/distance.ts";
export { type EliminationResult, playElimination } from "./arrows/elimination/game.ts";
export { eliminationAfter } from "./arrows/elimination/replay.ts";
export { type FaultOptions, type Faults, faultsOn, type Repair, repairedMoves } from "./arrows/faults.ts";
export {
  BASINS,
  CYCLES,
  combine,
  type DownstreamFold,
  type Fold,
  fillCosts,
  firstStop,
  type Plane,
  planeTypeFor,
  STEPS,
  type StepCosts,
  type StopReader,
  type UpstreamFold,
  upstreamSum,
  valueAtEnd,
  type WeightReader,
} from "./arrows/folds.ts";
export { arrowBoardFromFunction, type SuccessorFunction } from "./arrows/from-function.ts";
export { type Gauge, type GaugeQuestion, type NamedCell, pointsOf } from "./arrows/gauges.ts";
export {
  ALL_PATTERNS,
  ARROW_PATTERNS,
  type ArrowPattern,
  type GenerateOptions,
  generateArrowBoard,
  generateMoves,
  streamedRivers,
} from "./arrows/generate.ts";
export {
  type Crs,
  cellAtMapPoint,
  describePlace,
  type Georeference,
  type MapPoint,
  type MapTransform,
  mapPointOf,
  signedCellArea,
} from "./arrows/georeference.ts";
export { heightsOn } from "./arrows/hand.ts";
export { asCell, type CellOrIndex } from "./arrows/indices.ts";
export {
  type ArrowLabels,
  type ArrowLoops,
  type ArrowOptions,
  DEFAULT_MEMORY,
  type FoldOutput,
  MemoryError,
  rankingApart,
} from "./arrows/loops.ts";
export { type CellAreas, evenSteps, type Lengths, lengthsInCells } from "./arrows/measures.ts";
export { inMemory, roomForMoves, sharedBuffer } from "./arrows/moves.ts";
export {
  HEAD,
  networkOn,
  orderBlocks,
  type StreamNetwork,
  type Streams,
  summaryOfStreams,
} from "./arrows/network.ts";
export { findSuccessors, inSlices } from "./arrows/order.ts";
export {
  cellAfter,
  type IndexPathOutcome,
  MOST_MOVES,
  type PathOutcome,
  parseMoves,
  tracePath,
  walkPath,
} from "./arrows/path.ts";
export { indexPathsOn, type PathIndex, type PathQuery } from "./arrows/path-index.ts";
export { OUTLET_KINDS, PathStats, statsOf } from "./arrows/path-stats.ts";
export {
  checkMemory,
  checkPlane,
  checkQuestion,
  deliverBlocks,
  deliverWhole,
  type FoldResult as Upstream,
  foldOn,
  type PlaneOptions,
  runFold,
} from "./arrows/plane.ts";
export { type Ranked, Ranking } from "./arrows/ranking.ts";
export { reachesOf } from "./arrows/reaches.ts";
export { labelCells } from "./arrows/reference.ts";
export { type Corner, type Polygon, polygonsOf } from "./arrows/rings.ts";
export { besideStreams, parseThreshold, type Threshold } from "./arrows/streams.ts";
export {
  BAND_ROWS,
  type Block,
  bandsOf,
  copyShared,
  cut,
  evenly,
  indexIn,
  isWithin,
  overlap,
  type Window,
  wholeOf,
  windowsOf,
} from "./arrows/window.ts";
export { Budget } from "./budget.ts";
export {
  ALPHABETS,
  COMPASSES,
  type Compass,
  DIAGONALS,
  DIRECTIONS,
  type Direction,
  directionOf,
  EAST,
  lettersOf,
  NORTH,
  NORTHEAST,
  NORTHWEST,
  parseCompass,
  SOUTH,
  SOUTHEAST,
  SOUTHWEST,
  STEP_X,
  STEP_Y,
  WEST,
} from "./compass.ts";
export {
  DIRECTION_BITS,
  DIRECTION_MASK,
  LEAST_CARRIED,
  LISTED_CYCLES,
  NO_DATA,
  NOWHERE_ELSE,
  OFF_BOARD,
  OTHERS_STAY,
  PIT,
  SWEEP_ENDS,
  SWEEP_GAINS,
  SWEEP_PLAY,
  WHERE_MOVER_BEGAN,
} from "./constants.ts";
export { createEngine, type Engine, type EngineName, type OpenFile } from "./engine.ts";
export {
  abridged,
  countOf,
  formatCount,
  InputError,
  KorakError,
  LimitError,
  printable,
  quote,
  type TextLocation,
} from "./errors.ts";
export { greatestCommonDivisor, leastCommonMultiple, wholeNumberIn } from "./integers.ts";
export { followTrip, Kangaroo } from "./kangaroo/kangaroo.ts";
export { LIMITS, requireOptions, requireWhole } from "./limits.ts";
export { rewordOptions } from "./option-names.ts";
export { RaceBoard, requireRaceBoard } from "./race/board.ts";
export { BUILT_IN_BOARDS, type BuiltInBoardName, builtInBoard, isBuiltInBoard } from "./race/built-in.ts";
export {
  type ChanceCardDefinition,
  DEFAULT_MAX_EDITS,
  type DiceDefinition,
  EDIT_KINDS,
  type EditKind,
  type EffectDefinition,
  type FieldDefinition,
  type HouseRules,
  OCCUPIED_RULES,
  type Occupied,
  OVERSHOOT_RULES,
  type Overshoot,
  type RaceBoardDefinition,
  type RolledDiceDefinition,
  WAYS_ON,
  type Weight,
} from "./race/definition.ts";
export { Dice } from "./race/dice.ts";
export { DiceRoller, rollerOf } from "./race/dice-roller.ts";
export { type Draws, drawQueue } from "./race/draws.ts";
export {
  BARE_FIELD,
  type CardCount,
  changesNothing,
  type Deck,
  deckOf,
  type Effect,
  type Field,
  fieldDefinition,
  NO_ARROW,
  sendsOn,
} from "./race/effects.ts";
export { endingOf, playersTogether } from "./race/ending/ending.ts";
export {
  type Cards,
  type Landing,
  namedCards,
  playTurn,
  RaceGame,
  RacePlayer,
  type Turn,
} from "./race/game.ts";
export {
  type GameLength,
  leadingLength,
  percentilesBy,
} from "./race/game-length.ts";
export { strongComponents } from "./race/graph/components.ts";
export { StateDistribution } from "./race/graph/distribution.ts";
export {
  AS_OTHER,
  type Duel,
  type DuelValues,
  LEAD,
  SIDE,
  type Sweep,
  sumOption,
  VALUES_PER_STATE,
} from "./race/graph/duel.ts";
export { type Choice, FINISHED, FIRST_STATE, RaceGraph, TICKS_ROLL, TICKS_TURN } from "./race/graph/graph.ts";
export { type Listing, listStates, type StateList } from "./race/graph/list.ts";
export { DEAD, type MarkovChain, markovChainOf } from "./race/graph/markov-chain.ts";
export { type Product, type ProductPlanes, targetOf } from "./race/graph/product.ts";
export { dot, SparseRows, sumOf } from "./race/graph/sparse-rows.ts";
export { playRolls } from "./race/play-rolls.ts";
export type { PlayerState, RollEvent } from "./race/rules.ts";
/** @internal Its types are the validator's, which the published declarations must not need. */
export { RACE_BOARD_KEYS } from "./race/schema.ts";
export { statesPerSlice } from "./race/search/pass.ts";
export type { SearchOptions, ShortestGame } from "./race/search/result.ts";
export type { PassResult, SearchPass, SearchPlan } from "./race/search/shortest.ts";
export { type LengthChance, winChances } from "./race/seats.ts";
export { type Interval, marginOf } from "./race/simulation/intervals.ts";
export { type ShardPlayer, simulateLive } from "./race/simulation/live.ts";
export {
  DEFAULT_GAMES,
  DEFAULT_MAX_ROLLS,
  type Shard,
  type SimulationOptions,
  shardRange,
} from "./race/simulation/options.ts";
export { precisionOf } from "./race/simulation/simulate.ts";

export {
  roundsIntervalOfTally,
  roundsOfTally,
  type Simulation,
  seatsOfTally,
  summarizeGames,
  tallyOf,
} from "./race/simulation/summary.ts";
export {
  type GameBatch,
  type GameRun,
  type GameTally,
  LengthCounter,
  mergeTallies,
  tallyFrom,
} from "./race/simulation/tally.ts";
export {
  hasDraws,
  hasTurnRules,
  largestCount,
  mostPerRoll,
  mostWorkPerRoll,
  neededSkills,
} from "./race/steps/bounds.ts";
export { endsTurn, fieldOfEnd, type Link, STAYS, type StepTable } from "./race/steps/table.ts";
export { RandomStream, seedOrRandom } from "./random.ts";
export { referenceEngine } from "./reference-engine.ts";
export {
  between,
  checkRunOptions,
  nextTurn,
  Pauses,
  type RunOptions,
  runInSlices,
  runToEnd,
  type Work,
  withinProgress,
} from "./work.ts";
