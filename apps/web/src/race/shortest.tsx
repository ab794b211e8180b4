import { countOf, formatCount, type ShortestGame } from "@korak/library/browser";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useJob } from "../jobs/use-job.ts";
import { useQuery } from "../jobs/use-query.ts";
import { Button } from "../ui/controls.tsx";
import { JobStatus, ProblemNote } from "../ui/display.tsx";
import { stemOf } from "../ui/download.ts";
import { EngineComparison } from "../ui/engine-comparison.tsx";
import { describeRun } from "../ui/format.ts";
import { useAutoplay } from "../ui/hooks.ts";
import { Hands, LatestTurn } from "./game-status.tsx";
import type { ModeProps } from "./settings.ts";
import { Track } from "./track.tsx";

const LISTED_ROLLS = 40;
const ROLL_MS = 800;

function tellResult(game: ShortestGame): string {
  if (game.status === "unreachable") return "No rolls finish this game: the goal is proved unreachable.";
  if (game.status === "limit") {
    return `The search stopped at ${formatCount(game.states)} states. No game is shorter than ${formatCount(game.atLeast)} rolls.`;
  }
  const { rolls } = game;
  const listed = rolls.slice(0, LISTED_ROLLS).join(" ") + (rolls.length > LISTED_ROLLS ? " …" : "");
  return `${countOf(rolls.length, "roll")}${game.draws?.length ? ", with the luckiest cards" : ""}: ${listed}`;
}

export function Shortest({ opened: { worker, result }, source, isBroken, width }: ModeProps) {
  const job = useJob("findShortest");
  const latest = job.finished?.result;
  const found = latest?.board.key === result.key ? latest : undefined;
  const before = found ? job.earlier?.result : latest;
  const all = found?.game.rolls;
  const length = all?.length ?? 0;
  const [step, setStep] = useState(0);
  useEffect(() => setStep(length), [found]);
  const rolls = useMemo(() => all?.slice(0, step) ?? [], [all, step]);
  const cards = (found?.game.status === "found" && found.game.draws) || 0;
  const { result: game, problem } = useQuery(worker, "playRace", {
    players: 1,
    rolls,
    cards,
    trail: true,
    width,
  });
  const [playing, setPlaying] = useAutoplay(() => setStep(step + 1), ROLL_MS, step >= length);

  function replay() {
    if (step >= length) setStep(0);
    setPlaying(!playing);
  }

  return (
    <>
      <section class="card" aria-label="Search">
        <div class="row">
          <Button primary={!found} disabled={isBroken} onClick={() => job.start(source)}>
            Find the shortest game
          </Button>
          <b role="status">{found && tellResult(found.game)}</b>
          {found && <span class="hint">Searched in {describeRun(found.run)}</span>}
        </div>
        <p class="hint">
          This counts the rolls of one player alone, and not rounds: a roll again is one more, and a missed
          turn is none.
        </p>
        {before && before.board.key !== result.key && (
          <p class="hint">
            Before, on “{before.board.name}” as it was then: {tellResult(before.game)}
          </p>
        )}
        <JobStatus job={job} />
        {all && (
          <div class="row">
            <Button primary onClick={replay}>
              {playing ? "Pause" : "Replay"}
            </Button>
            <input
              type="range"
              aria-label="Rolls played"
              max={length}
              value={step}
              onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
            />
          </div>
        )}
        {all && game && <LatestTurn game={game} />}
        <ProblemNote problem={problem} />
      </section>
      {all && game && <Hands game={game} />}
      <Track svg={game?.picture} name={`${stemOf(result.name)}-shortest`} field={game?.seats[0].field} />
      <EngineComparison
        about="Search on each engine and compare the games they find."
        job={{ shortest: source }}
        disabled={isBroken}
      />
    </>
  );
}
