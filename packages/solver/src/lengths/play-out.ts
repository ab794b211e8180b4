import { Budget, LEAST_CARRIED, type MarkovChain, StateDistribution, sumOf, type Work } from "@korak/core-ts";
import { cappedChance, type FinishingGames, NEGLIGIBLE_SHARE } from "./distribution.ts";
import { History, nextOf } from "./recurrence.ts";
import type { Seating } from "./rounds.ts";

/** It is given up after this many moves, or if games finish less often than this. */
const MOST_MOVES = 2 ** 13;
const LEAST_FINISHED = 1e-9;
const BATCH = 12;
/** The error that extrapolating may bring, against the games that finish. */
const MISFIT = 1e-12;

/**
 * Tells when chances that are carried forward, batch by batch, have come to their end or can be extrapolated to it.
 * That needs no equations. If every game ends, it goes on only until one of the players `apart` has surely finished.
 */
export class PlayOut {
  /** The chance of finishing with each move so far. Whoever makes the moves adds to it. */
  readonly head: number[];
  readonly batch: number;
  readonly alwaysEnds: boolean;
  isHopeless = false;
  private readonly history = new History();
  private readonly apart: number;
  /** After each batch, the chance that a game goes on. */
  private readonly playing: number[] = [];
  private mixture: number[] | undefined;
  private finished = 0;

  constructor({ apart, together }: Seating, alwaysEnds: boolean, head: number[] = []) {
    this.head = head;
    this.batch = together * Math.ceil(BATCH / together);
    this.apart = alwaysEnds ? apart : 1;
    this.alwaysEnds = alwaysEnds;
  }

  get done(): number {
    return Math.min(Math.log(this.playing.at(-1) ?? 1) / Math.log(NEGLIGIBLE_SHARE), 1);
  }

  /** Returns the lengths once they are known. */
  endOfBatch(chances: Float64Array): FinishingGames | undefined {
    const { head, batch, playing } = this;
    this.finished += sumOf(head.slice(-batch));
    const isCommon = this.finished > LEAST_FINISHED;
    const { total, mixture } = this.history.add(chances, MISFIT * this.finished);
    playing.push(total);
    if (isCommon && mixture) this.extrapolate(mixture);
    if (isCommon && this.isOver())
      return { lengths: { head }, finishProbability: cappedChance(this, this.finished) };
    this.isHopeless = this.isOver() || head.length >= MOST_MOVES;
    return undefined;
  }

  /** The total of something that was counted in each batch, with the batches that were extrapolated. */
  totalOf(counts: readonly number[]): number {
    const all = [...counts];
    while (this.mixture && all.length < this.playing.length) all.push(nextOf(all, this.mixture));
    return all.reduce((sum, count) => sum + Math.abs(count), 0);
  }

  private isOver(share = NEGLIGIBLE_SHARE): boolean {
    return Math.max(this.playing[this.playing.length - 1], 0) ** this.apart <= share * this.finished;
  }

  private extrapolate(mixture: number[]): void {
    const { head, batch, playing } = this;
    this.mixture = mixture;
    // Going further costs next to nothing here, and gives the spread its last digits.
    while (!this.isOver(Number.EPSILON)) {
      for (let move = 0; move < batch; move++) head.push(nextOf(head, mixture, batch));
      playing.push(nextOf(playing, mixture));
      this.finished += sumOf(head.slice(-batch));
    }
    for (let move = 0; move < head.length; move++) head[move] = Math.max(head[move], 0);
  }
}

const MOST_OPERATIONS = 6e10;

/** Plays a chain out. Returns nothing if that takes too long. */
export function* playedOut(chain: MarkovChain, seating: Seating): Work<FinishingGames | undefined> {
  const games = new StateDistribution(chain, LEAST_CARRIED);
  const playOut = new PlayOut(seating, chain.alwaysEnds, games.finished);
  const budget = new Budget(MOST_OPERATIONS);
  while (!playOut.isHopeless && !budget.exhausted) {
    for (let move = 0; move < playOut.batch; move++) if (budget.spend(games.advance())) yield playOut.done;
    const played = playOut.endOfBatch(games.chances);
    if (played) return played;
  }
  return undefined;
}
