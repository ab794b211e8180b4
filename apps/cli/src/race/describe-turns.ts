import type { RaceBoard, ShortestGame, Turn } from "@korak/library";
import { countOf, listCards, playRolls, tellTurn } from "@korak/library";
import { abridged, columns, paragraphs } from "../terminal/text.ts";
import { heading, type NamedBoard } from "./board.ts";

const LISTED_PLAYERS = 20;
const TOLD_TURNS = 500;

function turnRow(label: string, board: RaceBoard, turn: Turn): string[] {
  const { move, events } = tellTurn(board, turn);
  return [label, `rolls ${turn.roll}`, move, events];
}

export function describeGame(
  named: NamedBoard,
  { fields, cards, winner, turns, next, stuck, turnsToMiss }: ReturnType<typeof playRolls>,
): string {
  const story = abridged(turns, TOLD_TURNS, (turn, at) =>
    turnRow(fields.length > 1 ? `player ${turn.player + 1}` : `${at + 1}.`, named.board, turn),
  );
  const standings = abridged(fields, LISTED_PLAYERS, (field, player) => [
    `player ${player + 1}`,
    `on field ${field}`,
    listCards(cards[player]) ? `holds ${listCards(cards[player])}` : "no cards",
    turnsToMiss[player] > 0 ? `has ${countOf(turnsToMiss[player], "turn")} to miss` : "",
  ]);
  const whoseRoll = fields.length > 1 ? ` Player ${next + 1} rolls next.` : "";
  const outlook = stuck ? " Every player is held, so the game never ends." : whoseRoll;
  return paragraphs(
    heading(named, `: ${countOf(turns.length, "roll")}`),
    columns(story),
    columns(standings),
    winner === null ? `Nobody has finished.${outlook}` : `Player ${winner + 1} wins.`,
  );
}

export function describeShortest(named: NamedBoard, result: ShortestGame): string {
  const { board } = named;
  if (result.status === "unreachable")
    return heading(named, ` cannot be won: no rolls reach field ${board.last}.`);
  if (result.status === "limit") {
    return heading(
      named,
      `: no game was found within the limit, and none is shorter than ${countOf(result.atLeast, "roll")}.`,
    );
  }
  const { rolls, draws = [] } = result;
  const { turns } = playRolls(board, rolls, 1, draws);
  const luck =
    draws.length > 0 ? `, with the draws${board.hasChoices ? " and picks" : ""} ${draws.join(" ")}` : "";
  return paragraphs(
    heading(named, `: the shortest game takes ${countOf(rolls.length, "roll")}, ${rolls.join(" ")}${luck}`),
    columns(abridged(turns, TOLD_TURNS, (turn, at) => turnRow(`${at + 1}.`, board, turn))),
  );
}
