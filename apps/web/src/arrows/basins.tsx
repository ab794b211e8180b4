import { type Cell, countOf, formatCount } from "@korak/library/browser";
import type { Finished } from "../jobs/use-job.ts";
import { useQuery } from "../jobs/use-query.ts";
import { Button } from "../ui/controls.tsx";
import { ProblemNote } from "../ui/display.tsx";
import { formatCell } from "../ui/format.ts";

const LISTED_LOOPS = 5;

interface BasinsProps {
  opened: Finished<"openArrows">;
  onShow(what: "path" | "basin", cell: Cell): void;
}

/** The largest basins and the longest loops, each a click away. */
export function Basins({ opened: { worker, result }, onShow }: BasinsProps) {
  const { result: found, problem } = useQuery(worker, "listBasins", {});
  const { cycles, longestCycles } = result.summary;
  const placeOf = (cell: Cell) => (result.grid.isList ? formatCount(cell[0]) : formatCell(cell));
  return (
    <>
      <ProblemNote problem={problem} />
      {found && (
        <div class="row places">
          <span class="hint">{countOf(found.basins, "basin")}; the largest:</span>
          {found.largest.map(({ cell, size }) => (
            <Button key={cell.join()} onClick={() => onShow("basin", cell)}>
              {countOf(size, "cell")}
            </Button>
          ))}
        </div>
      )}
      {cycles > 0 && (
        <div class="row places">
          <span class="hint">{countOf(cycles, result.grid.isNetwork ? "loop" : "cycle")}; the longest:</span>
          {longestCycles.slice(0, LISTED_LOOPS).map(({ cell, length }) => (
            <Button key={cell.join()} onClick={() => onShow("path", cell)}>
              {formatCount(length)} at {placeOf(cell)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
