import { OTHERS_STAY, type Product, type ProductPlanes, type RunOptions, runToEnd } from "@korak/core-ts";
import {
  CHANCE,
  DIGIT_BYTES,
  LANES,
  MOVE_BYTES,
  OTHERS_TO,
  ROW_IF_MET,
  SOURCE,
} from "../../assembly/odds/layout.ts";
import { Job, type Platform, threadsFor } from "../job.ts";
import { type Address, Layout, roundUp } from "../memory.ts";
import { type RollPlan, rollPieces } from "./roll-task.ts";

/** The planes of a piece stay in a core's own cache. */
const STATES_PER_PIECE = 2 ** 15;
/** Below this, handing out one roll takes longer than making it. */
const STATES_PER_THREAD = 2 ** 17;
const MOST_AGAIN = 0.9;

export async function preparePlanes(
  platform: Platform,
  product: Product,
  options: RunOptions,
): Promise<ProductPlanes> {
  const { digits, rests, players, to, displaced } = product;
  const states = digits * rests;
  const restsPerPiece = roundUp(STATES_PER_PIECE / digits, LANES);
  const pieces = Math.ceil(rests / restsPerPiece);
  const shares = Math.max(Math.floor(states / STATES_PER_THREAD), 1);
  const threads = Math.min(threadsFor(platform, options, shares), shares);
  const rows = to.some((row) => row >= digits) ? 2 * digits : digits;

  const layout = new Layout();
  const nextPiece = layout.reserve(4);
  const movesAt = layout.reserve(MOVE_BYTES * to.length);
  const tables = {
    digitsAt: layout.reserve(DIGIT_BYTES * digits),
    displacedAt: layout.reserve(displaced.byteLength),
    rowStartsAt: layout.reserve(4 * (rows + 1)),
  };
  const configurations = Array.from({ length: threads }, () => ({
    ...{ digitCount: digits, restCount: rests, players, rowCount: rows, ...tables },
    rolledAt: layout.reserve(8 * digits),
    sourceTile: layout.reserve(8 * LANES * digits),
    targetTile: layout.reserve(8 * LANES * rows),
    restDigitsAt: layout.reserve(4 * players),
  }));
  const planesAt = layout.reserveEach(3, 8 * states);
  const job = await Job.create(platform, layout.end, threads);
  const { buffer } = job.memory;
  writeDigits(product, new Int32Array(buffer, tables.digitsAt));
  writeMoves(product, new DataView(buffer), movesAt, new Int32Array(buffer, tables.rowStartsAt, rows + 1));
  new Int32Array(buffer, tables.displacedAt).set(displaced);

  const byRests = { pieces, pieceSize: restsPerPiece };
  const steps: Pick<RollPlan, "step" | "pieces" | "pieceSize">[] =
    threads > 1 && product.othersTo.some((column) => column !== OTHERS_STAY)
      ? [
          { step: "free", ...byRests },
          { step: "meetings", pieces: threads, pieceSize: Math.ceil(digits / threads) },
        ]
      : [{ step: "all", ...byRests }];
  const canPlayOn = rows > digits && turnsEndSoon(product);
  const ownThread = job.ownThread();
  const counter = new Int32Array(buffer, nextPiece, 1);
  const rolledByThread = configurations.map(({ rolledAt }) => new Float64Array(buffer, rolledAt, digits));
  const addressOf = (plane: Float64Array) => plane.byteOffset as Address;
  return {
    planes: planesAt.map((address) => new Float64Array(buffer, address, states)),
    async roll(from, passed, again, mayPlayOn) {
      const playsOn = mayPlayOn && canPlayOn;
      const planes = { from: addressOf(from), passed: addressOf(passed), again: addressOf(again) };
      for (const { step, pieces, pieceSize } of steps) {
        const plan = { configurations, planes, playsOn, nextPiece, step, pieces, pieceSize };
        counter[0] = 0;
        if (threads === 1) runToEnd(rollPieces.run(ownThread, plan));
        else await job.share(rollPieces, plan, { signal: options.signal });
      }
      if (steps.length > 1) from.fill(0);
      const rolled = new Float64Array(digits);
      for (const share of rolledByThread) {
        for (let digit = 0; digit < digits; digit++) rolled[digit] += share[digit];
        share.fill(0);
      }
      return rolled;
    },
  };
}

/** Whether the kernel's sweeps over the rolls of one turn are sure to settle quickly. */
function turnsEndSoon({ digits, starts, chances, to }: Product): boolean {
  for (let digit = 0; digit < digits; digit++) {
    let again = 0;
    for (let move = starts[digit]; move < starts[digit + 1]; move++)
      if (to[move] >= digits) again += chances[move];
    if (again > MOST_AGAIN) return false;
  }
  return true;
}

function writeDigits({ digits, meetsOn, rowOf, waits }: Product, table: Int32Array): void {
  for (let begin = 0, end = 0; begin < digits; begin = end) {
    while (meetsOn[end] === meetsOn[begin]) end++;
    for (let digit = begin; digit < end; digit++)
      table.set(
        [begin, meetsOn[digit] < 0 ? begin : end, rowOf[digit], waits[digit]],
        (digit * DIGIT_BYTES) / 4,
      );
  }
}

/** Sorts the moves by the row that they lead to. */
function writeMoves(product: Product, memory: DataView, movesAt: Address, rowStarts: Int32Array): void {
  const { digits, starts, chances, to, toIfMet, othersTo } = product;
  rowStarts[0] = movesAt;
  for (const row of to) rowStarts[row + 1] += MOVE_BYTES;
  for (let row = 1; row < rowStarts.length; row++) rowStarts[row] += rowStarts[row - 1];
  const free = rowStarts.slice();
  for (let digit = 0; digit < digits; digit++) {
    for (let move = starts[digit]; move < starts[digit + 1]; move++) {
      const at = free[to[move]];
      free[to[move]] += MOVE_BYTES;
      memory.setFloat64(at + CHANCE, chances[move], true);
      memory.setInt32(at + SOURCE, digit, true);
      memory.setInt32(at + ROW_IF_MET, toIfMet[move], true);
      memory.setInt32(at + OTHERS_TO, othersTo[move], true);
    }
  }
}
