export { toPng } from "./png.ts";
