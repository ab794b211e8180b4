// Colours, completion and help for a race board. All that it knows of the keys comes from the board's JSON Schema.
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, indentService, syntaxHighlighting } from "@codemirror/language";
import { type EditorState, type Extension, Prec } from "@codemirror/state";
import { type EditorView, keymap, type Panel, showPanel } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { helpAt, keysAt, placeAfter, type Schema, valuesAt } from "./keys.ts";

/** Filled in by the build. */
declare const RACE_BOARD_SCHEMA: Schema;
const SCHEMA = RACE_BOARD_SCHEMA;
const USUAL_HELP = "JSON, YAML, CSV or a list of jumps. Ctrl+Space lists the keys.";

function complete(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const typed = context.matchBefore(/"?[A-Za-z]*/);
  if (!typed || !(typed.text || explicit)) return null;
  const before = state.sliceDoc(0, typed.from);
  const isInString = before.slice(state.doc.lineAt(pos).from).split('"').length % 2 === 0;
  if (isInString) return null;
  const hasQuote = typed.text.startsWith('"');
  const isJson = /^\s*\{/.test(before);
  const [rest = "", colon] = /^\w*"?( *:)?/.exec(state.sliceDoc(pos, pos + 100)) ?? [];
  const option = (label: string, insert: string, info?: string): Completion => ({
    label,
    ...(info && { info }),
    apply: (view, _, __, to) =>
      view.dispatch({
        changes: { from: typed.from, to: to + rest.length, insert },
        selection: { anchor: typed.from + insert.length },
        userEvent: "input.complete",
      }),
  });
  const written = (value: unknown) => (isJson || hasQuote ? JSON.stringify(value) : String(value));
  const { path, wantsKey } = placeAfter(before);
  const options = wantsKey
    ? keysAt(SCHEMA, path).map((key) =>
        option(key, `${written(key)}:${colon ? "" : " "}`, helpAt(SCHEMA, [...path, key])),
      )
    : valuesAt(SCHEMA, path).map((value) => option(String(value), written(value)));
  return { from: typed.from + Number(hasQuote), options };
}

/** The nearest key around the cursor that the schema tells of. */
function helpFor(state: EditorState): string {
  const { head } = state.selection.main;
  const [restOfKey = ""] = /^"?\w*"? *:/.exec(state.sliceDoc(head, head + 100)) ?? [];
  const { path } = placeAfter(state.sliceDoc(0, head) + restOfKey);
  for (; path.length > 0; path.pop()) {
    const [key, help] = [path.at(-1), helpAt(SCHEMA, path)];
    if (key && help && keysAt(SCHEMA, path.slice(0, -1)).includes(key)) return `${key}: ${help}`;
  }
  return USUAL_HELP;
}

function helpPanel(): Panel {
  const dom = Object.assign(document.createElement("p"), { className: "key-help", textContent: USUAL_HELP });
  return {
    dom,
    update({ state, selectionSet, docChanged }) {
      if (selectionSet || docChanged) dom.textContent = helpFor(state);
    },
  };
}

/** After a word that is typed in full, Enter is left to make a new line. */
function closeIfTyped(view: EditorView): boolean {
  const label = selectedCompletion(view.state)?.label;
  if (label && view.state.sliceDoc(0, view.state.selection.main.head).endsWith(label)) closeCompletion(view);
  return false;
}

/** A line goes on under the one before, and further in where that opens a block, a list's item or a bracket. */
const indentation = indentService.of(({ state, unit }, at) => {
  const line = state.sliceDoc(state.doc.lineAt(at).from, at).replace(/(^|\s)#.*/, "$1");
  const [margin] = /^ *(?:- +(?=\w+:))?/.exec(line) ?? [""];
  return margin.length + (/[:{[]\s*$/.test(line) ? unit : 0);
});

export const boardHelp: Extension = [
  // JSON is YAML too.
  yaml(),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: "#005d92" },
      { tag: tags.comment, color: "#59626d" },
    ]),
  ),
  indentation,
  Prec.highest(keymap.of([{ key: "Enter", run: closeIfTyped }])),
  autocompletion({ override: [complete], icons: false }),
  keymap.of([{ key: "Tab", run: acceptCompletion }]),
  showPanel.of(helpPanel),
];
