export {
  type BestPlay,
  type BestPlayAlone,
  type BestPlayForTwo,
  type BestPlayOptions,
  bestPlayOn,
} from "./best/best.ts";
export type { Advice, OptionShare, OptionWorth, PolicyEntry } from "./best/policy.ts";
export { type Position, weighOptionsOn } from "./best/weigh.ts";
export { reduceStates } from "./equations/reduction.ts";
export { exactLength } from "./exact-length.ts";
export { type RaceSolution, type SolveOptions, solveOn } from "./solve.ts";
