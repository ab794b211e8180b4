// The names of Janez Demšar's exercises, as a thin layer over the English API.

export { Kangaroo } from "@korak/core-ts";
export * from "./sl/arrows.ts";
export * from "./sl/race.ts";
