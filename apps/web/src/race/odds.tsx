import { countOf } from "@korak/library/browser";
import { useEffect, useRef } from "preact/hooks";
import { useJob } from "../jobs/use-job.ts";
import { ProblemNote, Swatch } from "../ui/display.tsx";
import { formatPercent, formatSignificant } from "../ui/format.ts";
import type { Odds } from "../worker/odds.ts";
import { AT_RANDOM, tellCount, tellEndless, tellMean, unitOf } from "./describe.ts";
import type { ModeProps } from "./settings.ts";

function figuresOf({ players, length, winBySeat }: Odds): Record<string, string> {
  const seats =
    players > 1 ? winBySeat.map((chance, seat) => [`Seat ${seat + 1} wins`, formatPercent(chance)]) : [];
  return {
    [`Mean ${unitOf(players)}`]: tellMean(length),
    "95% end by": tellCount(length.percentiles?.[95]),
    ...Object.fromEntries(seats),
  };
}

const LENGTH_FIGURES = 2;

/** The game's length and each seat's chance, with what they were before the latest edit. */
export function OddsPanel({ model, opened: { input, result } }: ModeProps) {
  const { players } = model.settings;
  const job = useJob("findOdds");
  useEffect(() => {
    job.start({ source: input, players });
  }, [result.key, players]);
  const odds = job.partial ?? job.finished?.result;
  const isFresh = odds?.board.key === result.key && odds.players === players;

  const seen = useRef<{ odds?: Odds; before?: Odds | undefined }>({}).current;
  if (isFresh) {
    if (seen.odds?.players !== players) seen.before = undefined;
    else if (seen.odds.board.key !== result.key) seen.before = seen.odds;
    seen.odds = odds;
  }

  if (job.problem) return <ProblemNote problem={job.problem} onRetry={job.retry} />;
  if (!odds) return <p class="hint odds">Working out the odds…</p>;
  const before = seen.before && figuresOf(seen.before);
  const endless = tellEndless(odds);
  const margin = odds.players > 1 ? `, each seat to ±${formatSignificant(100 * odds.seatMargin, 1)}%` : "";
  const source = odds.games ? `Estimated from ${countOf(odds.games, "game")}${margin}` : "Exact odds";
  const picks = result.hasChoices ? ` ${AT_RANDOM}` : "";
  return (
    <div class="odds stack" aria-busy={!isFresh}>
      <dl class="figures">
        {Object.entries(figuresOf(odds)).map(([name, value], at) => (
          <div key={name}>
            <dt>
              {at >= LENGTH_FIGURES && <Swatch seat={at - LENGTH_FIGURES} />}
              {name}
            </dt>
            <dd>{value}</dd>
            {before && <dd class="was">{before[name] === value ? "as before" : `was ${before[name]}`}</dd>}
          </div>
        ))}
      </dl>
      <p class="hint" role="status">
        {isFresh
          ? `${source}${job.status === "running" ? "; trying for exact odds…" : "."}${picks}`
          : "Working out the odds…"}
      </p>
      {endless && <p class="note">{endless}</p>}
    </div>
  );
}
