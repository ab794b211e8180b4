import { countOf } from "@korak/library/browser";
import { Fragment } from "preact";
import type { Finished } from "../jobs/use-job.ts";
import { Button } from "../ui/controls.tsx";
import { capitalised, formatPercent } from "../ui/format.ts";
import type { Proposal } from "../worker/tuning.ts";
import { tellMean, unitOf } from "./describe.ts";

export const tellEdits = ({ edits }: Proposal) => capitalised(edits.map(({ text }) => text).join("; "));

function tellLength(length: Proposal["after"], players: number): string {
  if (length.mean === null) return "no game ends";
  const tail = length.percentiles ? `, 95% by ${length.percentiles[95]}` : "";
  const endless = length.endless > 0 ? `, ${formatPercent(length.endless)} never end` : "";
  return `${tellMean(length)} ${unitOf(players)}${tail}${endless}`;
}

interface ProposalsProps {
  advice: Finished<"advise">;
  isOfBoard: boolean;
  /** Missing while the edits would not go to the board that they are for. */
  onApply: ((proposal: Proposal) => void) | undefined;
}

export function Proposals({ advice: { input, result }, isOfBoard, onApply }: ProposalsProps) {
  const { players } = input;
  return (
    <>
      {!isOfBoard && (
        <p class="hint">
          These are for “{result.board.name}” as it was. Ask again for the board as it is now.
        </p>
      )}
      <p role="status">
        <b>{result.verdict}</b> Unedited, for {countOf(players, "player")}:{" "}
        {tellLength(result.before, players)}.
      </p>
      {result.lists
        .filter(([, proposals]) => proposals.length > 0)
        .map(([title, proposals]) => (
          <Fragment key={title}>
            <h2>{title}</h2>
            <ul class="proposals">
              {proposals.map((proposal) => (
                <li key={tellEdits(proposal)}>
                  <span>{tellEdits(proposal)}</span>
                  <b>{tellLength(proposal.after, players)}</b>
                  <Button disabled={!onApply} onClick={() => onApply?.(proposal)}>
                    Apply
                  </Button>
                </li>
              ))}
            </ul>
          </Fragment>
        ))}
    </>
  );
}
