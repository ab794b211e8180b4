import type { Cell } from "@korak/library/browser";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Finished } from "../jobs/use-job.ts";
import { useQuery } from "../jobs/use-query.ts";
import { Button, Choice } from "../ui/controls.tsx";
import { ProblemNote } from "../ui/display.tsx";
import { Basins } from "./basins.tsx";
import { isOn } from "./camera.ts";
import { CatchmentActions } from "./catchment.tsx";
import { tellBasin, tellCatchment, tellPath } from "./describe.ts";
import { Elimination } from "./elimination.tsx";
import { type ArrowModel, choicesOn } from "./settings.ts";
import { useCamera } from "./use-camera.ts";
import { Viewport } from "./viewport.tsx";

const TOOLS = [
  ["path", "Trace a path"],
  ["basin", "Find a basin"],
  ["players", "Place players"],
] as const;
/** With a fourth tool, only short names fit a phone. */
const RIVER_TOOLS = [
  ["path", "Path"],
  ["basin", "Basin"],
  ["catchment", "Catchment"],
  ["players", "Players"],
] as const;
const MAPS = [
  ["steps", "By steps"],
  ["upstream", "By upstream"],
  ["streams", "By order"],
] as const;
/** A click finds a river that is this many pixels away. */
const NEAR_PIXELS = 12;

interface ExplorerProps {
  opened: Finished<"openArrows">;
  model: ArrowModel;
  stem: string;
}

/** One analysed board, with its paths, its basins and its elimination game. */
export function Explorer({ opened, model, stem }: ExplorerProps) {
  const { worker, result } = opened;
  const { summary: board, grid } = result;
  const { settings } = model;
  const { tool, map } = choicesOn(grid, settings);
  const control = useCamera(grid);
  // A successor array is shown folded into rows.
  const cellAt = (place: Cell): Cell =>
    grid.isList ? [isOn(grid, place) ? place[1] * grid.width + place[0] : -1, 0] : place;
  const visit = ([x, y]: Cell) =>
    control.visit(grid.isList ? [x % grid.width, Math.floor(x / grid.width)] : [x, y]);
  const [moves, setMoves] = useState(0);
  // Marks may come from a link, or from before an edit.
  const picked =
    tool !== "players" && settings.picked && isOn(board, settings.picked) ? settings.picked : undefined;
  const starts = useMemo(() => settings.starts.filter((cell) => isOn(board, cell)), [board, settings.starts]);
  const hasGame = tool === "players" && starts.length > 0;
  const traced = useQuery(worker, "describeCell", tool === "path" ? picked && { cell: picked } : undefined);
  const basin = useQuery(worker, "describeBasin", tool === "basin" ? picked && { cell: picked } : undefined);
  const catchment = useQuery(
    worker,
    "describeCatchment",
    tool === "catchment" ? picked && { cell: picked } : undefined,
  );
  const position = useQuery(worker, "stepElimination", hasGame ? { starts, moves } : undefined);
  const outcome = useQuery(worker, "settleElimination", hasGame ? { starts } : undefined);
  useEffect(() => setMoves(0), [settings.starts]);

  async function pick(cell: Cell) {
    if (!isOn(board, cell)) return;
    if (tool === "catchment") {
      const river = await worker.call("findRiver", {
        cell,
        radius: Math.floor(NEAR_PIXELS / control.camera.cellSize),
      });
      return model.set({ picked: "result" in river ? river.result : cell });
    }
    if (tool !== "players") return model.set({ picked: cell });
    const others = starts.filter(([x, y]) => x !== cell[0] || y !== cell[1]);
    model.set({ starts: others.length < starts.length ? others : [...starts, cell] });
  }

  async function showAll(what: "path" | "basin" | "catchment", cell: Cell) {
    model.set({ picked: cell });
    const bounds = await worker.call("locate", { cell, what });
    if ("result" in bounds) control.show(bounds.result);
  }

  const told = traced.result
    ? tellPath(traced.result, grid.isList)
    : catchment.result
      ? tellCatchment(catchment.result)
      : basin.result && tellBasin(basin.result, board);
  const prompt =
    tool === "catchment" ? "Click near a river to see its catchment." : `Pick a cell to see its ${tool}.`;
  return (
    <section class="card explorer" aria-label="Explorer">
      <div class="row spread">
        <Choice
          label="What a click does"
          value={tool}
          options={grid.isNetwork ? RIVER_TOOLS : TOOLS}
          onChange={(it) => model.set({ tool: it })}
        />
        <Choice
          label="Colours"
          value={map}
          options={[
            ["basins" as const, grid.isNetwork ? "By basin" : "By cycle"],
            ...MAPS.filter(([it]) => grid.isNetwork || it !== "streams"),
          ]}
          onChange={(it) => model.set({ map: it })}
        />
      </div>
      <Viewport
        worker={worker}
        control={control}
        cellAt={cellAt}
        onPick={pick}
        map={map}
        path={tool === "catchment" ? undefined : picked}
        gauge={tool === "catchment" ? picked : undefined}
        withBasin={tool === "basin"}
        players={position.result?.players}
      />
      {tool === "players" ? (
        <Elimination
          position={position.result}
          outcome={outcome.result}
          moves={moves}
          onMoves={setMoves}
          onClear={() => model.set({ starts: [] })}
          onVisit={visit}
        />
      ) : (
        <>
          <p class="answer" role="status">
            {told ?? `${prompt} Drag to pan; scroll or pinch to zoom.`}
          </p>
          <div class="row">
            {picked && <Button onClick={() => model.set({ picked: undefined })}>Clear</Button>}
            {picked && catchment.result && (
              <CatchmentActions
                worker={worker}
                cell={picked}
                stem={stem}
                onShow={() => showAll("catchment", picked)}
              />
            )}
            {tool === "path" && (
              <Button
                disabled={board.cycles === 0}
                onClick={() => showAll("path", board.longestCycles[0].cell)}
              >
                Show the longest cycle
              </Button>
            )}
          </div>
        </>
      )}
      <ProblemNote
        problem={traced.problem ?? basin.problem ?? catchment.problem ?? position.problem ?? outcome.problem}
      />
      {tool === "basin" && <Basins opened={opened} onShow={showAll} />}
    </section>
  );
}
