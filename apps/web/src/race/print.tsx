import { useQuery } from "../jobs/use-query.ts";
import { Button, Select } from "../ui/controls.tsx";
import { Picture, ProblemNote } from "../ui/display.tsx";
import { stemOf } from "../ui/download.ts";
import { capitalised } from "../ui/format.ts";
import { OPTION_LABELS } from "../worker/wording.ts";
import { type ModeProps, PAPERS } from "./settings.ts";

/** The board as a page. While it is on show, it is all that the browser prints. */
export function Print({ model, opened: { worker, result }, isBroken }: ModeProps) {
  const { mode, paper } = model.settings;
  // The picture sets the size of the printed page, so it must not stay behind another tab.
  const { result: sheet, problem } = useQuery(worker, "drawPage", mode === "print" ? { paper } : undefined);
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
          <Button primary disabled={isBroken || sheet?.paper !== paper} onClick={() => print()}>
            Print the board
          </Button>
        </div>
        <ProblemNote problem={problem} />
      </section>
      {sheet && (
        <div class="sheet">
          <Picture svg={sheet.picture} name={`${stemOf(result.name)}-${sheet.paper}`} />
        </div>
      )}
    </>
  );
}
