export { type PartFile, type PartOptions, toPartFile } from "./race/part-file.ts";
export { type MergedRun, mergeParts } from "./race/part-merge.ts";
