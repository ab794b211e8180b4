export { type RaceSolution, type SolveOptions, solveRace } from "./solve.ts";
export { applyEdits, type BoardEdit, type SuggestedEdit } from "./tuning/edits.ts";
export { type SweepOptions, sweepOn, type VariantLength, type Variants } from "./tuning/sweep.ts";
export { type TuneOptions, type Tuning, tuneOn } from "./tuning/tune.ts";
export { type RankedEdit, type WhatIf, type WhatIfOptions, whatIfOn } from "./tuning/whatif.ts";
