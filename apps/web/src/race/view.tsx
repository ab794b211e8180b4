import { BUILT_IN_BOARDS, builtInBoard } from "@korak/library/browser";
import { useRef } from "preact/hooks";
import { Editor } from "../editor/editor.tsx";
import { useOpened, useStable } from "../jobs/use-opened.ts";
import { Bench, ReadingOptions } from "../ui/bench.tsx";
import { Choice, NumberField, Select } from "../ui/controls.tsx";
import { Staleness } from "../ui/display.tsx";
import { useSize } from "../ui/hooks.ts";
import { OPTION_LABELS } from "../worker/wording.ts";
import { Change } from "./change.tsx";
import { OddsPanel } from "./odds.tsx";
import { Play } from "./play.tsx";
import { Print } from "./print.tsx";
import { MOST_PLAYERS, type Mode, type RaceDesk } from "./settings.ts";
import { Shortest } from "./shortest.tsx";
import { Simulate } from "./simulate.tsx";

const MODES = {
  play: { title: "Play", Panel: Play },
  simulate: { title: "Simulate", Panel: Simulate },
  change: { title: "Change", Panel: Change },
  shortest: { title: "Shortest", Panel: Shortest },
  print: { title: "Print", Panel: Print },
} satisfies Record<Mode, unknown>;
const MODE_NAMES = Object.keys(MODES) as Mode[];
const BOARDS = BUILT_IN_BOARDS.map((name) => [name, builtInBoard(name).name || name] as const);
const SEATS = Array.from({ length: MOST_PLAYERS }, (_, at) => [at + 1, String(at + 1)] as const);
const TRACK_OPTIONS = [
  ["size", "as the text says"],
  ["goal", "or the last field"],
  ["start", "as the text says"],
] as const;

export function RaceView({ desk }: { desk: RaceDesk }) {
  const { settings, content = { text: "" } } = desk;
  const { reading, content: own } = desk.board;
  const source = useStable({ content, ...reading });
  const opening = useOpened("openRace", desk, source);
  const { finished: opened, shownId, isCurrent } = opening;
  // Results are compared only within one board, or between boards that call themselves the same.
  const game = useRef<{ id?: string | undefined; name?: string | undefined; key: number }>({
    key: 0,
  }).current;
  if (opened) {
    const name = opened.result.ownName;
    if (shownId !== game.id && !(name && name === game.name)) game.key++;
    Object.assign(game, { id: shownId, name });
  }
  const { ref, width } = useSize();
  const props = opened && {
    desk,
    opened,
    shownId,
    source,
    isCurrent,
    isBroken: opening.status === "failed" || shownId !== desk.board.id,
    width,
  };

  const board = (
    <>
      <Editor label="Race board text" rows={13} isRaceBoard opening={opening} desk={desk} />
      <ReadingOptions desk={desk} problem={opening.problem}>
        {TRACK_OPTIONS.map(([option, placeholder]) => (
          <NumberField
            key={option}
            label={OPTION_LABELS[option]}
            placeholder={placeholder}
            value={reading[option]}
            onChange={(it) => desk.update({ reading: { ...reading, [option]: it } })}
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
    <Bench desk={desk} usualName={opened?.result.name ?? "board"} board={board}>
      <Staleness opening={opening} />
      <div class={`overview ${settings.mode}`}>
        <div class="toolbar">
          <Select
            label="Game"
            value={own ? undefined : settings.board}
            options={[...(own ? [[undefined, "Your own"] as const] : []), ...BOARDS]}
            onChange={(name) => name && desk.open(undefined, { board: name })}
          />
          <Select
            label={OPTION_LABELS.players}
            value={settings.players}
            options={SEATS}
            onChange={(players) => desk.set({ players })}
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
          options={MODE_NAMES.map((name) => [name, MODES[name].title] as const)}
          onChange={(mode) => desk.set({ mode })}
        />
      </div>
      {props &&
        MODE_NAMES.map((name) => {
          const { Panel } = MODES[name];
          return (
            <div key={name + game.key} class="stack" hidden={name !== settings.mode}>
              <Panel {...props} />
            </div>
          );
        })}
    </Bench>
  );
}
