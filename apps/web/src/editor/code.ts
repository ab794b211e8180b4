// CodeMirror. It is large, so the page loads it apart.

import { defaultKeymap } from "@codemirror/commands";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, type EditorState, type Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, tooltips } from "@codemirror/view";
import type { TextLocation } from "@korak/library/browser";
import { spliceBetween, type UndoOrRedo } from "../state/undo.ts";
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
  onEdit(text: string, how: "typed" | "over"): void;
  /** The history is the board's, and not the editor's. */
  onStep(way: UndoOrRedo): void;
  /** Returns true if it has taken the text itself. */
  onPaste(text: string): boolean;
}

const fromOutside = Annotation.define<true>();
const newlineOf = (text: string) => /\r\n?|\n/.exec(text)?.[0] ?? "\n";

/** Whether the user put something in place of a selection of all the text. */
function isOverAll(edit: Transaction): boolean {
  const { doc, selection } = edit.startState;
  const { from, to } = selection.main;
  const isAll = !(doc.sliceString(0, from) + doc.sliceString(to)).trim();
  return isAll && edit.isUserEvent("input") && !edit.isUserEvent("input.indent");
}

/** The word, string or list at a place, or the one character there. */
function rangeAt({ doc }: EditorState, { line = 1, column = 1 }: TextLocation) {
  const { from: start, to: end } = doc.line(Math.min(line, doc.lines));
  const from = Math.min(start + column - 1, end);
  const [word] = /^(?:"[^"]*"|\[[^\]]*\]|[^\s,:;{}[\]]+|.?)/.exec(doc.sliceString(from, end)) ?? [""];
  return { from, to: from + word.length };
}

export type Code = ReturnType<typeof createCode>;

export function createCode({ parent, label, text, isRaceBoard, onEdit, onStep, onPaste }: CodeOptions) {
  // CodeMirror ends every line in LF, and an edit must not change a file's own endings.
  let newline = newlineOf(text);
  const stepping = (way: UndoOrRedo) => () => {
    onStep(way);
    return true;
  };
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      lintGutter(),
      lineNumbers(),
      placeholder("Type or paste here."),
      isRaceBoard ? boardHelp : [],
      keymap.of([
        ...defaultKeymap,
        { key: "Mod-z", run: stepping("undo"), shift: stepping("redo") },
        { key: "Mod-y", run: stepping("redo") },
      ]),
      tooltips({ parent: document.body }),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.domEventHandlers({
        paste: (event) => onPaste(event.clipboardData?.getData("text") ?? ""),
        beforeinput: ({ inputType }) =>
          inputType.startsWith("history") && stepping(inputType === "historyUndo" ? "undo" : "redo")(),
        // The page opens a dropped file.
        drop: (event) => Boolean(event.dataTransfer?.files.length),
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (!docChanged || transactions.some((it) => it.annotation(fromOutside))) return;
        onEdit(
          state.doc.toString().replaceAll("\n", newline),
          transactions.some(isOverAll) ? "over" : "typed",
        );
      }),
    ],
  });

  const reveal = (offset: number) => EditorView.scrollIntoView(offset, { x: "center", y: "center" });

  return {
    /** If the editor has the focus, the cursor goes to what has changed. */
    setText(latest: string, isOtherBoard: boolean) {
      newline = newlineOf(latest);
      const [old, text] = [view.state.doc.toString(), view.state.toText(latest).toString()];
      if (old === text) return;
      const changes = spliceBetween(old, text);
      const anchor = isOtherBoard ? 0 : changes.from + changes.insert.length;
      view.dispatch({
        changes,
        ...((isOtherBoard || view.hasFocus) && { selection: { anchor }, scrollIntoView: view.hasFocus }),
        annotations: fromOutside.of(true),
      });
      if (isOtherBoard) view.scrollDOM.scrollTo(0, 0);
    },
    /** The first error is scrolled to, unless the editor has the focus. */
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
