import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { titleOf } from "../state/board.ts";
import type { ViewModel } from "../state/view-model.ts";
import type { Problem } from "../worker/protocol.ts";
import { BoardActions, KeptBoards, OpenButton, SaveButton, StorageNotes } from "./boards.tsx";

interface LayoutProps {
  model: ViewModel;
  /** For a board with no content to take it from. */
  title?: string;
  /** What Save calls a board with no name of its own. */
  usualName: string;
  /** The controls that make the board. On a phone they come first, and those that are `foldable` fold away. */
  board: ComponentChildren;
  startsUnfolded?: boolean;
  /** The cards under the board's. */
  facts?: ComponentChildren;
  children: ComponentChildren;
}

/** A view's layout: the board's controls beside the results. */
export function Layout({ model, title, usualName, board, startsUnfolded, facts, children }: LayoutProps) {
  const [isUnfolded, setIsUnfolded] = useState(startsUnfolded);
  const { content } = model;
  return (
    <div class={isUnfolded ? "view" : "view folded"}>
      <div class="side">
        <section class="card board">
          <div class="board-heading">
            <h2>{content ? titleOf({ ...model.board, content }) : title}</h2>
            <OpenButton model={model} />
            {content && <SaveButton model={model} usualName={usualName} />}
            <button
              type="button"
              class="button"
              aria-expanded={isUnfolded}
              onClick={() => setIsUnfolded(!isUnfolded)}
            >
              {isUnfolded ? "Done" : "Edit"}
            </button>
          </div>
          <BoardActions model={model} />
          {board}
          <StorageNotes model={model} />
          <KeptBoards model={model} />
        </section>
        {facts}
      </div>
      <div class="results">{children}</div>
    </div>
  );
}

/**
 * Controls that few boards need. They open by themselves once one is set, or a message names one. Then they stay
 * in sight on a phone, since the message may go after the first digit.
 */
export function ReadingOptions(props: {
  model: ViewModel;
  problem: Problem | undefined;
  children: ComponentChildren;
}) {
  const { id, reading } = props.model.board;
  const since = useRef<{ asked?: string; set?: string }>({}).current;
  const isSet = Object.values(reading).some((it) => it !== undefined);
  if (isSet) since.set = id;
  if (props.problem && (isSet || props.problem.hasControl)) since.asked = id;
  return (
    <details
      open={since.asked === id || since.set === id}
      class={since.asked === id ? undefined : "foldable"}
    >
      <summary>How to read it</summary>
      <div class="pair">{props.children}</div>
    </details>
  );
}
