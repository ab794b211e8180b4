export { inputName, openInput } from "./input.ts";
export { writeFileAtomically } from "./output.ts";
