import { InputError } from "@korak/core-ts";
import type * as node from "./node.ts";

export { wasmEngine } from "../browser-engine.ts";

const noFiles = (option: string, remedy: string) =>
  new InputError(`a browser has no files for { ${option} }; ${remedy}`);

export const saveRaster: typeof node.saveRaster = () => {
  throw noFiles("out", "give { format } to get the bytes");
};

export const openRasterFile: typeof node.openRasterFile = (_, { quantity = "weights" }) => {
  throw noFiles(quantity, quantity === "weights" ? 'give an array or "area"' : "give an array");
};
