import type { Cell } from "@korak/library/browser";
import { useEffect, useState } from "preact/hooks";
import type { TaskWorker } from "../jobs/task-worker.ts";
import { Button } from "../ui/controls.tsx";
import { ProblemNote } from "../ui/display.tsx";
import { download } from "../ui/download.ts";
import { capitalised } from "../ui/format.ts";
import type { Problem } from "../worker/protocol.ts";

interface CatchmentProps {
  worker: TaskWorker;
  cell: Cell;
  /** How the file's name begins. */
  stem: string;
  onShow(): void;
}

/** What can be done with the catchment that was picked. */
export function CatchmentActions({ worker, cell, stem, onShow }: CatchmentProps) {
  const [said, setSaid] = useState<{ problem?: Problem; notes?: string[] }>({});
  useEffect(() => setSaid({}), [cell]);

  async function save() {
    const made = await worker.call("outlineCatchment", { cell });
    setSaid("result" in made ? { notes: made.result.notes } : made);
    if ("result" in made)
      download(new File([made.result.blob], `${stem}-catchment-${cell.join("-")}.geojson`));
  }

  return (
    <>
      <Button onClick={onShow}>Zoom to it</Button>
      <Button onClick={save}>Save as GeoJSON</Button>
      {said.notes?.map((note) => (
        <p key={note} class="hint">
          {capitalised(note)}.
        </p>
      ))}
      <ProblemNote problem={said.problem} />
    </>
  );
}
