import { between, type Work } from "../../work.ts";
import type { RaceBoard } from "../board.ts";
import { DiceRoller } from "../dice-roller.ts";
import { isHeld, missesTurn, type Piece, playRoll, type RollEvent, type Setting } from "../rules.ts";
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
  const { seed, firstGame, games, maxRolls, players } = batch;
  const zeros = () => new Array<number>(board.size).fill(0);
  const visits = batch.visits ? { landings: zeros(), failedChecks: zeros() } : undefined;
  const observe =
    visits &&
    ((event: RollEvent) => {
      if (event.kind === "lands") visits.landings[event.field]++;
      if (event.kind === "acts" && !event.passed) visits.failedChecks[event.field]++;
    });
  const [byRolls, byTurns] = [new LengthCounter(), new LengthCounter()];
  const roller = new DiceRoller(board.dice, seed);
  const pieces = Array.from(
    { length: players },
    (): Piece => ({ field: 0, hand: new Float64Array(board.skills.length), turnsToMiss: 0 }),
  );
  const stopsGame = new Uint8Array(board.size);
  for (const field of batch.stopFields ?? []) stopsGame[field] = 1;
  const jams = new Set(batch.jamFields);
  const isStuck = (piece: Piece) => stopsGame[piece.field] === 1 || isHeld(board, piece, pieces);
  let [played, rolls, turns, seat, budget] = [0, 0, 0, 0, 0];
  let rollsAgain = false;
  const draw: Setting["draw"] = (deck) => {
    budget--;
    return roller.draw(deck);
  };
  const setting = { pieces, observe, draw };

  function startGame(): void {
    roller.startGame(firstGame + played);
    for (const piece of pieces) {
      piece.field = board.start;
      piece.hand.fill(0);
      piece.turnsToMiss = 0;
    }
    rolls = turns = seat = 0;
    rollsAgain = false;
  }

  /** Plays one roll or misses one turn, and tells whether the game goes on. */
  function playOn(): boolean {
    const piece = pieces[seat];
    if (!rollsAgain) turns++;
    if (!rollsAgain && missesTurn(board, piece, pieces)) {
      // In whole games a missed turn passes over a roll, which lets the kernels play many games in step.
      if (players > 1) roller.roll();
    } else {
      if (jams.size > 0 && jams.has(piece.field)) return false;
      const end = playRoll(board, piece, roller.roll(), setting);
      rolls++;
      if (piece.field === board.last) {
        byRolls.add(rolls);
        if (batch.countsTurns) byTurns.add(turns);
      }
      if (piece.field === board.last || end === "endless" || rolls === maxRolls) return false;
      rollsAgain = end === "again";
    }
    if (!rollsAgain) seat = seat + 1 === players ? 0 : seat + 1;
    return !(isStuck(piece) && pieces.every(isStuck));
  }

  function playSlice(): void {
    for (; budget > 0 && played < games; budget--) {
      if (playOn()) continue;
      played++;
      startGame();
    }
  }

  startGame();
  while (played < games) {
    budget = Math.ceil(LANDINGS_PER_SLICE / (mostWorkPerRoll(board.steps) + players));
    playSlice();
    yield played / games;
  }
  return { ...tallyFrom(batch, games, byRolls, byTurns), ...(visits && { visits }) };
}
