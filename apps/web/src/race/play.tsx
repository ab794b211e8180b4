import { rollerOf, seedOrRandom } from "@korak/library/browser";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useQuery } from "../jobs/use-query.ts";
import { Button } from "../ui/controls.tsx";
import { ProblemNote } from "../ui/display.tsx";
import { stemOf } from "../ui/download.ts";
import { useAutoplay } from "../ui/hooks.ts";
import { Hands, LatestTurn, TurnsSoFar } from "./game-status.tsx";
import type { ModeProps } from "./settings.ts";
import { Track } from "./track.tsx";

const MOST_ROLL_BUTTONS = 20;
const ROLL_MS = 200;

/** An edit replays the same rolls on the edited board. */
export function Play({ model, opened: { worker, result }, shownId, width }: ModeProps) {
  const { players } = model.settings;
  const [rolls, setRolls] = useState<number[]>([]);
  const [cards, setCards] = useState(() => seedOrRandom(undefined));
  const dice = useMemo(() => rollerOf(result.dice), [result]);
  const { result: game, problem } = useQuery(worker, "playRace", {
    players,
    rolls,
    cards,
    trail: false,
    width,
  });
  const isOver = game !== undefined && (game.winner !== null || game.isStuck);
  const isEndless = Boolean(game?.endless);
  const play = (roll: number) => setRolls((old) => [...old, roll]);
  const rollDice = () => play(dice.roll());
  const [playing, setPlaying] = useAutoplay(rollDice, ROLL_MS, isOver || isEndless);

  function restart() {
    setRolls([]);
    setCards(seedOrRandom(undefined));
    setPlaying(false);
  }
  useEffect(restart, [shownId, players, JSON.stringify(result.dice)]);

  return (
    <>
      <section class="card game" aria-label="Game">
        <div class="row spread">
          <div class="row">
            <Button primary disabled={isOver} onClick={rollDice}>
              Roll
            </Button>
            <Button disabled={isOver || isEndless} onClick={() => setPlaying(!playing)}>
              {playing ? "Pause" : "Auto"}
            </Button>
            <Button
              disabled={rolls.length === 0}
              onClick={() => setRolls(rolls.slice(0, isOver ? game.told.length - 1 : -1))}
            >
              Undo
            </Button>
            <Button disabled={rolls.length === 0} onClick={restart}>
              Restart
            </Button>
          </div>
          {dice.rolls.length <= MOST_ROLL_BUTTONS && (
            <div class="row dice">
              <span class="hint">Choose</span>
              {dice.rolls.map((roll) => (
                <Button key={roll} label={`Play ${roll}`} disabled={isOver} onClick={() => play(roll)}>
                  {roll}
                </Button>
              ))}
            </div>
          )}
        </div>
        {game && <LatestTurn game={game} />}
        <ProblemNote problem={problem} />
      </section>
      {game && <Hands game={game} />}
      <Track svg={game?.picture} name={stemOf(result.name)} field={game?.seats[game.mover].field} />
      {game && game.told.length > 0 && <TurnsSoFar game={game} />}
    </>
  );
}
