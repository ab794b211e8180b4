import { existsSync } from "node:fs";
import { ArrowBoard, directionOf, generateArrowBoard, packMove, referenceEngine } from "@korak/core-ts";
import { rgb } from "d3-color";
import { decode } from "fast-png";
import { SaxesParser } from "saxes";
import { expect } from "vitest";
import { assetUrl } from "../src/assets.ts";
import { toPng } from "../src/node/index.ts";

const ELEMENTS = ["svg", "title", "g", "rect", "circle", "path", "text", "image", "style"];

/** Parses strictly, and fails on a foreign element or a coordinate that is no number. */
export function readSvg(svg) {
  const elements = [];
  const parser = new SaxesParser({ xmlns: false });
  const open = [-1];
  parser.on("opentag", ({ name, attributes }) => {
    open.push(elements.push({ ...attributes, name, text: "", parent: open.at(-1) }) - 1);
  });
  parser.on("closetag", () => open.pop());
  parser.on("text", (text) => {
    if (text !== "\n") elements.at(-1).text += text;
  });
  parser.write(svg).close();
  const broken = ({ name, text: _, href: __, ...attributes }) =>
    !ELEMENTS.includes(name) || /NaN|Infinity|undefined/.test(Object.values(attributes).join());
  expect(elements.filter(broken)).toEqual([]);
  expect(elements[0].viewBox).toMatch(/^0 0 \d+ \d+$/);
  expect(elements[1].name).toBe("title");
  const named = (name) => elements.filter((element) => element.name === name);
  return {
    elements,
    named,
    texts: named("text").map(({ text }) => text),
    title: elements[1].text,
    root: elements[0],
  };
}

export function pixelsOf({ data, width, height }) {
  const at = (x, y) => {
    const offset = (Math.floor(y) * width + Math.floor(x)) * 4;
    return rgb(data[offset], data[offset + 1], data[offset + 2]).formatHex();
  };
  const count = (colour) => {
    const { r, g, b } = rgb(colour);
    let found = 0;
    for (let i = 0; i < data.length; i += 4)
      found += +(data[i] === r && data[i + 1] === g && data[i + 2] === b);
    return found;
  };
  return { width, height, at, count };
}

export async function rasterise(svg) {
  if (!existsSync(assetUrl("resvg.wasm"))) await import("../build.js");
  return pixelsOf(decode(await toPng(svg)));
}

export function analyse(...rows) {
  const cells = rows.flatMap((row) => row.split(" "));
  const moves = Uint32Array.from(cells, (cell) =>
    packMove(directionOf(cell[0], "en"), Number(cell.slice(1))),
  );
  return referenceEngine.analyzeArrows(new ArrowBoard(cells.length / rows.length, rows.length, moves));
}

export function analysePattern(width, height, pattern, seed = 1) {
  return referenceEngine.analyzeArrows(generateArrowBoard({ width, height, pattern, seed }));
}
