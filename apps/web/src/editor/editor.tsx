import { formatCount } from "@korak/library/apps";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { JobControl } from "../jobs/use-job.ts";
import { Button } from "../ui/controls.tsx";
import { JobStatus } from "../ui/display.tsx";
import type { Desk } from "../work/work.ts";
import type { Content, Warning } from "../worker/protocol.ts";
import type { Code, Mark } from "./code.ts";
import { MOST_EDITED_BYTES } from "./files.ts";

type Opening = JobControl & { finished?: { result: { warnings: Warning[] } } | undefined };

interface EditorProps {
  label: string;
  rows: number;
  isRaceBoard?: boolean;
  desk: Pick<Desk<never, never>, "id" | "edit" | "open">;
  /** The desk's own, or what stands in for it. */
  content: Content;
  opening: Opening;
}

function marksOf({ status, problem, finished }: Opening): (Warning & Pick<Mark, "severity">)[] {
  if (problem?.kind === "input") return [{ ...problem, severity: "error" }];
  const warnings = status === "done" || status === "running" ? finished?.result.warnings : [];
  return (warnings ?? []).map((it) => ({ ...it, severity: "warning" }));
}

/** A board's text with what is wrong in it. A plain text box stands in until CodeMirror has arrived. */
export function Editor({ label, rows, isRaceBoard = false, desk, content, opening }: EditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const [code, setCode] = useState<Code>();
  const text = "text" in content ? content.text : "";
  const marks = marksOf(opening);
  const latest = useRef({ content, text });
  latest.current = { content, text };

  function onEdit(edited: string) {
    const { content: old } = latest.current;
    desk.edit({ content: { text: edited, name: edited && "text" in old ? old.name : undefined } });
  }

  /** A paste over all of the text is another board. */
  function onPaste(pasted: string, replacesAll: boolean) {
    const isLarge = pasted.length > MOST_EDITED_BYTES;
    if (!pasted || !(isLarge || replacesAll)) return false;
    desk.open(isLarge ? { file: new File([pasted], "pasted.txt") } : { text: pasted });
    return true;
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
          text: latest.current.text,
          onEdit,
          onSwitch: (it) => desk.open({ text: it }),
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
  const idInEditor = useRef(desk.id);
  useLayoutEffect(() => {
    if ("file" in content) return;
    code?.setText(text, idInEditor.current !== desk.id);
    idInEditor.current = desk.id;
  }, [code, content, desk.id]);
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
