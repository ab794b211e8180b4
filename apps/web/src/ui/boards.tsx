// What the user does with whole boards.
import { useRef } from "preact/hooks";
import { fileOf, openFile } from "../editor/files.ts";
import { useJob } from "../jobs/use-job.ts";
import { type Board, isBlank, nameIn, textOf, titleOf } from "../state/board.ts";
import type { ViewModel } from "../state/view-model.ts";
import { Button } from "./controls.tsx";
import { download, stemOf } from "./download.ts";

type Props = { model: ViewModel };

const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

export function OpenButton({ model }: Props) {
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
          openFile(model, currentTarget.files?.[0]);
          // Lets the same file be picked again after it was mended.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** The reading options go into the file. A board with an error is saved as it stands. */
export function SaveButton({ model, usualName }: Props & { usualName: string }) {
  const job = useJob("makeStandalone");

  async function save() {
    const { content, view, board } = model;
    if (!content) return;
    const own = fileOf(content, stemOf(nameIn(textOf(content) ?? "")?.slice(0, 100) ?? usualName));
    const [ending = ""] = /(\.[a-z]\w*)+$/i.exec(own.name) ?? [];
    const file = board.title ? new File([own], stemOf(board.title) + ending) : own;
    const hasOptions = Object.values(board.reading).some((it) => it !== undefined);
    const standalone = hasOptions ? await job.start({ view, file, reading: board.reading }) : undefined;
    download(standalone?.file ?? file);
    if (standalone?.remark) model.notify(standalone.remark);
  }

  return (
    <Button disabled={job.status === "running"} onClick={save}>
      Save
    </Button>
  );
}

function discard(model: ViewModel, board: Board) {
  if (confirm(`Delete “${titleOf(board)}” from this browser?`)) model.discard(board.id);
}

export function BoardActions({ model }: Props) {
  const { board, content } = model;
  const isEmpty = !content || isBlank(content);
  function rename() {
    const title = prompt("The name of this board:", titleOf({ ...board, content }));
    if (title !== null) model.update({ content, title: title.trim() || undefined });
  }
  return (
    <div class="row actions foldable">
      <Button onClick={() => model.open({ text: "" })}>New</Button>
      <Button disabled={isEmpty} onClick={() => model.duplicate()}>
        Duplicate
      </Button>
      <Button disabled={!content} onClick={rename}>
        Rename
      </Button>
      <Button disabled={!model.isKept} onClick={() => discard(model, board)}>
        Delete
      </Button>
      <Button label="Undo the edit" disabled={!model.canStep("undo")} onClick={() => model.step("undo")}>
        ↶
      </Button>
      <Button label="Redo the edit" disabled={!model.canStep("redo")} onClick={() => model.step("redo")}>
        ↷
      </Button>
    </div>
  );
}

/** Warns for as long as closing the page would lose a board. */
export function StorageNotes({ model }: Props) {
  const refused = model.refused.map((it) => `“${titleOf(it)}”`).join(", ");
  return (
    <>
      {refused && (
        <p class="note bad" role="alert">
          This browser cannot keep {refused}: its storage is full or turned off. Use Save, or delete other
          boards.
        </p>
      )}
      {model.isDeleted && (
        <div class="note" role="status">
          <p>This board was deleted, or could not be kept.</p>
          <Button onClick={() => model.update()}>Keep it</Button>
        </div>
      )}
    </>
  );
}

export function KeptBoards({ model }: Props) {
  const { kept } = model;
  if (kept.length === 0) return null;
  return (
    <details class="foldable">
      <summary>Your boards ({kept.length})</summary>
      <ul class="kept">
        {kept.map((board) => (
          <li key={board.id} aria-current={board.id === model.board.id}>
            <button type="button" onClick={() => model.resume(board)}>
              <b>{titleOf(board)}</b>
              <span class="hint">{new Date(board.savedAt).toLocaleString(undefined, WHEN)}</span>
            </button>
            <Button label={`Delete ${titleOf(board)}`} onClick={() => discard(model, board)}>
              Delete
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
