import { PIT } from "../constants.ts";
import type { Engine } from "../engine.ts";
import { InputError, quote } from "../errors.ts";
import { LIMITS, requireWhole } from "../limits.ts";
import type { ArrowBoard, Moves, Places } from "./board.ts";
import { BASINS, CYCLES } from "./folds.ts";
import type { ArrowOptions } from "./loops.ts";
import { roomForMoves } from "./moves.ts";
import { checkQuestion } from "./plane.ts";
import type { Ranking } from "./ranking.ts";
import { type Block, bandsOf, type Window, windowsOf } from "./window.ts";

export interface FaultOptions extends ArrowOptions {
  /** The most places to list of each kind; 10,000 by default. */
  top?: number | undefined;
}

/** What a river network should not have. A loop's place is its first cell. */
export type Faults = Record<"loops" | "offEdge" | "intoNoData" | "badValues", Places>;

const DEFAULT_PLACES = 10_000;

export async function faultsOn(engine: Engine, board: ArrowBoard, options: FaultOptions): Promise<Faults> {
  checkQuestion(engine, board, options);
  const top = requireWhole("{ top }", options.top ?? DEFAULT_PLACES, 0, LIMITS.places);
  const { counts, cycles, first } = await engine.arrows.pathStats(board, top, options);
  const placed = (count: number, cells: Ranking) => ({
    count,
    places: cells.best().map(({ cell }) => board.cellAt(cell)),
  });
  const { count = 0, places = [] } = (await board.traits.badValues?.()) ?? {};
  return {
    loops: placed(cycles, first.loops),
    offEdge: placed(counts.offEdge, first.offEdge),
    intoNoData: placed(counts.intoNoData, first.intoNoData),
    badValues: { count, places: places.slice(0, top) },
  };
}

const REPAIRS = ["loops", "all"] as const;
/** Which cells become pits: the first cell of every loop, or also every outlet. */
export type Repair = (typeof REPAIRS)[number];

const CELLS_PER_BLOCK = 2 ** 22;

/** A board's moves, band after band. `onRepair` hears of each cell that has become a pit. */
export async function* repairedMoves(
  engine: Engine,
  board: ArrowBoard,
  options: ArrowOptions & { repair?: Repair | undefined },
  onRepair: () => void,
): AsyncGenerator<Block<Moves>> {
  checkQuestion(engine, board, options);
  const { repair, signal } = options;
  let room = roomForMoves(board, 0);
  const movesIn = async (window: Window) => {
    const cells = window.columns * window.rows;
    if (room.length < cells) room = roomForMoves(board, cells);
    await board.readMoves(window, room.subarray(0, cells), signal);
    return room.subarray(0, cells);
  };
  if (repair === undefined) {
    for (const window of windowsOf(board, Math.min(CELLS_PER_BLOCK, (options.memory ?? Infinity) / 64))) {
      yield* bandsOf<Moves>({ window, values: await movesIn(window) });
      options.onProgress?.((window.top + window.rows) / board.height);
    }
    return;
  }
  if (!REPAIRS.includes(repair))
    throw new InputError(`{ repair } must be loops or all, not ${quote(repair)}`);
  // The cells to repair are those that name their own cycle or basin.
  const blocks = engine.arrows.fold(
    board,
    repair === "all" ? BASINS : CYCLES,
    { delivery: "bands" },
    options,
  );
  for await (const { window, values: names } of blocks) {
    const moves = await movesIn(window);
    for (let row = 0, at = 0; row < window.rows; row++) {
      const first = (window.top + row) * board.width + window.left;
      for (let cell = first; cell < first + window.columns; cell++, at++) {
        if (names[at] !== cell || (moves[at] | 0) === PIT) continue;
        moves[at] = PIT;
        onRepair();
      }
    }
    yield { window, values: moves };
  }
}
