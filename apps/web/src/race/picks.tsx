import { useEffect, useState } from "preact/hooks";
import { useJob } from "../jobs/use-job.ts";
import { Check } from "../ui/controls.tsx";
import { JobStatus } from "../ui/display.tsx";
import { formatDecimal, formatPercent } from "../ui/format.ts";
import type { RaceSource } from "../worker/race.ts";
import type { Position } from "../worker/worth.ts";

interface PicksProps {
  /** None while there is nothing to pick. */
  options: { name: string; does?: string }[];
  /** Missing while the game moves on too quickly to weigh the options. */
  position: Position | undefined;
  source: RaceSource;
  onPick(option: number): void;
}

function tellWorth(worth: number | null, isAlone: boolean): string {
  if (worth === null) return "may never finish";
  return isAlone ? `${formatDecimal(worth, 2)} turns to go` : `wins ${formatPercent(worth)}`;
}

/** A button for each option of a choice, with its worth if that is asked for. */
export function Picks({ options, position, source, onPick }: PicksProps) {
  const [wantsWorth, setWantsWorth] = useState(false);
  const job = useJob("weigh");
  const asked = wantsWorth && options.length > 0 && position ? JSON.stringify(position) : undefined;
  useEffect(() => {
    if (asked) job.start({ source, position: JSON.parse(asked) });
    else job.cancel();
  }, [asked, source]);
  if (options.length === 0) return null;
  const { input, result } = job.finished ?? {};
  const advice = input?.source === source && JSON.stringify(input.position) === asked ? result : undefined;

  return (
    <>
      <fieldset class="picks" aria-label="Options">
        {options.map(({ name, does }, at) => {
          const worth = advice?.options[at];
          return (
            <button key={at} type="button" class="button primary" onClick={() => onPick(at)}>
              <b>{name}</b>
              {does && <span class="does">{does}</span>}
              {advice && worth && (
                <span class="worth">
                  {tellWorth(worth.worth, advice.isAlone)}
                  {worth.isBest && " · best"}
                </span>
              )}
            </button>
          );
        })}
        <Check label="Show each option’s worth" value={wantsWorth} onChange={setWantsWorth} />
      </fieldset>
      {asked && !advice && <JobStatus job={job} />}
      {advice && (
        <p class="hint">
          {advice.isAlone ? "Alone and at best, this turn included." : "If both pick the best from here on."}
        </p>
      )}
    </>
  );
}
