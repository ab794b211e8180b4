import { formatCount } from "@korak/core-ts";

/**
 * Whose visits were counted, to follow "per game of". `players` is a simulation's `visitPlayers`, or undefined
 * for whole games of an unknown number of players.
 */
export function whoseVisits(players: number | undefined): string {
  if (players === 1) return "one player alone";
  return `all ${players === undefined ? "" : `${formatCount(players)} `}players together`;
}
