import { useState } from "preact/hooks";
import { useQuery } from "../jobs/use-query.ts";
import { Button, Select } from "../ui/controls.tsx";
import { Picture, ProblemNote } from "../ui/display.tsx";
import { stemOf } from "../ui/download.ts";
import { capitalised } from "../ui/format.ts";
import { OPTION_LABELS } from "../worker/wording.ts";
import { type ModeProps, PAPERS } from "./settings.ts";

/** The board or a sheet of its cards as a page. While it is on show, it is all that the browser prints. */
export function Print({ model, opened: { worker, result }, isBroken }: ModeProps) {
  const { mode, paper } = model.settings;
  // The picture sets the size of the printed page, so it must not stay behind another tab.
  const { result: sheet, problem } = useQuery(worker, "drawPages", mode === "print" ? { paper } : undefined);
  const [wanted, setWanted] = useState(0);
  const pages = sheet?.pages ?? [];
  const page = wanted < pages.length ? wanted : 0;
  return (
    <>
      <section class="card" aria-label="Printing">
        <div class="row fields">
          <Select
            label={OPTION_LABELS.print}
            value={paper}
            options={PAPERS.map((it) => [it, capitalised(it)] as const)}
            onChange={(it) => model.set({ paper: it })}
          />
          {pages.length > 1 && (
            <Select
              label="Page"
              value={page}
              options={pages.map((_, at) => [at, at === 0 ? "Board" : `Cards ${at}`] as const)}
              onChange={setWanted}
            />
          )}
          <Button primary disabled={isBroken || sheet?.paper !== paper} onClick={() => print()}>
            {page === 0 ? "Print the board" : "Print the cards"}
          </Button>
        </div>
        {sheet?.whyNoCards && <p class="note">No cards are printed: {sheet.whyNoCards}.</p>}
        <ProblemNote problem={problem} />
      </section>
      {sheet && (
        <div class="sheet">
          <Picture
            svg={pages[page]}
            name={`${stemOf(result.name)}-${sheet.paper}${page > 0 ? `-cards-${page}` : ""}`}
          />
        </div>
      )}
    </>
  );
}
