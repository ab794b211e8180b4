import { EDIT_KINDS } from "@korak/library/apps";
import type { EditKind } from "@korak/library/browser";
import { useState } from "preact/hooks";
import { MOST_EDITED_BYTES } from "../editor/files.ts";
import { useJob } from "../jobs/use-job.ts";
import { Button, Check, Form, NumberField } from "../ui/controls.tsx";
import { JobStatus, ProblemNote } from "../ui/display.tsx";
import { parseFields } from "../ui/numbers.ts";
import type { Content, Problem } from "../worker/protocol.ts";
import type { Proposal } from "../worker/tuning.ts";
import { OPTION_LABELS } from "../worker/wording.ts";
import { Proposals, tellEdits } from "./proposals.tsx";
import type { ModeProps } from "./settings.ts";

const KIND_NAMES = { arrows: "arrows", cards: "cards and checks", turns: "missed turns and rolls again" };

/** What to change: for a length that is wanted, or else the single edits that matter most. */
export function Change({ desk, opened: { worker, result }, source, isCurrent, isBroken }: ModeProps) {
  const { players, rounds, p95 } = desk.settings;
  const [kinds, setKinds] = useState<EditKind[]>([...EDIT_KINDS]);
  const [keepText, setKeepText] = useState("");
  const [applied, setApplied] = useState<{ text: string; from: Content; to: Content }>();
  const [problem, setProblem] = useState<Problem>();
  const job = useJob("advise");
  const keep = parseFields(keepText);
  const ask = (goal?: { rounds: number; p95: number | undefined }) =>
    keep && job.start({ source, players, edit: kinds, keep, goal });
  const cannotAsk = isBroken || kinds.length === 0 || !keep;
  const advice = job.status === "done" ? job.finished : undefined;
  const isOfBoard = advice?.result.board.key === result.key;

  /** The edited board is written afresh. Where that would lose the user's layout or comments, it is a new board. */
  async function apply(proposal: Proposal) {
    const outcome = await worker.call("editRace", { edits: proposal.edits, content: source.content });
    setProblem("problem" in outcome ? outcome.problem : undefined);
    if ("problem" in outcome) return;
    const { text, format, isTidy } = outcome.result;
    if (text.length > MOST_EDITED_BYTES) return desk.open({ file: new File([text], `edited.${format}`) });
    if (!isTidy) return desk.open({ text });
    const content = { ...source.content, text };
    desk.edit({ content });
    setApplied({ text: tellEdits(proposal), from: source.content, to: content });
  }

  return (
    <Form class="card" onSubmit={() => rounds !== undefined && ask({ rounds, p95 })}>
      <div class="row fields">
        <NumberField
          label={OPTION_LABELS.rounds}
          placeholder="such as 20"
          isDecimal
          value={rounds}
          onChange={(it) => desk.set({ rounds: it })}
        />
        <NumberField
          label={OPTION_LABELS.p95}
          placeholder="any"
          value={p95}
          onChange={(it) => desk.set({ p95: it })}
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
        {EDIT_KINDS.map((kind) => (
          <Check
            key={kind}
            label={KIND_NAMES[kind]}
            value={kinds.includes(kind)}
            onChange={(isOn) =>
              setKinds(EDIT_KINDS.filter((it) => (it === kind ? isOn : kinds.includes(it))))
            }
          />
        ))}
      </div>
      <div class="row">
        <Button primary disabled={cannotAsk || rounds === undefined}>
          Reach this length
        </Button>
        <Button disabled={cannotAsk} onClick={() => ask()}>
          Rank single edits
        </Button>
      </div>
      <JobStatus job={job} />
      <ProblemNote problem={problem} />
      {applied && applied.to === desk.content && (
        <div class="note good" role="status">
          <p>Applied: {applied.text}.</p>
          <Button onClick={() => desk.edit({ content: applied.from })}>Take it back</Button>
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
