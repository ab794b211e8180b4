import { Budget, type Duel, type DuelValues, VALUES_PER_STATE } from "@korak/core-ts";
import * as at from "../../assembly/odds/duel-layout.ts";
import { Job, type Platform } from "../job.ts";
import { type Address, Layout } from "../memory.ts";

/** For a digit where nobody is met. It equals no move's field, not even the −1 of those that meet nobody. */
const NEVER_MET = -2;

/** A sweep uses each new value at once, which saves far more than a second thread could. */
export async function prepareDuel(platform: Platform, duel: Duel): Promise<DuelValues> {
  const { digits, nodes, finish, to, displaced } = duel;
  const layout = new Layout();
  const changesAt = layout.reserve(16);
  const tables = {
    nodesAt: layout.reserve(at.NODE_BYTES * (nodes + 1)),
    optionsAt: layout.reserve(at.OPTION_BYTES * (finish.length + 1)),
    movesAt: layout.reserve(at.MOVE_BYTES * to.length),
  };
  const displacedAt = layout.reserve(displaced.byteLength);
  const valuesAt = layout.reserve(at.STATE_BYTES * nodes * digits);
  const { kernel, memory } = (await Job.create(platform, layout.end)).ownThread();
  writeTables(duel, new DataView(memory.buffer), { ...tables, valuesAt });
  new Int32Array(memory.buffer, displacedAt).set(displaced);
  const changes = new Float64Array(memory.buffer, changesAt, 2);
  const budget = new Budget();
  return {
    values: new Float64Array(memory.buffer, valuesAt, VALUES_PER_STATE * nodes * digits),
    *sweep({ kind, payoff: endPays, tolerance: leadWithin }) {
      kernel.configureDuel({ digits, nodesAt: tables.nodesAt, displacedAt, valuesAt, endPays, leadWithin });
      changes.fill(0);
      for (let behind = digits - 1; behind >= 0; behind--) {
        kernel.sweepBehind({ kind, behind, changesAt });
        if (budget.spend(to.length)) yield 0;
      }
      return [changes[0], changes[1]];
    },
  };
}

function writeTables(
  duel: Duel,
  memory: DataView,
  {
    nodesAt,
    optionsAt,
    movesAt,
    valuesAt,
  }: Record<"nodesAt" | "optionsAt" | "movesAt" | "valuesAt", Address>,
): void {
  const { digits, firstOption, firstNode, starts, to, meetsOn } = duel;
  const write = (address: number, word: number) => memory.setInt32(address, word, true);
  for (let node = 0; node < firstOption.length; node++) {
    const entry = nodesAt + node * at.NODE_BYTES;
    write(entry + at.FIRST_OPTION, optionsAt + firstOption[node] * at.OPTION_BYTES);
    if (node <= digits) write(entry + at.FIRST_NODE, firstNode[node]);
    if (node >= digits) continue;
    write(entry + at.NODE_FIELD, duel.fields[node]);
    write(entry + at.NODE_MEETS_ON, meetsOn[node] < 0 ? NEVER_MET : meetsOn[node]);
    write(entry + at.NODE_WAITS, duel.waits[node]);
    write(entry + at.NODE_DISPLACED_ROW, duel.rowOf[node]);
  }
  for (let option = 0; option < starts.length; option++) {
    const entry = optionsAt + option * at.OPTION_BYTES;
    memory.setFloat64(entry + at.FINISH, duel.finish[option] ?? 0, true);
    write(entry + at.FIRST_MOVE, movesAt + starts[option] * at.MOVE_BYTES);
  }
  const writeTarget = (address: number, row: number) => {
    const passes = row < digits;
    const first = passes ? row : (row - digits) * digits;
    write(address + at.BASE, valuesAt + first * at.STATE_BYTES + (passes ? at.PAIR_BYTES : 0));
    write(address + at.STRIDE, (passes ? digits : 1) * at.STATE_BYTES);
  };
  for (let move = 0; move < to.length; move++) {
    const entry = movesAt + move * at.MOVE_BYTES;
    memory.setFloat64(entry + at.CHANCE, duel.chances[move], true);
    writeTarget(entry + at.TARGET, to[move]);
    writeTarget(entry + at.TARGET_IF_MET, duel.toIfMet[move]);
    write(entry + at.OTHERS_TO, duel.othersTo[move]);
    write(entry + at.MEETS_ON, meetsOn[to[move] < digits ? to[move] : to[move] - digits]);
  }
}
