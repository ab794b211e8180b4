export { identityOf } from "./identity.ts";
export { inputName, openInput } from "./input.ts";
export { type Content, requireWritable, writeFileAtomically } from "./output.ts";
export {
  type FileStore,
  kindOfPath,
  openFileStore,
  readSideFile,
  regularFileAt,
} from "./store.ts";
