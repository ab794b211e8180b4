import { nameCards } from "@korak/library/apps";
import type { ResultOf } from "../jobs/task-worker.ts";
import { Swatch } from "../ui/display.tsx";

type Game = ResultOf<"playRace">;

function tellLatest({ number, player, roll, move, events }: NonNullable<Game["last"]>): string {
  return `Turn ${number}. Player ${player + 1} rolls ${roll}: ${move}${events && `, ${events}`}.`;
}

export function LatestTurn({ game: { last } }: { game: Game }) {
  return (
    <p class="turn" role="status">
      {last ? tellLatest(last) : "Nobody has rolled yet."}
    </p>
  );
}

/** Every player's field and hand. */
export function Hands({ game: { fields, cards, next, winner } }: { game: Game }) {
  return (
    <ol class="hands">
      {fields.map((field, seat) => (
        <li key={seat} aria-current={seat === (winner ?? next)}>
          <p>
            <Swatch seat={seat} /> <b>Player {seat + 1}</b>{" "}
            <span class="place">{seat === winner ? "wins!" : `on field ${field}`}</span>
          </p>
          <p class="cards">
            {Object.entries(cards[seat]).map(([skill, count]) => (
              <span key={skill}>{nameCards(skill, count)}</span>
            ))}
            {Object.keys(cards[seat]).length === 0 && <i>no cards</i>}
          </p>
        </li>
      ))}
    </ol>
  );
}
