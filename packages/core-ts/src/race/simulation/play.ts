import { between, type Work } from "../../work.ts";
import type { RaceBoard } from "../board.ts";
import { DiceRoller } from "../dice-roller.ts";
import type { Deck } from "../effects.ts";
import { isHeld, missesTurn, type PlayerState, playRoll, type RollContext } from "../rules.ts";
import { mostWorkPerRoll } from "../steps/bounds.ts";
import { type GameBatch, type GameRun, type GameTally, LengthCounter, tallyFrom } from "./tally.ts";

/** Counted in fields that may act, since one roll can follow a long chain of arrows. */
const LANDINGS_PER_SLICE = 1 << 22;

export function* playRuns(runs: readonly GameRun[]): Work<GameTally[]> {
  const tallies: GameTally[] = [];
  for (const [at, { board, batch }] of runs.entries())
    tallies.push(yield* between(at / runs.length, (at + 1) / runs.length, playGames(board, batch)));
  return tallies;
}

/** The reference simulation: one game after another, one roll after another. */
export function* playGames(board: RaceBoard, batch: GameBatch): Work<GameTally> {
  const games = new Games(board, batch);
  const workPerRoll = mostWorkPerRoll(board.steps) + batch.players;
  while (games.played < batch.games) {
    games.playSlice(Math.ceil(LANDINGS_PER_SLICE / workPerRoll));
    yield games.played / batch.games;
  }
  const { byRolls, byTurns, meetingTotal, visits } = games;
  return { ...tallyFrom(batch, batch.games, byRolls, byTurns, meetingTotal), ...(visits && { visits }) };
}

class Games implements RollContext {
  played = 0;
  meetingTotal = 0;
  readonly byRolls = new LengthCounter();
  readonly byTurns = new LengthCounter();
  readonly visits: GameTally["visits"];
  readonly players: PlayerState[];
  readonly observe: RollContext["observe"];
  private readonly board: RaceBoard;
  private readonly batch: GameBatch;
  private readonly roller: DiceRoller;
  /** By field. */
  private readonly stops: Uint8Array;
  private readonly endlessTurns: Uint8Array;
  private rolls = 0;
  private turns = 0;
  private meetings = 0;
  private seat = 0;
  private rollsAgain = false;
  /** The rolls, missed turns and draws that are left in this slice. */
  private budget = 0;

  constructor(board: RaceBoard, batch: GameBatch) {
    const zeros = () => new Array<number>(board.size).fill(0);
    const visits = batch.visits ? { landings: zeros(), failedChecks: zeros() } : undefined;
    this.board = board;
    this.batch = batch;
    this.roller = new DiceRoller(board.dice, batch.seed);
    this.players = Array.from({ length: batch.players }, () => ({
      field: 0,
      hand: new Float64Array(board.skills.length),
      turnsToMiss: 0,
    }));
    this.stops = flagsOf(batch.stopFields, board.size);
    this.endlessTurns = flagsOf(batch.endlessTurnFields, board.size);
    this.visits = visits;
    this.observe =
      visits &&
      ((event) => {
        if (event.kind === "lands") visits.landings[event.field]++;
        if (event.kind === "acts" && !event.passed) visits.failedChecks[event.field]++;
      });
    this.startGame();
  }

  draw(deck: Deck): number {
    this.budget--;
    return this.roller.draw(deck);
  }

  onMeeting(): void {
    this.meetings++;
  }

  playSlice(budget: number): void {
    for (this.budget = budget; this.budget > 0; this.budget--) {
      if (this.playOn()) continue;
      if (++this.played === this.batch.games) return;
      this.startGame();
    }
  }

  private startGame(): void {
    this.roller.startGame(this.batch.firstGame + this.played);
    for (const player of this.players) {
      player.field = this.board.start;
      player.hand.fill(0);
      player.turnsToMiss = 0;
    }
    this.rolls = this.turns = this.meetings = this.seat = 0;
    this.rollsAgain = false;
  }

  /** Plays one roll or misses one turn, and tells whether the game goes on. */
  private playOn(): boolean {
    const { board, players } = this;
    const player = players[this.seat];
    if (!this.rollsAgain) this.turns++;
    if (!this.rollsAgain && missesTurn(board, player, players)) {
      // In whole games a missed turn uses up a roll of the dice, which lets the kernels play many games in step.
      if (players.length > 1) this.roller.roll();
      if (this.allAreStuck()) return false;
    } else {
      if (this.endlessTurns[player.field]) return false;
      const end = playRoll(board, player, this.roller.roll(), this);
      this.rolls++;
      if (player.field === board.last) return this.recordWin();
      if (end === "endless" || this.rolls === this.batch.maxRolls) return false;
      if (this.stops[player.field] && this.allAreStuck()) return false;
      this.rollsAgain = end === "again";
    }
    if (!this.rollsAgain) this.seat = this.seat + 1 === players.length ? 0 : this.seat + 1;
    return true;
  }

  private recordWin(): false {
    this.byRolls.add(this.rolls);
    this.meetingTotal += this.meetings;
    if (this.batch.countsTurns) this.byTurns.add(this.turns);
    return false;
  }

  private allAreStuck(): boolean {
    return this.players.every(
      (player) => this.stops[player.field] || isHeld(this.board, player, this.players),
    );
  }
}

function flagsOf(fields: readonly number[] | undefined, size: number): Uint8Array {
  const flags = new Uint8Array(size);
  for (const field of fields ?? []) flags[field] = 1;
  return flags;
}
