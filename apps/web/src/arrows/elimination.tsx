import type { Cell, EliminationResult } from "@korak/library/browser";
import type { ResultOf } from "../jobs/task-worker.ts";
import { Button } from "../ui/controls.tsx";
import { Swatch } from "../ui/display.tsx";
import { formatCell } from "../ui/format.ts";
import { useAutoplay } from "../ui/hooks.ts";

type Position = ResultOf<"stepElimination">;

interface EliminationProps {
  position: Position | undefined;
  outcome: EliminationResult | undefined;
  moves: number;
  onMoves(moves: number): void;
  onClear(): void;
  onVisit(cell: Cell): void;
}

const MOVE_MS = 450;

const listPlayers = (players: number[]) => players.map((player) => player + 1).join(", ");

function tellMove({ last, round, players }: Position): string {
  if (!last) return "Nobody has moved yet.";
  const cell = players[last.player];
  const hit = last.eliminated.length > 0 ? ` and knocks out ${listPlayers(last.eliminated)}` : "";
  return `Round ${round}: player ${last.player + 1} ${cell ? `lands on ${formatCell(cell)}${hit}` : "falls off"}.`;
}

function tellOutcome({ winner, survivors }: EliminationResult, isOver: boolean): string {
  if (winner !== null) return `Player ${winner + 1} ${isOver ? "wins" : "will win"}.`;
  const lead = isOver ? "The game is over, with no winner" : "Nobody will win";
  return `${lead}: players ${listPlayers(survivors)} circle for ever.`;
}

export function Elimination({ position, outcome, moves, onMoves, onClear, onVisit }: EliminationProps) {
  const isOver = position?.isOver ?? true;
  const step = () => onMoves(moves + 1);
  const [playing, setPlaying] = useAutoplay(step, MOVE_MS, isOver);
  // Quick clicks can ask for more moves than the game has.
  const played = position?.isOver ? Math.min(position.played, moves) : moves;
  return (
    <>
      <div class="row moves">
        <Button primary disabled={isOver} onClick={step}>
          Step
        </Button>
        <Button disabled={isOver} onClick={() => setPlaying(!playing)}>
          {playing ? "Pause" : "Play"}
        </Button>
        <Button disabled={played === 0} onClick={() => onMoves(played - 1)}>
          Back
        </Button>
        <Button disabled={played === 0} onClick={() => onMoves(0)}>
          Restart
        </Button>
        <Button disabled={!position} onClick={onClear}>
          Clear
        </Button>
      </div>
      <p class="answer" role="status">
        {position && outcome && position.players.length > 1
          ? `${tellMove(position)} ${tellOutcome(outcome, isOver)}`
          : `Pick ${position ? "another cell, as a game takes two players" : "cells to place players"}. Pick a start again to remove its player.`}
      </p>
      {position && (
        <div class="row">
          {position.players.map((cell, player) => (
            <Button key={player} disabled={!cell} onClick={() => cell && onVisit(cell)}>
              <Swatch seat={player} /> {player + 1}: {cell ? formatCell(cell) : "out"}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
