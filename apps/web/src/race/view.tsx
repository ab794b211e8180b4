import { BUILT_IN_BOARDS, builtInBoard } from "@korak/library/browser";
import { useRef } from "preact/hooks";
import { Editor } from "../editor/editor.tsx";
import { useOpened, useStable } from "../jobs/use-opened.ts";
import { Choice, NumberField, Select } from "../ui/controls.tsx";
import { StaleNote } from "../ui/display.tsx";
import { capitalised } from "../ui/format.ts";
import { useSize } from "../ui/hooks.ts";
import { Layout, ReadingOptions } from "../ui/layout.tsx";
import { OPTION_LABELS } from "../worker/wording.ts";
import { Change } from "./change.tsx";
import { OddsPanel } from "./odds.tsx";
import { Play } from "./play.tsx";
import { Print } from "./print.tsx";
import { MODES, MOST_PLAYERS, type RaceModel } from "./settings.ts";
import { Shortest } from "./shortest.tsx";
import { Simulate } from "./simulate.tsx";

const PANELS = { play: Play, simulate: Simulate, change: Change, shortest: Shortest, print: Print };
const BOARDS = BUILT_IN_BOARDS.map((name) => [name, builtInBoard(name).name || name] as const);
const SEATS = Array.from({ length: MOST_PLAYERS }, (_, at) => [at + 1, String(at + 1)] as const);
const TRACK_OPTIONS = [
  ["size", "as the text says"],
  ["goal", "or the last field"],
  ["start", "as the text says"],
] as const;

export function RaceView({ model }: { model: RaceModel }) {
  const { settings, content = { text: "" } } = model;
  const { reading, content: own } = model.board;
  const source = useStable({ content, ...reading });
  const opening = useOpened("openRace", model, source);
  const { finished: opened, shownId, isCurrent } = opening;
  // Results are compared only within one board, or between boards that call themselves the same.
  const game = useRef<{ id?: string; name?: string; key: number }>({ key: 0 }).current;
  if (opened) {
    const name = opened.result.ownName;
    if (shownId !== game.id && !(name && name === game.name)) game.key++;
    Object.assign(game, { id: shownId, name });
  }
  const { ref, width } = useSize();
  const props = opened && {
    model,
    opened,
    shownId,
    source,
    isCurrent,
    isBroken: opening.status === "failed" || shownId !== model.board.id,
    width,
  };

  const board = (
    <>
      <Editor label="Race board text" rows={13} isRaceBoard opening={opening} model={model} />
      <ReadingOptions model={model} problem={opening.problem}>
        {TRACK_OPTIONS.map(([option, placeholder]) => (
          <NumberField
            key={option}
            label={OPTION_LABELS[option]}
            placeholder={placeholder}
            value={reading[option]}
            onChange={(it) => model.update({ reading: { ...reading, [option]: it } })}
          />
        ))}
        {opened && (
          <p class="hint">
            Players race from field {opened.result.start} to field {opened.result.goal}.
          </p>
        )}
      </ReadingOptions>
    </>
  );

  return (
    <Layout model={model} usualName="Unnamed board" board={board}>
      <StaleNote opening={opening} />
      <div class={`overview ${settings.mode}`}>
        <div class="toolbar">
          <Select
            label="Game"
            value={own ? undefined : settings.board}
            options={[...(own ? [[undefined, "Your own"] as const] : []), ...BOARDS]}
            onChange={(name) => name && model.open(undefined, { board: name })}
          />
          <Select
            label={OPTION_LABELS.players}
            value={settings.players}
            options={SEATS}
            onChange={(players) => model.set({ players })}
          />
        </div>
        {props && (
          <section class="card" aria-label="Odds">
            <OddsPanel key={game.key} {...props} />
          </section>
        )}
      </div>
      <div class="row" ref={ref}>
        <Choice
          label="What to do"
          value={settings.mode}
          options={MODES.map((name) => [name, capitalised(name)] as const)}
          onChange={(mode) => model.set({ mode })}
        />
      </div>
      {props &&
        MODES.map((name) => {
          const Panel = PANELS[name];
          return (
            <div key={name + game.key} class="stack" hidden={name !== settings.mode}>
              <Panel {...props} />
            </div>
          );
        })}
    </Layout>
  );
}
