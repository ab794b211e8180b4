// What the user does with whole boards.
import { useRef } from "preact/hooks";
import { fileOf, openFile } from "../editor/files.ts";
import { useJob } from "../jobs/use-job.ts";
import { type Board, isBlank, titleOf } from "../work/board.ts";
import type { Desk } from "../work/desk.ts";
import { Button } from "./controls.tsx";
import { download, stemOf } from "./download.ts";

type Props = { desk: Desk };

const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

export function OpenButton({ desk }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label="Open a file…" onClick={() => picker.current?.click()}>
        Open
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          openFile(desk, currentTarget.files?.[0]);
          // Lets the same file be picked again after it was mended.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** The reading options go into the file. A board with an error is saved as it stands. */
export function SaveButton({ desk, usualName }: Props & { usualName: string }) {
  const job = useJob("makeStandalone");

  async function save() {
    const { content, view, board } = desk;
    if (!content) return;
    const own = fileOf(content, stemOf(usualName));
    const [ending = ""] = /(\.[a-z]\w*)+$/i.exec(own.name) ?? [];
    const file = board.title ? new File([own], stemOf(board.title) + ending) : own;
    const hasOptions = Object.values(board.reading).some((it) => it !== undefined);
    const standalone = hasOptions ? await job.start({ view, file, reading: board.reading }) : undefined;
    download(standalone?.file ?? file);
    if (standalone?.remark) desk.tell(standalone.remark);
  }

  return (
    <Button disabled={job.status === "running"} onClick={save}>
      Save
    </Button>
  );
}

function discard(desk: Desk, board: Board) {
  if (confirm(`Delete “${titleOf(board)}” from this browser?`)) desk.discard(board.id);
}

export function BoardActions({ desk }: Props) {
  const { board, content } = desk;
  const isEmpty = !content || isBlank(content);
  function rename() {
    const title = prompt("The name of this board:", titleOf({ ...board, content }));
    if (title !== null) desk.update({ content, title: title.trim() || undefined });
  }
  return (
    <div class="row actions foldable">
      <Button onClick={() => desk.open({ text: "" })}>New</Button>
      <Button disabled={isEmpty} onClick={() => desk.duplicate()}>
        Duplicate
      </Button>
      <Button disabled={!content} onClick={rename}>
        Rename
      </Button>
      <Button disabled={!desk.isKept} onClick={() => discard(desk, board)}>
        Delete
      </Button>
      <Button label="Undo the edit" disabled={!desk.canStep("undo")} onClick={() => desk.step("undo")}>
        ↶
      </Button>
      <Button label="Redo the edit" disabled={!desk.canStep("redo")} onClick={() => desk.step("redo")}>
        ↷
      </Button>
    </div>
  );
}

/** Stays for as long as something would be lost with the page. */
export function KeepingNotes({ desk }: Props) {
  const refused = desk.refused.map((it) => `“${titleOf(it)}”`).join(", ");
  return (
    <>
      {refused && (
        <p class="note bad" role="alert">
          This browser cannot keep {refused}: its storage is full or turned off. Use Save, or delete other
          boards.
        </p>
      )}
      {desk.isDeleted && (
        <div class="note" role="status">
          <p>This board was deleted, or could not be kept.</p>
          <Button onClick={() => desk.update()}>Keep it</Button>
        </div>
      )}
    </>
  );
}

export function KeptBoards({ desk }: Props) {
  const { kept } = desk;
  if (kept.length === 0) return null;
  return (
    <details class="foldable">
      <summary>Your boards ({kept.length})</summary>
      <ul class="kept">
        {kept.map((board) => (
          <li key={board.id} aria-current={board.id === desk.board.id}>
            <button type="button" onClick={() => desk.resume(board)}>
              <b>{titleOf(board)}</b>
              <span class="hint">{new Date(board.savedAt).toLocaleString(undefined, WHEN)}</span>
            </button>
            <Button label={`Delete ${titleOf(board)}`} onClick={() => discard(desk, board)}>
              Delete
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
