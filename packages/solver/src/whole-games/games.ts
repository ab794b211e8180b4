import { dot, type Engine, Pauses, type ProductPlanes, type RunOptions } from "@korak/core-ts";
import type { Player } from "./player.ts";

/** Hears of the games in which the mover is about to roll again. It may drop some, and tells whether any are left. */
type Sift = (again: Float64Array) => boolean;

/** What a state costs beside its moves. */
const OPERATIONS_PER_STATE = 4;

/** The chance of every state of a whole game, carried forward by turns or by rolls. The engine makes the rolls. */
export class WholeGames {
  readonly player: Player;
  readonly size: number;
  readonly start: number;
  /** By digit and rest, 1 where the mover misses the turn. Undefined for a digit that always rolls. */
  readonly misses: (Uint8Array | undefined)[];
  readonly rollsAgain: boolean;
  chances: Float64Array;
  /** Since `restart`: the cuts of a pile that a game has on average, and the work done. */
  cuts = 0;
  operations = 0;
  /** The share of the work that is done, for whoever waits. */
  done = 0;
  private next: Float64Array;
  private again: Float64Array;
  private readonly planes: ProductPlanes;
  private readonly pauses: Pauses;

  private constructor(player: Player, planes: ProductPlanes, options: RunOptions) {
    const { digits, rests, start } = player;
    this.player = player;
    this.planes = planes;
    this.pauses = new Pauses(options);
    this.size = digits * rests;
    let state = 0;
    for (let seat = 0; seat < player.players; seat++) state = state * digits + start;
    this.start = state;
    this.misses = missedTurns(player);
    this.rollsAgain = player.to.some((to) => to >= digits);
    [this.chances, this.next, this.again] = planes.planes;
  }

  static async on(engine: Engine, player: Player, options: RunOptions): Promise<WholeGames> {
    return new WholeGames(player, await engine.preparePlanes(player, options), options);
  }

  restart(): void {
    this.chances.fill(0)[this.start] = 1;
    this.cuts = this.operations = 0;
  }

  /** Plays one turn, and returns the chance that it finishes the game. `sift` may miss rolls unless it `hearsAll`. */
  async turn(sift: Sift, { hearsAll = false } = {}): Promise<number> {
    this.passMissedTurns(this.chances);
    let finished = await this.rollAll(!hearsAll);
    while (this.rollsAgain) {
      // One who is held does not roll again.
      this.passMissedTurns(this.again);
      if (!sift(this.again)) break;
      [this.chances, this.again] = [this.again, this.chances];
      finished += await this.rollAll(!hearsAll);
    }
    [this.chances, this.next] = [this.next, this.chances];
    return finished;
  }

  /** The same for one roll. Games in which nobody will ever roll must have been dropped. */
  async roll(): Promise<number> {
    this.skipMissedTurns();
    const finished = await this.rollAll(false);
    const { next, again } = this;
    if (this.rollsAgain) {
      this.passMissedTurns(again);
      for (let state = 0; state < next.length; state++) next[state] += again[state];
      again.fill(0);
    }
    [this.chances, this.next] = [next, this.chances];
    return finished;
  }

  private async rollAll(mayPlayOn: boolean): Promise<number> {
    const { player, pauses } = this;
    const rolled = await this.planes.roll(this.chances, this.next, this.again, mayPlayOn);
    this.cuts += dot(rolled, player.cut);
    this.operations += OPERATIONS_PER_STATE * this.size + player.to.length * player.rests;
    if (pauses.isDue) await pauses.take(this.done);
    return dot(rolled, player.finish);
  }

  private passMissedTurns(from: Float64Array): void {
    const { next, misses } = this;
    const { digits, rests, afterMissing } = this.player;
    for (let digit = 0; digit < digits; digit++) {
      const missed = misses[digit];
      if (!missed) continue;
      for (let rest = 0, state = digit * rests; rest < rests; rest++, state++) {
        if (from[state] === 0 || !missed[rest]) continue;
        next[rest * digits + afterMissing[digit]] += from[state];
        from[state] = 0;
      }
    }
  }

  /** Moves every chance on to the first state in which someone rolls. */
  private skipMissedTurns(): void {
    const { chances, misses } = this;
    const { digits, rests, afterMissing } = this.player;
    for (let digit = 0; digit < digits; digit++) {
      const missed = misses[digit];
      if (!missed) continue;
      for (let first = 0, from = digit * rests; first < rests; first++, from++) {
        if (chances[from] === 0 || !missed[first]) continue;
        let mover = digit;
        let rest = first;
        do {
          const state = rest * digits + afterMissing[mover];
          mover = (state / rests) | 0;
          rest = state - mover * rests;
        } while (misses[mover]?.[rest]);
        chances[mover * rests + rest] += chances[from];
        chances[from] = 0;
      }
    }
  }
}

function missedTurns({ digits, rests, fields, waits, afterMissing }: Player): (Uint8Array | undefined)[] {
  const always = new Uint8Array(rests).fill(1);
  const aloneOn = (field: number) =>
    always.map((_, rest) => {
      for (let weight = 1; weight < rests; weight *= digits)
        if (fields[Math.floor(rest / weight) % digits] === field) return 0;
      return 1;
    });
  return Array.from(fields, (field, digit) =>
    afterMissing[digit] !== digit ? always : waits[digit] ? aloneOn(field) : undefined,
  );
}
