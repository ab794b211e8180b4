import { formatCount } from "@korak/library/apps";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { JobControl } from "../jobs/use-job.ts";
import { Button } from "../ui/controls.tsx";
import { JobStatus } from "../ui/display.tsx";
import type { Content, Warning } from "../worker/protocol.ts";
import type { Code, Mark } from "./code.ts";
import { MOST_EDITED_BYTES } from "./files.ts";

/** How the reading of the content went. */
export type Reading = JobControl & { finished?: { result: { warnings: Warning[] } } | undefined };

interface EditorProps {
  label: string;
  rows: number;
  isRaceBoard?: boolean;
  content: Content;
  opening: Reading;
  onEdit(content: Content): void;
  onOpen(content: Content): void;
}

function marksOf({ status, problem, finished }: Reading): (Warning & Pick<Mark, "severity">)[] {
  if (problem?.kind === "input") return [{ ...problem, severity: "error" }];
  const warnings = status === "done" || status === "running" ? finished?.result.warnings : [];
  return (warnings ?? []).map((it) => ({ ...it, severity: "warning" }));
}

/** A board's text with what is wrong in it. A plain text box stands in until CodeMirror has arrived. */
export function Editor(props: EditorProps) {
  const { label, rows, isRaceBoard = false, content, opening } = props;
  const host = useRef<HTMLDivElement>(null);
  const [code, setCode] = useState<Code>();
  const text = "text" in content ? content.text : "";
  const marks = marksOf(opening);
  const latest = useRef({ ...props, text });
  latest.current = { ...props, text };

  function onEdit(edited: string) {
    const { content: old, onEdit } = latest.current;
    onEdit({ text: edited, name: edited && "text" in old ? old.name : undefined });
  }

  /** A paste over all of the text is another board. */
  function onPaste(pasted: string, replacesAll: boolean) {
    const isLarge = pasted.length > MOST_EDITED_BYTES;
    if (!pasted || !(isLarge || replacesAll)) return false;
    latest.current.onOpen(isLarge ? { file: new File([pasted], "pasted.txt") } : { text: pasted });
    return true;
  }

  useEffect(() => {
    const loaded = import("./code.ts").then(
      ({ createCode }) => {
        const parent = host.current;
        if (!parent) return;
        const hadFocus = parent.parentElement?.contains(document.activeElement);
        const made = createCode({ parent, label, isRaceBoard, text: latest.current.text, onEdit, onPaste });
        setCode(made);
        if (hadFocus) made.focus();
        return made;
      },
      () => undefined,
    );
    return () => loaded.then((made) => made?.destroy());
  }, []);
  useLayoutEffect(() => code?.setText(text), [code, text]);
  useEffect(() => {
    if (opening.status === "running") return;
    code?.setMarks(marks.filter((it): it is Mark => Boolean(text && it.location?.line)));
  }, [code, opening.status, opening.problem, opening.finished]);

  return (
    <>
      <div class="editor foldable" hidden={"file" in content} style={{ "--rows": rows }}>
        <div ref={host} />
        {!code && (
          <textarea
            aria-label={label}
            wrap="off"
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => onEdit(currentTarget.value)}
            onPaste={(event) =>
              onPaste(event.clipboardData?.getData("text") ?? "", false) && event.preventDefault()
            }
          />
        )}
      </div>
      {"file" in content && (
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
