import { type Engine, type RunOptions, runInSlices, type StepTable, sumOf } from "@korak/core-ts";
import type { FinishingGames } from "../lengths/distribution.ts";
import { PlayOut } from "../lengths/play-out.ts";
import { outOfMemory } from "../limits.ts";
import { type GameOdds, oddsOfLengths } from "../odds.ts";
import { allowedCutChance, FIRST_HEIGHT, nextHeight, USUAL_CUT_CHANCE } from "../states/cut.ts";
import { MOST_SOLVED_STATES } from "../states/explore.ts";
import { DEFAULT_PRODUCT_STATES } from "./digits.ts";
import { WholeGames } from "./games.ts";
import { cutsIfApart, playerOf } from "./player.ts";
import { deadStates, fewestRolls, MOST_PLAYERS, reachedStates } from "./survey.ts";

const MOST_OPERATIONS = 2e11;
const MOST_ROLLS_AGAIN = 2 ** 16;
/** A turn is followed until the games that still roll again have less than this chance. */
const NEGLIGIBLE_TURN = 1e-17;

interface Question extends RunOptions {
  players: number;
  maxStates: number | undefined;
  /** With `false`, the odds of the turns stand in for those of the rolls. */
  countsRolls: boolean;
}

/**
 * The odds of players who meet, by carrying the chances of all their states forward. Returns nothing if those are
 * too many or the games too long. The listed states and their equations may then still do.
 */
export async function wholeGameOdds(
  engine: Engine,
  table: StepTable,
  question: Question,
): Promise<GameOdds | undefined> {
  const { players, maxStates = DEFAULT_PRODUCT_STATES, signal } = question;
  if (players < 2 || players > MOST_PLAYERS) return undefined;
  const mostStates = Math.min(maxStates, MOST_SOLVED_STATES);
  for (let height: number | undefined = FIRST_HEIGHT; height; ) {
    const player = await runInSlices(playerOf(table, players, height, mostStates), { signal });
    if (!player) return undefined;
    const likelyCuts = await runInSlices(cutsIfApart(player), { signal });
    const result =
      likelyCuts > USUAL_CUT_CHANCE
        ? { cuts: likelyCuts, allowed: USUAL_CUT_CHANCE }
        : await WholeGames.on(engine, player, question)
            .then((games) => attempt(games, question))
            .catch(outOfMemory);
    if (!result || "states" in result) return result;
    height = nextHeight(height, result.cuts, result.allowed);
  }
  return undefined;
}

/** Gives the odds, or tells that piles were cut too often, or gives nothing past the limits of work. */
async function attempt(
  games: WholeGames,
  { countsRolls, signal }: Question,
): Promise<GameOdds | { cuts: number; allowed: number } | undefined> {
  const { reached, count: states } = await reachedStates(games);
  const dead = await runInSlices(deadStates(games, reached), { signal });
  if (dead.includes(games.start)) return { states };
  const drop = (plane: Float64Array) => {
    for (let at = 0; at < dead.length; at++) plane[dead[at]] = 0;
    return plane;
  };
  let rollsAgain = 0;
  const isPastLimit = () => games.operations > MOST_OPERATIONS || rollsAgain > MOST_ROLLS_AGAIN;
  const sift = (again: Float64Array) => {
    rollsAgain++;
    if (!isPastLimit() && sumOf(drop(again)) > NEGLIGIBLE_TURN) return true;
    again.fill(0);
    return false;
  };
  const [byRoll, byTurn] = [() => games.roll(), () => games.turn(sift)];
  const turnsAreRolls = !games.rollsAgain && !games.misses.some(Boolean);
  const clocks = countsRolls && !turnsAreRolls ? [byRoll, byTurn] : [byTurn];
  const odds = [];
  for (const [nth, tick] of clocks.entries()) {
    games.restart();
    const playOut = new PlayOut({ apart: 1, together: games.player.players }, dead.length === 0);
    let played: FinishingGames | undefined;
    const cutsByBatch: number[] = [];
    for (; !played; played = playOut.endOfBatch(games.chances)) {
      if (playOut.isHopeless) return undefined;
      games.done = Math.max(games.done, (nth + playOut.done) / clocks.length);
      const cutsBefore = games.cuts;
      for (let move = 0; move < playOut.batch; move++) {
        playOut.head.push(await tick());
        drop(games.chances);
      }
      if (games.cuts >= 1) return { cuts: 1, allowed: USUAL_CUT_CHANCE };
      if (isPastLimit()) return undefined;
      cutsByBatch.push(games.cuts - cutsBefore);
    }
    const cuts = playOut.totalOf(cutsByBatch);
    const allowed = cuts > 0 ? allowedCutChance(played, 1) : 0;
    if (cuts > allowed) return { cuts, allowed };
    odds.push(oddsOfLengths(played, dead.length === 0));
  }
  const hasCycle = games.chances.some((chance) => chance > 0);
  const min = countsRolls ? await fewestRolls(games, dead) : 0;
  return { states, ending: { min, hasCycle, rolls: odds[0], turns: odds[odds.length - 1] } };
}
