import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { contentOf, titleOf } from "../editor/files.ts";
import type { KeptBoard } from "../work/shelf.ts";
import type { Desk } from "../work/work.ts";
import type { Problem } from "../worker/protocol.ts";
import { Button } from "./controls.tsx";
import { download } from "./download.ts";

type Boards = Pick<Desk<unknown, never>, "id" | "kept" | "open" | "resume" | "discard">;

interface BenchProps {
  desk: Boards;
  heading: string;
  /** The name of the board. */
  title?: string | undefined;
  /** What Save downloads. */
  file: (() => File) | undefined;
  /** The controls that make the board. On a phone they come first, and those that are `foldable` fold away. */
  board: ComponentChildren;
  startsUnfolded?: boolean;
  /** The cards under the board's. */
  facts?: ComponentChildren;
  children: ComponentChildren;
}

const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

function KeptBoards({ desk }: { desk: Boards }) {
  const discard = (board: KeptBoard) =>
    confirm(`Delete “${titleOf(board.content)}” from this browser?`) && desk.discard(board);
  return (
    <details class="foldable">
      <summary>Your boards ({desk.kept.length})</summary>
      <ul class="kept">
        {desk.kept.map((board) => (
          <li key={board.id} aria-current={board.id === desk.id}>
            <button type="button" onClick={() => board.id === desk.id || desk.resume(board)}>
              <b>{titleOf(board.content)}</b>
              <span class="hint">{new Date(board.savedAt).toLocaleString(undefined, WHEN)}</span>
            </button>
            {board.id !== desk.id && (
              <Button label={`Delete ${titleOf(board.content)}`} onClick={() => discard(board)}>
                Delete
              </Button>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** A view's layout: the board's controls beside a stage. A file may be dropped anywhere on it. */
export function Bench({
  desk,
  heading,
  title,
  file,
  board,
  startsUnfolded = false,
  facts,
  children,
}: BenchProps) {
  const [isUnfolded, setIsUnfolded] = useState(startsUnfolded);
  const picker = useRef<HTMLInputElement>(null);
  const openFile = (picked: File | undefined) => picked && contentOf(picked).then((it) => desk.open(it));
  const onDragOver = (event: DragEvent) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  const onDrop = (event: DragEvent) => {
    if (openFile(event.dataTransfer?.files[0])) event.preventDefault();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file button does the same by keyboard.
    <div class={isUnfolded ? "view" : "view folded"} onDragOver={onDragOver} onDrop={onDrop}>
      <div class="side">
        <section class="card board">
          <div class="board-heading">
            <h2>{heading}</h2>
            <b>{title}</b>
            <button
              type="button"
              class="button"
              aria-expanded={isUnfolded}
              onClick={() => setIsUnfolded(!isUnfolded)}
            >
              {isUnfolded ? "Done" : "Edit"}
            </button>
          </div>
          {board}
          <div class="row foldable">
            <Button onClick={() => picker.current?.click()}>Open a file…</Button>
            {file && <Button onClick={() => download(file())}>Save</Button>}
            <span class="hint for-mouse">or drop a file anywhere</span>
          </div>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ currentTarget }) => {
              openFile(currentTarget.files?.[0]);
              // Lets the same file be picked again after it was mended.
              currentTarget.value = "";
            }}
          />
          {desk.kept.length > 0 && <KeptBoards desk={desk} />}
        </section>
        {facts}
      </div>
      <div class="stage">{children}</div>
    </div>
  );
}

/** Controls that few boards need. They open by themselves once one is set, or a message names one. */
export function ReadingOptions(props: {
  reading: object;
  problem: Problem | undefined;
  children: ComponentChildren;
}) {
  const wasNeeded = useRef(false);
  wasNeeded.current ||=
    Object.values(props.reading).some((it) => it !== undefined) || /“\w/.test(props.problem?.message ?? "");
  return (
    <details open={wasNeeded.current} class={props.problem && wasNeeded.current ? undefined : "foldable"}>
      <summary>How to read it</summary>
      <div class="pair">{props.children}</div>
    </details>
  );
}
