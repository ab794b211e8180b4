import {
  type ArrowBoard,
  type ArrowMap,
  type Cell,
  convertArrowBoard,
  countUpstream,
  DEFAULTS,
  drawArrowMap,
  type Engine,
  findBasins,
  findStreams,
  summarizeArrows,
} from "@korak/library/browser";
import { type ArrowSource, arrowBoardOf } from "./arrows.ts";
import { fastestEngine } from "./engine.ts";
import type { Reporter } from "./protocol.ts";

export type Product =
  "picture" | "basins" | "streams" | "upstream" | "areas" | "catchment" | "cells" | "board" | "repaired";

export interface FileJob {
  source: ArrowSource;
  product: Product;
  format: string;
  map: ArrowMap;
  picked: Cell | undefined;
  /** The map of streams shows the catchment of the picked cell, and not its path. */
  isGauge: boolean;
}

/** The library checks the format. */
type Options = { engine: Engine; format: never; onProgress(fraction: number): void };
type Maker = (board: ArrowBoard, options: Options, job: FileJob) => Promise<{ bytes?: Uint8Array }>;

const MAKERS: Record<Product, Maker> = {
  async picture(board, options, { map, picked, isGauge }) {
    const path = picked && board.contains(...picked) ? picked : undefined;
    const marked = path && isGauge && map === "streams" ? { at: [path] } : { path };
    return { bytes: new TextEncoder().encode(await drawArrowMap(board, { ...options, map, ...marked })) };
  },
  basins: findBasins,
  streams: (board, options) => findStreams(board, { ...options, threshold: DEFAULTS.threshold(board.cells) }),
  upstream: countUpstream,
  areas: (board, options) => countUpstream(board, { ...options, weights: "area" }),
  catchment: (board, options, { picked }) => findBasins(board, { ...options, at: picked && [picked] }),
  cells: summarizeArrows,
  board: convertArrowBoard,
  repaired: (board, options) => convertArrowBoard(board, { ...options, repair: "loops" }),
};

export const tasks = {
  /** A picture comes as SVG in any format, since only a page can make a PNG. */
  async makeArrowFile(job: FileJob, { progress }: Reporter) {
    const [[board], { engine }] = await Promise.all([arrowBoardOf(job.source), fastestEngine()]);
    const options = { engine, format: job.format as never, onProgress: progress };
    const { bytes } = await MAKERS[job.product](board, options, job);
    return { blob: new Blob([bytes as Uint8Array<ArrayBuffer>]) };
  },
};
