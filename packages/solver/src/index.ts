export { reduceStates } from "./equations/reduction.ts";
export { exactLength } from "./exact-length.ts";
export { type RaceSolution, type SolveOptions, solveOn } from "./solve.ts";
