import { rollerOf, seedOrRandom } from "@korak/library/browser";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useQuery } from "../jobs/use-query.ts";
import { Button } from "../ui/controls.tsx";
import { ProblemNote } from "../ui/display.tsx";
import { stemOf } from "../ui/download.ts";
import { useAutoplay } from "../ui/hooks.ts";
import { Hands, LatestTurn, TurnsSoFar } from "./game-status.tsx";
import { Picks } from "./picks.tsx";
import type { ModeProps } from "./settings.ts";
import { Track } from "./track.tsx";

const MOST_ROLL_BUTTONS = 20;
const ROLL_MS = 200;

/** The rolls so far, and by a roll's place the options that were picked in it. */
interface Moves {
  rolls: number[];
  picks: number[][];
}

const NO_MOVES: Moves = { rolls: [], picks: [] };

/** An edit replays the same rolls on the edited board. */
export function Play({ model, opened: { worker, input, result }, shownId, width }: ModeProps) {
  const { players } = model.settings;
  const [{ rolls, picks }, setMoves] = useState(NO_MOVES);
  const [cards, setCards] = useState(() => seedOrRandom(undefined));
  const dice = useMemo(() => rollerOf(result.dice), [result]);
  const diceToPick = useMemo(() => result.diceToPick.map((it) => rollerOf(it.definition)), [result]);
  const { result: game, problem } = useQuery(worker, "playRace", {
    players,
    rolls,
    picks,
    cards,
    trail: false,
    width,
  });
  const isOver = game !== undefined && (game.winner !== null || game.isStuck);
  const isEndless = Boolean(game?.endless);
  const choice = game?.choice;
  const play = (roll: number) => setMoves((old) => ({ ...old, rolls: [...old.rolls, roll] }));

  function pick(option: number) {
    if (!choice) return play(diceToPick[option].roll());
    const made = [...choice.picks, option + 1];
    setMoves((old) => ({ ...old, picks: Object.assign([...old.picks], { [game.told.length]: made }) }));
  }
  const moveAtRandom = () =>
    choice ? pick(Math.floor(Math.random() * choice.options.length)) : play(dice.roll());
  const [playing, setPlaying] = useAutoplay(moveAtRandom, ROLL_MS, isOver || isEndless);

  /** After an edit, or quick clicks, there may be rolls that were never played. They go too. */
  function undo() {
    const kept = choice ? game.told.length : (isOver ? game.told.length : rolls.length) - 1;
    setMoves({ rolls: rolls.slice(0, kept), picks: picks.slice(0, kept) });
  }

  function restart() {
    setMoves(NO_MOVES);
    setCards(seedOrRandom(undefined));
    setPlaying(false);
  }
  useEffect(restart, [shownId, players, JSON.stringify(result.dice)]);

  const cannotRoll = isOver || choice !== undefined;
  const options = choice?.options ?? result.diceToPick.map(({ name }) => ({ name: `Roll ${name}` }));
  return (
    <>
      <section class="card game" aria-label="Game">
        <div class="row spread">
          <div class="row">
            {diceToPick.length === 0 && (
              <Button primary disabled={cannotRoll} onClick={() => play(dice.roll())}>
                Roll
              </Button>
            )}
            <Button disabled={isOver || isEndless} onClick={() => setPlaying(!playing)}>
              {playing ? "Pause" : "Auto"}
            </Button>
            <Button disabled={rolls.length === 0} onClick={undo}>
              Undo
            </Button>
            <Button disabled={rolls.length === 0} onClick={restart}>
              Restart
            </Button>
          </div>
          {dice.rolls.length <= MOST_ROLL_BUTTONS && (
            <div class="row dice">
              <span class="hint">Or play</span>
              {dice.rolls.map((roll) => (
                <Button key={roll} label={`Play ${roll}`} disabled={cannotRoll} onClick={() => play(roll)}>
                  {roll}
                </Button>
              ))}
            </div>
          )}
        </div>
        {game && <LatestTurn game={game} />}
        <Picks
          options={isOver ? [] : options}
          position={playing ? undefined : game?.position}
          source={input}
          onPick={pick}
        />
        <ProblemNote problem={problem} />
      </section>
      {game && <Hands game={game} />}
      <Track svg={game?.picture} name={stemOf(result.name)} field={game?.seats[game.mover].field} />
      {game && game.told.length > 0 && <TurnsSoFar game={game} />}
    </>
  );
}
