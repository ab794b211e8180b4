import { countOf, formatCount, seedOrRandom } from "@korak/library/browser";
import { useState } from "preact/hooks";
import { useJob } from "../jobs/use-job.ts";
import { useQuery } from "../jobs/use-query.ts";
import { Button, Check, Form, NumberField } from "../ui/controls.tsx";
import { Card, JobStatus, Picture, ProblemNote } from "../ui/display.tsx";
import { stemOf } from "../ui/download.ts";
import { EngineComparison } from "../ui/engine-comparison.tsx";
import { describeRun, formatDecimal, formatPercent } from "../ui/format.ts";
import type { SimulationRun } from "../worker/simulation.ts";
import { OPTION_LABELS } from "../worker/wording.ts";
import { AT_RANDOM, tellCount, tellEndless, tellMean, unitOf } from "./describe.ts";
import type { ModeProps } from "./settings.ts";

function figuresOf({
  simulation,
  odds: { players, length, winBySeat },
}: SimulationRun): Record<string, string> {
  const { games, seed, turns, min, max, meetings } = simulation;
  const inUnit = (count: string) => (length.mean === null ? "no game ends" : `${count} ${unitOf(players)}`);
  const whose = turns ? "one player" : "all players";
  return {
    "Games played": formatCount(games),
    Players: String(players),
    "Mean length": inUnit(tellMean(length)),
    "Median length": inUnit(tellCount(length.median)),
    "95% end by": inUnit(tellCount(length.percentiles?.[95])),
    "Wins by seat": winBySeat.map(formatPercent).join(", "),
    "Never end": formatPercent(length.endless),
    ...(meetings ? { "Meetings in a game": formatDecimal(meetings, 2) } : {}),
    "Mean rolls": `${tellMean(simulation)}, of ${whose}`,
    "Fewest and most rolls": min === null ? "–" : `${tellCount(min)} to ${tellCount(max)}`,
    Seed: String(seed),
  };
}

/** Runs side by side, each under the name of its board. */
function Runs({ runs, boardKey }: { runs: SimulationRun[]; boardKey: string }) {
  const columns = runs.map(figuresOf);
  return (
    <table class="runs">
      <tr>
        <td />
        {runs.map(({ odds: { board } }, at) => (
          <th key={at} scope="col">
            {at === 0 ? "Latest run" : "Run before"}
            <span class="hint">{board.key === boardKey ? board.name : `${board.name}, as it was then`}</span>
          </th>
        ))}
      </tr>
      {[...new Set(columns.flatMap(Object.keys))].map((name) => (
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

export function Simulate({ model, opened: { worker, result }, source, isBroken, width }: ModeProps) {
  const { games = 0, seed, heat, players } = model.settings;
  const job = useJob("simulate");
  const runs = [job.partial, job.finished?.result, job.earlier?.result]
    .filter((it) => it !== undefined)
    .slice(0, 2);
  const latest = runs.at(0);
  const ofBoard = latest?.odds.board.key === result.key ? latest.simulation : undefined;
  const lengths = useQuery(worker, "drawLengths", ofBoard && { simulation: ofBoard, width });
  const board = useQuery(worker, "drawHeat", { simulation: ofBoard?.visits && ofBoard, width });
  const [spareSeed] = useState(() => seedOrRandom(undefined));
  const asked = { source, games, players, visits: heat };
  // The engines play the games that are on show, if there are any.
  const compared =
    ofBoard && job.status === "done" && job.input
      ? { ...job.input, source }
      : { ...asked, seed: seed ?? spareSeed };
  const endless = latest && tellEndless(latest.odds);
  const stem = stemOf(result.name);

  return (
    <>
      <Form class="card" onSubmit={() => job.start({ ...asked, seed: seed ?? seedOrRandom(undefined) })}>
        <div class="row fields">
          <NumberField
            label={OPTION_LABELS.games}
            value={model.settings.games}
            onChange={(it) => model.set({ games: it })}
          />
          <NumberField
            label={OPTION_LABELS.seed}
            placeholder="random"
            value={seed}
            onChange={(it) => model.set({ seed: it })}
          />
          <Button primary disabled={isBroken}>
            Run
          </Button>
          <Check label={OPTION_LABELS.visits} value={heat} onChange={(it) => model.set({ heat: it })} />
          <JobStatus job={job} />
        </div>
        {latest && !ofBoard && (
          <p class="note">The board has changed since this run. Run again to compare.</p>
        )}
        <ProblemNote problem={lengths.problem ?? board.problem} />
      </Form>
      <Picture svg={lengths.result?.picture} name={`${stem}-lengths`} kind="lengths" />
      {latest && (
        <Card title="Figures">
          <Runs runs={runs} boardKey={result.key} />
          {endless && <p class="note">{endless}</p>}
          {latest.lacksHeat && (
            <p class="note">The heat is left out, since players can be trapped and move for ever.</p>
          )}
          <p class="hint">
            Played in {describeRun(latest.run)} The margins are 95% intervals.
            {result.hasChoices && ` ${AT_RANDOM}`}
          </p>
        </Card>
      )}
      <Picture svg={board.result?.picture} name={ofBoard?.visits ? `${stem}-heat` : stem} />
      <EngineComparison
        about={`Play ${countOf(compared.games, "game")} with seed ${compared.seed} on each engine, and compare every count.`}
        job={{ simulate: compared }}
        disabled={isBroken}
      />
    </>
  );
}
