import { countOf, formatCount, seedOrRandom } from "@korak/library/apps";
import type { Simulation } from "@korak/library/browser";
import { useState } from "preact/hooks";
import { useJob } from "../jobs/use-job.ts";
import { useQuery } from "../jobs/use-query.ts";
import { Button, Form, NumberField } from "../ui/controls.tsx";
import { JobStatus, Picture, ProblemNote } from "../ui/display.tsx";
import { stemOf } from "../ui/download.ts";
import { Duel } from "../ui/duel.tsx";
import { describeRun, formatDecimal, formatPercent } from "../ui/words.ts";
import type { SimulationRun } from "../worker/simulation.ts";
import { OPTION_LABELS } from "../worker/wording.ts";
import type { ModeProps } from "./settings.ts";

function figuresOf({ games, seed, unfinished, mean, ci95, stdDev, min, median, max }: Simulation) {
  const show = (value: number | null) => (value === null ? "–" : formatDecimal(value));
  const margin = ci95 ? ` ± ${formatDecimal((ci95[1] - ci95[0]) / 2, 2)}` : "";
  return {
    "Games played": formatCount(games),
    "Never end": formatPercent(unfinished / games),
    "Mean rolls (95%)": show(mean) + margin,
    "Standard deviation": show(stdDev),
    Median: show(median),
    Range: min === null ? "–" : `${show(min)} to ${show(max)}`,
    Seed: String(seed),
  };
}

/** Runs side by side, each under the name of its board. */
function Runs({ runs, boardKey }: { runs: SimulationRun[]; boardKey: string }) {
  const columns: Record<string, string>[] = runs.map(({ simulation }) => figuresOf(simulation));
  return (
    <table class="runs">
      <tr>
        <td />
        {runs.map(({ board }, at) => (
          <th key={at} scope="col">
            {at === 0 ? "Latest run" : "Run before"}
            <span class="hint">{board.key === boardKey ? board.name : `${board.name}, as it was then`}</span>
          </th>
        ))}
      </tr>
      {Object.keys(columns[0]).map((name) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          {columns.map((figures, at) => (
            <td key={at}>{figures[name] ?? "–"}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

export function Simulate({ desk, opened: { worker, result }, source, isBroken, width }: ModeProps) {
  const { games = 0, seed, heat, players } = desk.settings;
  const job = useJob("simulate");
  const runs = [job.partial, job.finished?.result, job.earlier?.result]
    .filter((it) => it !== undefined)
    .slice(0, 2);
  const latest = runs.at(0);
  const ofBoard = latest?.board.key === result.key ? latest.simulation : undefined;
  const lengths = useQuery(worker, "drawLengths", ofBoard && { simulation: ofBoard, width });
  const board = useQuery(worker, "drawHeat", { visits: ofBoard?.visits, width });
  const [spareSeed] = useState(() => seedOrRandom(undefined));
  const asked = { source, games, players, visits: heat };
  // The engines play the games that are on show, if there are any.
  const raced =
    ofBoard && job.status === "done" && job.input
      ? { ...job.input, source }
      : { ...asked, seed: seed ?? spareSeed };
  const stem = stemOf(result.name);

  return (
    <>
      <Form class="card" onSubmit={() => job.start({ ...asked, seed: seed ?? seedOrRandom(undefined) })}>
        <div class="row fields">
          <NumberField
            label={OPTION_LABELS.games}
            value={desk.settings.games}
            onChange={(it) => desk.set({ games: it })}
          />
          <NumberField
            label={OPTION_LABELS.seed}
            placeholder="random"
            value={seed}
            onChange={(it) => desk.set({ seed: it })}
          />
          <Button primary disabled={isBroken}>
            Run
          </Button>
          <label class="check">
            <input type="checkbox" checked={heat} onChange={() => desk.set({ heat: !heat })} />{" "}
            {OPTION_LABELS.visits}
          </label>
        </div>
        <JobStatus job={job} />
        {latest && !ofBoard && (
          <p class="note">The board has changed since this run. Run again to compare.</p>
        )}
        {latest && <Runs runs={runs} boardKey={result.key} />}
        {latest && <p class="hint">Played in {describeRun(latest.run)}</p>}
        <ProblemNote problem={lengths.problem ?? board.problem} />
      </Form>
      <Picture svg={lengths.result?.picture} name={`${stem}-lengths`} />
      <Picture svg={board.result?.picture} name={ofBoard?.visits ? `${stem}-heat` : stem} />
      <Duel
        about={`Play ${countOf(raced.games, "game")} with seed ${raced.seed} on each engine, and compare every count.`}
        job={{ simulate: raced }}
        disabled={isBroken}
      />
    </>
  );
}
