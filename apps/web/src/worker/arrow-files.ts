import {
  type ArrowBoard,
  type ArrowMap,
  type Cell,
  convertArrowBoard,
  countUpstream,
  drawArrowMap,
  type Engine,
  findBasins,
  summarizeArrows,
} from "@korak/library/browser";
import { type ArrowSource, arrowBoardOf } from "./arrows.ts";
import { fastestEngine } from "./engine.ts";
import type { Reporter } from "./protocol.ts";

export type Product =
  "picture" | "basins" | "upstream" | "areas" | "catchment" | "cells" | "board" | "repaired";

export interface FileJob {
  source: ArrowSource;
  product: Product;
  format: string;
  map: ArrowMap;
  picked: Cell | undefined;
}

/** The library checks the format. */
type Options = { engine: Engine; format: never; onProgress(fraction: number): void };
type Maker = (board: ArrowBoard, options: Options, job: FileJob) => Promise<{ bytes?: Uint8Array }>;

const MAKERS: Record<Product, Maker> = {
  async picture(board, options, { map, picked }) {
    const path = picked && board.contains(...picked) ? picked : undefined;
    return { bytes: new TextEncoder().encode(await drawArrowMap(board, { ...options, map, path })) };
  },
  basins: findBasins,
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
