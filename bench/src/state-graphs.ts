// Successor arrays of the shapes that generators and ciphers have, and queries about them.
import { createHash } from "node:crypto";
import { writeRaster } from "@korak/formats/raster";
import { cached, type Input } from "./inputs.ts";

const SHORT_CYCLE = 20;

/** The same random words on every machine. */
function randomWords(count: number, seed: string): Uint32Array {
  const bytes = createHash("shake256", { outputLength: 4 * count })
    .update(seed)
    .digest();
  return Uint32Array.from({ length: count }, (_, at) => bytes.readUInt32LE(4 * at));
}

function shuffled(cells: number): Int32Array {
  const [order, words] = [new Int32Array(cells), randomWords(cells, "order")];
  for (let at = 0; at < cells; at++) {
    const other = words[at] % (at + 1);
    order[at] = order[other];
    order[other] = at;
  }
  return order;
}

/** Cycles of one length, through cells in random order. */
function cycles(cells: number, length: number): Int32Array {
  const [order, successors] = [shuffled(cells), new Int32Array(cells)];
  for (let at = 0; at < cells; at++) {
    const isLast = (at + 1) % length === 0 || at + 1 === cells;
    successors[order[at]] = order[isLast ? at - (at % length) : at + 1];
  }
  return successors;
}

const SHAPES = {
  map: (cells: number) => new Int32Array(randomWords(cells, "map").map((word) => word % cells)),
  permutation: shuffled,
  ring: (cells: number) => cycles(cells, cells),
  congruence: (cells: number) =>
    new Int32Array(cells).map((_, at) => (1_664_525 * at + 1_013_904_223) % cells),
  "short cycles": (cells: number) => cycles(cells, SHORT_CYCLE),
};
export type GraphShape = keyof typeof SHAPES;

export function successorsFile(shape: GraphShape, cells: number): Input {
  return cached(`successors-${shape.replace(" ", "-")}-${cells}.npy`, () => {
    const window = { left: 0, top: 0, columns: cells, rows: 1 };
    const layout = { width: cells, height: 1, type: "int32", isList: true } as const;
    return writeRaster("npy", layout, [{ window, values: SHAPES[shape](cells) }]);
  });
}

/** As many queries as the board has cells. They go up to 2^52 moves. */
export function queriesFile(kind: "after" | "to", cells: number): Input {
  return cached(`queries-${kind}-${cells}.csv`, () => {
    const words = randomWords(2 * cells, kind);
    const rows = Array.from({ length: cells }, (_, at) => {
      const [first, second] = words.subarray(2 * at);
      return `${first % cells},${kind === "to" ? second % cells : second * 2 ** 20 + at}\n`;
    });
    return `from,${kind}\n${rows.join("")}`;
  });
}
