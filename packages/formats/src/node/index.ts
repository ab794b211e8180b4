export { unlessChanged } from "./changes.ts";
export { identityOf } from "./identity.ts";
export { inputName, openInput } from "./input.ts";
export { type Content, requireWritable, writeFileAtomically } from "./output.ts";
export {
  type FileStore,
  isBinaryRasterFile,
  isMosaicPath,
  openFileStore,
  readSideFile,
} from "./store.ts";
