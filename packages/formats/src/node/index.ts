export { identityOf } from "./identity.ts";
export { inputName, openInput } from "./input.ts";
export { requireWritable, writeFileAtomically } from "./output.ts";
export {
  kindOfPath,
  openFileStore,
  readSideFile,
  regularFileAt,
} from "./store.ts";
