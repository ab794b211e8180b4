import {
  abridged,
  checkRunOptions,
  endingOf,
  formatCount,
  hasDraws,
  LIMITS,
  LimitError,
  type RaceBoard,
  type RunOptions,
  requireRaceBoard,
  requireWhole,
  runInSlices,
} from "@korak/core-ts";

const LISTED_FIELDS = 10;

/**
 * The fields on which a lone player may come to stand, and from which provably no rolls lead to the goal.
 * On a long track with very irregular dice it throws a `LimitError`.
 */
export async function findDeadEnds(
  board: RaceBoard,
  options: Pick<RunOptions, "signal"> = {},
): Promise<number[]> {
  requireRaceBoard(board);
  checkRunOptions(options);
  const ending = endingOf(board);
  if (!ending.isQuickToAnalyse)
    throw new LimitError("this track is too long to search for dead ends with such irregular dice");
  return runInSlices(ending.deadEnds(), options);
}

function listFields(fields: readonly number[]): string {
  return `${fields.length > 1 ? "fields" : "field"} ${abridged(fields, LISTED_FIELDS).join(", ")}`;
}

/** Why some games of a board may never end, as far as its rules tell. */
export async function explainEndlessGames(board: RaceBoard, players = 1): Promise<string[]> {
  requireRaceBoard(board);
  requireWhole("the number of players", players, 1, LIMITS.players);
  const { steps } = board;
  const ending = endingOf(board, players);
  const { isAlone } = ending;
  const holding = ending.holds();
  const dead = (await runInSlices(ending.deadEnds())).filter((field) => !isAlone || !steps.waits[field]);
  const reasons: string[] = [];
  if (dead.length > 0) reasons.push(`no rolls lead to the goal from ${listFields(dead)}`);
  if (holding.length > 0 && isAlone)
    reasons.push(`a player alone is held for ever on ${listFields(holding)}; { players } adds company`);
  else if (holding.length >= players)
    reasons.push(`all players can be held at once, on ${listFields(holding)}`);
  if (!isAlone && !board.playersMeet) reasons.push("a turn can go on for ever, and then nobody else plays");
  if (!isAlone && board.occupied === "block" && dead.length > 0)
    reasons.push("a player who is stuck can block the others");
  if (reasons.length > 0) return reasons;
  const horizon = await runInSlices(ending.horizon());
  const cause = isAlone
    ? "for want of cards"
    : board.skills.length > 0
      ? "for want of cards, or by keeping each other back"
      : "by keeping each other back";
  if (horizon) return [`players can get stuck for good ${cause}, on ${listFields(horizon.fields)}`];
  const mayDrawOn = steps.hasLoops && hasDraws(steps);
  return mayDrawOn
    ? [
        `chance cards can form a loop, and a game is given up when one roll draws ${formatCount(LIMITS.drawsPerRoll)} of them`,
      ]
    : [];
}
