import { CHOICES, type EditKind, parseFields } from "@korak/library/browser";
import { useState } from "preact/hooks";
import { contentOfText } from "../editor/files.ts";
import { useJob } from "../jobs/use-job.ts";
import { textOf } from "../state/board.ts";
import { Button, Check, Form, NumberField } from "../ui/controls.tsx";
import { JobStatus, ProblemNote } from "../ui/display.tsx";
import type { Problem } from "../worker/protocol.ts";
import type { Proposal } from "../worker/tuning.ts";
import { OPTION_LABELS } from "../worker/wording.ts";
import { AT_RANDOM } from "./describe.ts";
import { Proposals, tellEdits } from "./proposals.tsx";
import type { ModeProps } from "./settings.ts";

const KIND_NAMES = { arrows: "arrows", cards: "cards and checks", turns: "missed turns and rolls again" };

function keptFields(text: string): [fields?: number[] | undefined, problem?: Problem] {
  try {
    return [parseFields(`“${OPTION_LABELS.keep}”`, text)];
  } catch (error) {
    return [undefined, { kind: "input", message: (error as Error).message }];
  }
}

/** What to change: for a length that is wanted, or else the single edits that matter most. */
export function Change({ model, opened: { worker, result }, source, isCurrent, isBroken }: ModeProps) {
  const { players, rounds, p95 } = model.settings;
  const [kinds, setKinds] = useState<EditKind[]>([...CHOICES.edit]);
  const [anyEdit, setAnyEdit] = useState(false);
  const [keepText, setKeepText] = useState("");
  const [applied, setApplied] = useState<{ told: string; old: string; text: string }>();
  const [problem, setProblem] = useState<Problem>();
  const job = useJob("advise");
  const [keep, keepProblem] = keptFields(keepText);
  const ask = (goal?: { rounds: number; p95: number | undefined }) =>
    keep && job.start({ source, players, edit: kinds, keep, anyEdit, goal });
  const cannotAsk = isBroken || kinds.length === 0 || !keep;
  const advice = job.status === "done" ? job.finished : undefined;
  const isOfBoard = advice?.result.board.key === result.key;

  async function apply(proposal: Proposal) {
    const outcome = await worker.call("editRace", { edits: proposal.edits, content: source.content });
    setProblem("problem" in outcome ? outcome.problem : undefined);
    if ("problem" in outcome) return;
    // The user may have typed on meanwhile.
    if (textOf(model.content) !== textOf(source.content)) return;
    const { text, isInPlace } = outcome.result;
    if (isInPlace && "text" in source.content) {
      model.write(text, "applied");
      return setApplied({ told: tellEdits(proposal), old: source.content.text, text });
    }
    model.open(contentOfText(text));
    model.notify("The edited board is a new one. Yours stays in Your boards.");
  }

  return (
    <Form class="card" onSubmit={() => rounds !== undefined && ask({ rounds, p95 })}>
      <div class="row fields">
        <NumberField
          label={OPTION_LABELS.rounds}
          placeholder="such as 20"
          isDecimal
          value={rounds}
          onChange={(it) => model.set({ rounds: it })}
        />
        <NumberField
          label={OPTION_LABELS.p95}
          placeholder="any"
          value={p95}
          onChange={(it) => model.set({ p95: it })}
        />
        <label class="field">
          <span>{OPTION_LABELS.keep}</span>
          <input
            placeholder="such as 1, 5-9"
            value={keepText}
            aria-invalid={!keep}
            onInput={(event) => setKeepText(event.currentTarget.value)}
          />
        </label>
      </div>
      <div class="row">
        <span class="hint">{OPTION_LABELS.edit}</span>
        {CHOICES.edit.map((kind) => (
          <Check
            key={kind}
            label={KIND_NAMES[kind]}
            value={kinds.includes(kind)}
            onChange={(isOn) =>
              setKinds(CHOICES.edit.filter((it) => (it === kind ? isOn : kinds.includes(it))))
            }
          />
        ))}
        <Check label={OPTION_LABELS.anyEdit} value={anyEdit} onChange={setAnyEdit} />
      </div>
      <div class="row">
        <Button primary disabled={cannotAsk || rounds === undefined}>
          Reach this length
        </Button>
        <Button disabled={cannotAsk} onClick={() => ask()}>
          Rank single edits
        </Button>
      </div>
      {kinds.length === 0 && <p class="note">Tick at least one thing that may change.</p>}
      {rounds === undefined && <p class="hint">Give a wanted mean to reach a length.</p>}
      {result.hasChoices && <p class="hint">{AT_RANDOM}</p>}
      <JobStatus job={job} />
      <ProblemNote problem={keepProblem ?? problem} />
      {applied && applied.text === textOf(model.content) && (
        <div class="note good" role="status">
          <p>Applied: {applied.told}.</p>
          <Button onClick={() => model.write(applied.old, "applied")}>Take it back</Button>
        </div>
      )}
      {advice && (
        <Proposals
          advice={advice}
          isOfBoard={isOfBoard}
          onApply={isOfBoard && isCurrent ? apply : undefined}
        />
      )}
    </Form>
  );
}
