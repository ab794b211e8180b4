import { formatCount } from "@korak/library/browser";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { JobControl } from "../jobs/use-job.ts";
import { textOf } from "../state/board.ts";
import type { ViewModel } from "../state/view-model.ts";
import { Button } from "../ui/controls.tsx";
import { JobStatus } from "../ui/display.tsx";
import type { Warning } from "../worker/protocol.ts";
import type { Code, Mark } from "./code.ts";
import { contentOfText, MOST_EDITED_BYTES } from "./files.ts";

type Opening = JobControl & { finished?: { result: { warnings: Warning[] } } | undefined };

interface EditorProps {
  label: string;
  rows: number;
  isRaceBoard?: boolean;
  model: ViewModel;
  opening: Opening;
}

function marksOf({ status, problem, finished }: Opening): (Warning & Pick<Mark, "severity">)[] {
  if (problem?.kind === "input") return [{ ...problem, severity: "error" }];
  const warnings = status === "done" || status === "running" ? finished?.result.warnings : [];
  return (warnings ?? []).map((it) => ({ ...it, severity: "warning" }));
}

/** A board's text with what is wrong in it. A plain text box stands in until CodeMirror has arrived. */
export function Editor({ label, rows, isRaceBoard = false, model, opening }: EditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const [code, setCode] = useState<Code>();
  const { content, board } = model;
  const text = textOf(content);
  const marks = marksOf(opening);

  function onPaste(pasted: string) {
    const isLarge = pasted.length > MOST_EDITED_BYTES;
    if (isLarge) model.open(contentOfText(pasted, "pasted.txt"));
    return isLarge;
  }

  useEffect(() => {
    const loaded = import("./code.ts").then(
      ({ createCode }) => {
        const parent = host.current;
        if (!parent) return;
        const hadFocus = parent.parentElement?.contains(document.activeElement);
        const made = createCode({
          parent,
          label,
          isRaceBoard,
          text: textOf(model.content) ?? "",
          onEdit: (edited, how) => model.write(edited, how),
          onStep: (way) => model.step(way),
          onPaste,
        });
        setCode(made);
        if (hadFocus) made.focus();
        return made;
      },
      () => undefined,
    );
    return () => loaded.then((made) => made?.destroy());
  }, []);
  const idInEditor = useRef(board.id);
  useLayoutEffect(() => {
    code?.setText(text ?? "", idInEditor.current !== board.id);
    idInEditor.current = board.id;
    if (text === "") code?.focus();
  }, [code, text, board.id]);
  const wasAllSelected = useRef(false);
  useEffect(() => {
    if (opening.status === "running") return;
    code?.setMarks(marks.filter((it): it is Mark => Boolean(text && it.location?.line)));
  }, [code, opening.status, opening.problem, opening.finished]);

  return (
    <>
      <div class="editor foldable" hidden={text === undefined} style={{ "--rows": rows }}>
        <div ref={host} />
        {!code && (
          <textarea
            aria-label={label}
            wrap="off"
            spellcheck={false}
            value={text}
            onBeforeInput={({ currentTarget: { selectionStart, selectionEnd, value } }) => {
              wasAllSelected.current = selectionEnd - selectionStart >= value.trim().length;
            }}
            onInput={({ currentTarget }) =>
              model.write(currentTarget.value, wasAllSelected.current ? "over" : "typed")
            }
            onPaste={(event) => onPaste(event.clipboardData?.getData("text") ?? "") && event.preventDefault()}
          />
        )}
      </div>
      {content && "file" in content && (
        <p class="file foldable">
          <b>{content.file.name}</b> {formatCount(content.file.size)} bytes, not shown as text
        </p>
      )}
      {opening.problem?.kind !== "input" && <JobStatus job={opening} />}
      {marks.map(({ severity, message, location }) => (
        <div
          key={message}
          class={severity === "error" ? "note bad" : "note foldable"}
          role={severity === "error" ? "alert" : "status"}
        >
          <p>{message}</p>
          {code && text && location?.line && (
            <span class="foldable">
              <Button onClick={() => code.goTo(location)}>Go to line {location.line}</Button>
            </span>
          )}
        </div>
      ))}
    </>
  );
}
