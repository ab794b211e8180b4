import { countOf, nameCards } from "@korak/library/apps";
import type { ResultOf } from "../jobs/task-worker.ts";
import { Swatch } from "../ui/display.tsx";

type Game = ResultOf<"playRace">;

function tellLatest({ round, player, roll, move, events }: NonNullable<Game["last"]>): string {
  return `Round ${round}. Player ${player + 1} rolls ${roll}: ${move}${events && `, ${events}`}.`;
}

export function LatestTurn({ game: { last, isStuck } }: { game: Game }) {
  return (
    <p class="turn" role="status">
      {last ? tellLatest(last) : "Nobody has rolled yet."}
      {isStuck && <b> Every player is held, so this game never ends.</b>}
    </p>
  );
}

/** Every player's field and hand. */
export function Hands({ game: { seats, hasCards, next, winner } }: { game: Game }) {
  return (
    <ol class="hands">
      {seats.map(({ field, cards, turnsToMiss }, seat) => (
        <li key={seat} aria-current={seat === (winner ?? next)}>
          <p>
            <Swatch seat={seat} /> <b>Player {seat + 1}</b>{" "}
            <span class="place">{seat === winner ? "wins!" : `on field ${field}`}</span>
          </p>
          <p class="cards">
            {Object.entries(cards).map(([skill, count]) => (
              <span key={skill}>{nameCards(skill, count)}</span>
            ))}
            {hasCards && Object.keys(cards).length === 0 && <i>no cards</i>}
            {turnsToMiss > 0 && <b>misses {countOf(turnsToMiss, "turn")}</b>}
          </p>
        </li>
      ))}
    </ol>
  );
}
