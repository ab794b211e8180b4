import type { Landing } from "@korak/core-ts";
import type { ResultOf } from "../jobs/task-worker.ts";
import type { Finished } from "../jobs/use-job.ts";
import { Swatch } from "../ui/display.tsx";

/** What every way of looking at a race board is given. */
export interface ModeProps {
  opened: Finished<"openRace">;
  width: number;
}

type Game = ResultOf<"playRace">;

const TOLD_LANDINGS = 4;

function nameCards([skill, count]: [string, number]): string {
  return count > 1 ? `${skill} ×${count}` : skill;
}

function tellLanding({ field, gained, needed, passed }: Landing): string {
  const [gains, needs] = [gained, needed].map((cards) => Object.entries(cards).map(nameCards).join(" + "));
  const events = [gains && `takes ${gains}`, needs && `${passed ? "spends" : "needs"} ${needs}`];
  return [field, ...events.filter(Boolean)].join(", ") + (passed ? "" : " → back to the start");
}

function tellTurn({ player, roll, from, landings }: NonNullable<Game["last"]>): string {
  const stops = landings.map(tellLanding);
  if (stops.length > TOLD_LANDINGS) stops.splice(1, stops.length - 2, "…");
  const way = stops.length > 0 ? [from, ...stops].join(" → ") : `stays on ${from}`;
  return `Player ${player + 1} rolls ${roll}: ${way}.`;
}

/** Every player's field and hand, and the latest turn. */
export function Table({ game: { players, next, winner, last } }: { game: Game }) {
  return (
    <>
      <ol class="hands">
        {players.map(({ field, cards }, seat) => (
          <li key={seat} aria-current={seat === (winner ?? next)}>
            <p>
              <Swatch seat={seat} /> <b>Player {seat + 1}</b>{" "}
              <span class="place">{seat === winner ? "wins!" : `on field ${field}`}</span>
            </p>
            <p class="cards">
              {cards.map((card) => (
                <span key={card[0]}>{nameCards(card)}</span>
              ))}
              {cards.length === 0 && <i>no cards</i>}
            </p>
          </li>
        ))}
      </ol>
      <p role="status">{last ? `Turn ${last.number}. ${tellTurn(last)}` : "Nobody has rolled yet."}</p>
    </>
  );
}
