// Times one library call of `wide` with tinybench, in a process of its own. Usage: feature.js NAME INPUT_AS_JSON
import { timeCall } from "@korak/harness";
import { FEATURES } from "./features.ts";

/** A quick call is repeated for this long, and a slow one is made once. */
const LEAST_MS = 100;

const { prepare } = FEATURES.find(({ name }) => name === process.argv[2]) ?? {};
if (!prepare) throw new Error(`no library call is named ${process.argv[2]}`);
const { result, ms } = await timeCall(await prepare(JSON.parse(process.argv[3])), { time: LEAST_MS });
const { states, histogram } = Object(result);
console.log(JSON.stringify({ kernelMs: ms, states, histogram }));
