// CodeMirror. It is large, so the page loads it apart.
import { defaultKeymap, history, historyKeymap, invertedEffects, isolateHistory } from "@codemirror/commands";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, type EditorState, StateEffect } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, tooltips } from "@codemirror/view";
import type { TextLocation } from "@korak/library/apps";
import { boardHelp } from "./board-help.ts";

export interface Mark {
  severity: "error" | "warning";
  message: string;
  location: TextLocation;
}

interface CodeOptions {
  parent: HTMLElement;
  label: string;
  text: string;
  isRaceBoard: boolean;
  onEdit(text: string): void;
  /** Undo or Redo has gone over to the text of another board. */
  onSwitch(text: string): void;
  /** Returns true if it has taken the text itself. */
  onPaste(text: string, replacesAll: boolean): boolean;
}

const fromOutside = Annotation.define<true>();
const switchesBoard = StateEffect.define();

/** The word, string or list at a place, or the one character there. */
function rangeAt({ doc }: EditorState, { line = 1, column = 1 }: TextLocation) {
  const { from: start, to: end } = doc.line(Math.min(line, doc.lines));
  const from = Math.min(start + column - 1, end);
  const [word] = /^(?:"[^"]*"|\[[^\]]*\]|[^\s,:;{}[\]]+|.?)/.exec(doc.sliceString(from, end)) ?? [""];
  return { from, to: from + word.length };
}

export type Code = ReturnType<typeof createCode>;

export function createCode({ parent, label, text, isRaceBoard, onEdit, onSwitch, onPaste }: CodeOptions) {
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      lintGutter(),
      lineNumbers(),
      history(),
      invertedEffects.of(({ effects }) => effects.filter((it) => it.is(switchesBoard))),
      isRaceBoard ? boardHelp : [],
      keymap.of([...defaultKeymap, ...historyKeymap]),
      tooltips({ parent: document.body }),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.domEventHandlers({
        paste(event, { state: { selection, doc } }) {
          const { from, to } = selection.main;
          return onPaste(
            event.clipboardData?.getData("text") ?? "",
            doc.length > 0 && to - from === doc.length,
          );
        },
        // The view around the editor opens a dropped file.
        drop: (event) => Boolean(event.dataTransfer?.files.length),
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (!docChanged || transactions.some((it) => it.annotation(fromOutside))) return;
        const isSwitch = transactions.some(({ effects }) => effects.some((it) => it.is(switchesBoard)));
        (isSwitch ? onSwitch : onEdit)(state.doc.toString());
      }),
    ],
  });

  const reveal = (offset: number) => EditorView.scrollIntoView(offset, { x: "center", y: "center" });

  return {
    /** Undo brings the old text back. */
    setText(latest: string, isOtherBoard: boolean) {
      const insert = view.state.toText(latest);
      if (insert.eq(view.state.doc)) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        effects: isOtherBoard ? switchesBoard.of(null) : [],
        annotations: [fromOutside.of(true), isolateHistory.of("full")],
      });
    },
    /** The first error is scrolled to, unless the user is at work in the text. */
    setMarks(marks: Mark[]) {
      const diagnostics = marks.map((it): Diagnostic => ({ ...it, ...rangeAt(view.state, it.location) }));
      view.dispatch(setDiagnostics(view.state, diagnostics));
      const error = diagnostics.find(({ severity }) => severity === "error");
      if (error && !view.hasFocus) view.dispatch({ effects: reveal(error.from) });
    },
    goTo(location: TextLocation) {
      const { from, to } = rangeAt(view.state, location);
      view.focus();
      view.dispatch({ selection: { anchor: from, head: to }, effects: reveal(from) });
    },
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
