import { BUILT_IN_BOARDS, builtInBoard, encodeRaceBoard } from "@korak/library/browser";
import { useMemo } from "preact/hooks";
import { Editor } from "../editor/editor.tsx";
import { fileOf } from "../editor/files.ts";
import { useOpened, useStable } from "../jobs/use-opened.ts";
import { Bench, ReadingOptions } from "../ui/bench.tsx";
import { Choice, NumberField, Select } from "../ui/controls.tsx";
import { Staleness } from "../ui/display.tsx";
import { stemOf } from "../ui/download.ts";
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
  const { reading, settings } = desk;
  const content = useMemo(
    () => desk.content ?? { text: encodeRaceBoard(builtInBoard(settings.board), { format: "yaml" }) },
    [desk.content, settings.board],
  );
  const source = useStable({ content, ...reading });
  const opening = useOpened("openRace", desk, source);
  const { finished: opened, shownId, isCurrent } = opening;
  const { ref, width } = useSize();
  const props = opened && {
    desk,
    opened,
    shownId,
    source,
    isCurrent,
    isBroken: opening.status === "failed",
    width,
  };

  const board = (
    <>
      <Editor label="Race board text" rows={13} isRaceBoard content={content} opening={opening} desk={desk} />
      <ReadingOptions reading={reading} problem={opening.problem}>
        {TRACK_OPTIONS.map(([option, placeholder]) => (
          <NumberField
            key={option}
            label={OPTION_LABELS[option]}
            placeholder={placeholder}
            value={reading[option]}
            onChange={(it) => desk.edit({ reading: { ...reading, [option]: it } })}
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
    <Bench
      desk={desk}
      heading="Board"
      title={opened?.result.name}
      file={() => fileOf(content, stemOf(opened?.result.name ?? ""))}
      board={board}
    >
      <Staleness opening={opening} />
      <div class={`overview ${settings.mode}`}>
        <div class="toolbar">
          <Select
            label="Game"
            value={desk.content ? undefined : settings.board}
            options={[...(desk.content ? [[undefined, "Your own"] as const] : []), ...BOARDS]}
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
            <OddsPanel {...props} />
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
            <div key={name} class="stack" hidden={name !== settings.mode}>
              <Panel {...props} />
            </div>
          );
        })}
    </Bench>
  );
}
