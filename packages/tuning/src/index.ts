export { applyEdits, type BoardEdit, type SuggestedEdit } from "./edits.ts";
export { type SweepOptions, sweepOn, type VariantLength, type Variants } from "./sweep.ts";
export { type TuneOptions, type Tuning, tuneOn } from "./tune.ts";
export { type RankedEdit, type WhatIf, type WhatIfOptions, whatIfOn } from "./whatif.ts";
