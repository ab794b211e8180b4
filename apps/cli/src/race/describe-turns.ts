import {
  type Cards,
  type Landing,
  printable,
  type RaceBoard,
  type RaceGame,
  RacePlayer,
  type ShortestGame,
  type Turn,
} from "@korak/core-ts";
import { abridged, columns, counted, paragraphs } from "../terminal/text.ts";
import type { NamedBoard } from "./board.ts";

const LISTED_PLAYERS = 20;
const TOLD_TURNS = 500;
const TOLD_LANDINGS = 8;

function listCards(cards: Cards): string {
  return Object.entries(cards)
    .map(([skill, count]) => `${count > 1 ? `${count}× ` : ""}${printable(skill)}`)
    .join(", ");
}

function tellLanding({ field, gained, needed, passed }: Landing, order: number): string[] {
  const [gains, needs] = [listCards(gained), listCards(needed)];
  return [
    order > 0 ? `arrow to ${field}` : "",
    gains && `gains ${gains}`,
    needs && (passed ? `spends ${needs}` : `fails the check for ${needs} on ${field}: back to the start`),
  ];
}

function tellTurn(board: RaceBoard, { roll, from, to, landings }: Turn): string[] {
  const events = landings.slice(0, TOLD_LANDINGS).flatMap(tellLanding);
  const first = landings[0]?.field;
  if (from === board.last) events.push("has already finished");
  else if (first === undefined) events.push("past the goal: stays");
  else if (first < from + roll && first !== board.last) events.unshift(`bounces back to ${first}`);
  else if (landings.length > 1) events.unshift(`lands on ${first}`);
  if (landings.length > TOLD_LANDINGS)
    events.push(`${counted(landings.length - TOLD_LANDINGS, "more arrow")}`);
  if (to === board.last && from !== to) events.push("finishes");
  return [`rolls ${roll}`, `${from} → ${to}`, events.filter(Boolean).join("; ")];
}

export function describeGame(
  { board, title }: NamedBoard,
  { players, winner }: RaceGame,
  turns: Turn[],
): string {
  const who = (turn: number) => (players.length > 1 ? `player ${turn % players.length}` : `${turn + 1}.`);
  const standings = abridged(players, LISTED_PLAYERS, ({ field, cards }, player) => [
    `player ${player}`,
    `on field ${field}`,
    listCards(cards) ? `holds ${listCards(cards)}` : "no cards",
  ]);
  return paragraphs(
    `${printable(title)}: ${counted(turns.length, "roll")}`,
    columns(abridged(turns, TOLD_TURNS, (turn, at) => [who(at), ...tellTurn(board, turn)])),
    columns(standings),
    winner === null ? "Nobody has finished." : `Player ${winner} wins.`,
  );
}

export function describeShortest({ board, title }: NamedBoard, result: ShortestGame): string {
  if (result.status === "unreachable")
    return `${printable(title)} cannot be won: no rolls reach field ${board.last}.`;
  if (result.status === "limit") {
    return `${printable(title)}: no game was found within the limit, and none is shorter than ${counted(result.atLeast, "roll")}.`;
  }
  const player = new RacePlayer(board);
  const { rolls } = result;
  return paragraphs(
    `${printable(title)}: the shortest game takes ${counted(rolls.length, "roll")}, ${rolls.join(" ")}`,
    columns(abridged(rolls, TOLD_TURNS, (roll, at) => [`${at + 1}.`, ...tellTurn(board, player.play(roll))])),
  );
}
