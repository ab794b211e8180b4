import { countOf, listCards } from "@korak/library/browser";
import type { ResultOf } from "../jobs/task-worker.ts";
import { Card, Swatch } from "../ui/display.tsx";

type Props = { game: ResultOf<"playRace"> };

export function LatestTurn({ game: { told, endless, seats, next, winner, choice, hasCards } }: Props) {
  if (choice) {
    const hand = hasCards && ` with ${listCards(choice.cards) || "no cards"}`;
    return (
      <p class="turn" role="status">
        <Swatch seat={next} /> Player {next + 1} rolls {choice.roll} and comes to {choice.field}
        {choice.label && ` (${choice.label})`}
        {hand}. <b>Pick one:</b>
      </p>
    );
  }
  return (
    <p class="turn" role="status">
      {told.at(-1) ?? "Nobody has rolled yet."}{" "}
      {endless ? (
        <b>{endless}</b>
      ) : (
        seats.length > 1 && (
          <b class="place">
            <Swatch seat={winner ?? next} /> Player {(winner ?? next) + 1}{" "}
            {winner === null ? "to roll" : "has won"}
          </b>
        )
      )}
    </p>
  );
}

export function TurnsSoFar({ game: { told } }: Props) {
  return (
    <Card title="Turns so far">
      <ol class="turns">{told.map((turn, at) => <li key={at}>{turn}</li>).reverse()}</ol>
    </Card>
  );
}

/** Every player's field and hand. */
export function Hands({ game: { seats, hasCards, next, winner } }: Props) {
  return (
    <ol class="hands">
      {seats.map(({ field, cards, turnsToMiss, isHeld }, seat) => (
        <li key={seat} aria-current={seat === (winner ?? next)}>
          <p>
            <Swatch seat={seat} /> <b>Player {seat + 1}</b>{" "}
            <span class="place">{seat === winner ? "wins!" : `on field ${field}`}</span>
          </p>
          <p class="cards">
            {Object.entries(cards).map(([skill, count]) => (
              <span key={skill}>{listCards({ [skill]: count })}</span>
            ))}
            {hasCards && Object.keys(cards).length === 0 && <i>no cards</i>}
            {turnsToMiss > 0 && <b>misses {countOf(turnsToMiss, "turn")}</b>}
            {isHeld && <b>held until someone comes</b>}
          </p>
        </li>
      ))}
    </ol>
  );
}
