// Kernels never allocate and keep no static data: the host lays out memory, and what a thread must
// remember between calls lives in globals, which belong to that thread's instance.
//
// write-calls.js makes the host's typed calls from these exports and the names of their parameters.
//
// Hot vector loops are do–while, because V8 rebuilds every splat inside a loop that may run zero times.
export { configureBoard } from "./arrows/board";
export { configureStats } from "./arrows/stats";
export { configureCycles, cyclesRemoved, endRound } from "./arrows/contraction/cycles";
export { configureContraction } from "./arrows/contraction/graph";
export { findJunctions, markHeads } from "./arrows/contraction/heads";
export { markLinked, removeLeaves } from "./arrows/contraction/leaves";
export { linkCells, nameEnds, startValues, stopAt } from "./arrows/contraction/links";
export { measureBasins, restoreNodes } from "./arrows/contraction/restore";
export { walkStretches } from "./arrows/contraction/stretches";
export { configureCore, countCoreLinks, peelCore, queueCoreLeaves, resolveCore } from "./arrows/core";
export { walkLeftovers } from "./arrows/crossings";
export { countResults, finishCells } from "./arrows/finish";
export { configurePlanes } from "./arrows/grid";
export { liftPortals, resolveLevel } from "./arrows/levels";
export { countCells, parseCells, parseShortCells, rowCount, rowDivisor, seenDirections, seenDistances } from "./arrows/text";
export { solveTile } from "./arrows/tile";
export { configureDuel, sweepBehind } from "./odds/duel";
export { meetOnFields } from "./odds/meetings";
export { configureProduct } from "./odds/product";
export { rollRests } from "./odds/roll";
export { playCards } from "./race/cards";
export { configureDice } from "./race/dice";
export { configureHandLimit } from "./race/hand-limit";
export { configureGames, meetingTotal, takeEndedGames, takeLongGames } from "./race/lanes";
export { configureMultiRolls, playMultiRolls } from "./race/multi-rolls";
export { configurePacked, playPacked } from "./race/packed";
export { configureMoves } from "./race/moves";
export { playInStep } from "./race/in-step";
export { configureRows } from "./race/rows";
export { configureWalks } from "./race/walk";
export { configureWholeGames, playWholeGames } from "./race/whole-games";
export { configureSearch, expandStates, goalParent, goalOption, searchDepth, startPass, wasPruned } from "./race/search";
export { moveTable, rehashStates, stateCount } from "./race/states";
export { listBlockRim, takeBlockInflows, takeBlockValues, writeBlockRim } from "./rims/block";
export { carryUpstream, countEnds, findTargets, valueEnds } from "./rims/ends";
export { configureGraph, countLinks, linkToRoots, peelNodes, resetWaiting } from "./rims/graph";
export { takeTileInflows, takeTileValues, writeTileRim } from "./rims/links";
export { countCyclic, longestExit, longestTail, measurePaths } from "./rims/paths";
export { listEndsAlone, peelTile, settleCycles } from "./rims/peel";
export { countSmallTrees } from "./rims/small-trees";
export { configureTiles, countInflows, loadTile } from "./rims/tile";
export { configureTiling, enterBlock, listTileRim } from "./rims/tiling";
export { traceRim } from "./rims/trace";
export { findLargest, loadCosts, loadStops, loadValues, markNoData, storeValues } from "./rims/values";
