export { type PartFile, toPartFile } from "./race/part-file.ts";
export { type Part, readPart } from "./race/part-read.ts";
