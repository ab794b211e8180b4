import type { Chain } from "./chain.ts";

/** Where a player may be, roll after roll. */
export class Walk {
  /** Each state's chance. All but those from `low` to `high` are 0. */
  mass: Float64Array;
  low: number;
  high: number;
  /** The chance of finishing with roll 1, 2, … */
  readonly chances: number[] = [];
  /** The chance that the latest roll finished the game or made it endless. */
  ended = 0;
  private spare: Float64Array;
  private readonly chain: Chain;
  private readonly negligible: number;

  /** A state's chance is dropped once it falls below `negligible`, which keeps the range narrow. */
  constructor(chain: Chain, negligible: number) {
    this.chain = chain;
    this.negligible = negligible;
    this.mass = new Float64Array(chain.size);
    this.spare = new Float64Array(chain.size);
    this.low = this.high = chain.size - 1;
    this.mass[this.low] = 1;
  }

  /** Returns the number of operations that it took. */
  step(): number {
    const { mass, spare: next, negligible, low, high } = this;
    const { finish, lose, size } = this.chain;
    const { starts, columns, values } = this.chain.moves;
    let finished = 0;
    let lost = 0;
    let lowest = size;
    let highest = -1;
    let operations = 16 + high - low;
    for (let state = low; state <= high; state++) {
      const chance = mass[state];
      mass[state] = 0;
      if (chance < negligible) continue;
      finished += chance * finish[state];
      lost += chance * lose[state];
      const end = starts[state + 1];
      for (let at = starts[state]; at < end; at++) {
        const target = columns[at];
        next[target] += chance * values[at];
        if (target < lowest) lowest = target;
        if (target > highest) highest = target;
      }
      operations += end - starts[state];
    }
    this.mass = next;
    this.spare = mass;
    this.low = lowest;
    this.high = highest;
    this.ended = finished + lost;
    this.chances.push(finished);
    return operations;
  }

  /** The sum over the states of their chance times their weight. */
  weigh(weights?: Float64Array): number {
    let sum = 0;
    for (let state = this.low; state <= this.high; state++)
      sum += this.mass[state] * (weights ? weights[state] : 1);
    return sum;
  }
}
