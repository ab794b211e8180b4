import { useQuery } from "../jobs/use-query.ts";
import { Button, Select } from "../ui/controls.tsx";
import { Picture, ProblemNote } from "../ui/display.tsx";
import { stemOf } from "../ui/download.ts";
import { OPTION_LABELS } from "../worker/wording.ts";
import { type ModeProps, PAPERS } from "./settings.ts";

const PAPER_NAMES = { a4: "A4", a3: "A3", letter: "Letter" };

/** The board as a page. While it is on show, it is all that the browser prints. */
export function Print({ desk, opened: { worker, result }, isBroken }: ModeProps) {
  const { mode, paper } = desk.settings;
  // The picture sets the size of the printed page, so it must not stay behind another tab.
  const { result: sheet, problem } = useQuery(worker, "drawPage", mode === "print" ? { paper } : undefined);
  return (
    <>
      <section class="card" aria-label="Printing">
        <div class="row fields">
          <Select
            label={OPTION_LABELS.print}
            value={paper}
            options={PAPERS.map((it) => [it, PAPER_NAMES[it]] as const)}
            onChange={(it) => desk.set({ paper: it })}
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
