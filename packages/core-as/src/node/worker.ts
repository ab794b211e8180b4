import { parentPort } from "node:worker_threads";
import { carryOut } from "../assignment.ts";
import { parseChunks } from "./parse-task.ts";

parentPort?.on("message", (assignment) => parentPort?.postMessage(carryOut(assignment, [parseChunks])));
