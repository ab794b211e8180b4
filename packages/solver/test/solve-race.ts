import { referenceEngine } from "@korak/core-ts";
import { solveOn } from "../src/index.ts";

export const solveRace = (board, options) => solveOn(referenceEngine, board, options);
