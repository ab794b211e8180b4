// The commands that measure along the paths: streams, lengths and heights.
import {
  countOf,
  type DistanceOptions,
  describePlace,
  findStreams,
  formatCount,
  measureDistances,
  measureHeights,
} from "@korak/library";
import { answer } from "../terminal/output.ts";
import { amount, columns, paragraphs } from "../terminal/text.ts";
import { ask, type OutputFlags, openBoard, requireOneReader } from "./board.ts";
import { describeLoops, wrote } from "./describe-flows.ts";

const NO_STREAMS = "No cell has so much upstream; give a lower --threshold.";

export async function streams(path: string, flags: OutputFlags & { threshold: string }): Promise<void> {
  const { threshold, out } = flags;
  const board = await openBoard(path, flags);
  const found = await ask(flags, "Finding streams", (options) =>
    findStreams(board, { ...options, threshold }),
  );
  const { cells, reaches, cellsByOrder, loops } = found;
  const orders = cellsByOrder.map((count, at) => [`order ${at + 1}`, countOf(count, "cell")]);
  await answer(flags, { ...found, encoding: board.encoding, file: out }, () =>
    paragraphs(
      cells === 0
        ? NO_STREAMS
        : `${countOf(cells, "stream cell")} in ${formatCount(reaches)} ${reaches === 1 ? "reach" : "reaches"}\n${columns(orders, { numbers: true })}`,
      describeLoops(board, loops),
      wrote(out),
    ),
  );
}

const PATHS = {
  outlet: { longest: "to an outlet", at: "from", none: "No path reaches an outlet." },
  stream: { longest: "to a stream", at: "from", none: NO_STREAMS },
  source: { longest: "from a source", at: "to", none: "No cell has a source." },
};

export async function distance(
  path: string,
  flags: OutputFlags & Pick<DistanceOptions, "to" | "threshold">,
): Promise<void> {
  const { to = "outlet", threshold, out } = flags;
  const board = await openBoard(path, flags);
  const found = await ask(flags, "Measuring", (options) =>
    measureDistances(board, { ...options, to, threshold }),
  );
  const { max, cell, unit, loops } = found;
  const { longest, at, none } = PATHS[to];
  const length = unit === "cells" && Number.isInteger(max) ? countOf(max, "cell") : `${amount(max)} ${unit}`;
  await answer(flags, { ...found, encoding: board.encoding, file: out }, () =>
    paragraphs(
      cell ? `The longest path ${longest} is ${length}, ${at} ${describePlace(board, cell)}.` : none,
      unit === "cells" &&
        board.georeference &&
        board.encoding !== "successors" &&
        "Give --crs for lengths in metres.",
      describeLoops(board, loops),
      wrote(out),
    ),
  );
}

export async function hand(
  path: string,
  flags: OutputFlags & { elevation: string; elevationNodata?: number | "none"; threshold: string },
): Promise<void> {
  const { elevation, elevationNodata: elevationNoData, threshold, out } = flags;
  requireOneReader(path, [elevation], "elevations");
  const board = await openBoard(path, flags);
  const found = await ask(flags, "Measuring", (options) =>
    measureHeights(board, { ...options, elevation, elevationNoData, threshold }),
  );
  const { max, cell, loops } = found;
  await answer(flags, { ...found, encoding: board.encoding, file: out }, () =>
    paragraphs(
      cell
        ? `The greatest height above a stream is ${amount(max)}, at ${describePlace(board, cell)}.`
        : "No path reaches a stream cell that has an elevation; give a lower --threshold.",
      describeLoops(board, loops),
      wrote(out),
    ),
  );
}
