import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";
import { ARROWS_LINKING } from "./arrows/settings.ts";
import { ArrowsView } from "./arrows/view.tsx";
import { KANGAROO_LINKING, KangarooView } from "./kangaroo/view.tsx";
import { RACE_LINKING } from "./race/settings.ts";
import { RaceView } from "./race/view.tsx";
import { Button, Choice } from "./ui/controls.tsx";
import { type Desk, type Linking, newId } from "./work/work.ts";
import type { Notice, Workspace } from "./work/workspace.ts";

/** Checks that a view and its linking agree, and then forgets their types. */
function viewOf<Reading, Settings>(
  title: string,
  linking: Linking<Reading, Settings>,
  View: FunctionComponent<{ desk: Desk<Reading, Settings> }>,
) {
  return { title, ...linking, View } as unknown as Linking & {
    title: string;
    View: FunctionComponent<{ desk: Desk }>;
  };
}

export const VIEWS = {
  arrows: viewOf("Arrow boards", ARROWS_LINKING, ArrowsView),
  race: viewOf("Race", RACE_LINKING, RaceView),
  kangaroo: viewOf("Kangaroo", KANGAROO_LINKING, KangarooView),
};
type ViewName = keyof typeof VIEWS;
const TABS = Object.entries(VIEWS).map(([name, { title }]) => [name as ViewName, title] as const);

function Toast({ notice }: { notice: Notice | undefined }) {
  // A new element shows again, also with the same text.
  const key = useMemo(newId, [notice]);
  return (
    <div class="toast" role="status">
      {notice && (
        <p key={key}>
          {notice.text} {notice.canUndo && <Button onClick={() => history.back()}>Go back</Button>}
        </p>
      )}
    </div>
  );
}

export function App({ workspace }: { workspace: Workspace<ViewName> }) {
  async function share() {
    const tell = (text: string) => workspace.tell({ text });
    const address = workspace.address();
    if (!address) return tell("This board is too large for a link. Use Save, and share the file.");
    try {
      await navigator.clipboard.writeText(address);
      tell("Link copied.");
    } catch {
      tell("The link is in the address bar; copy it from there.");
    }
  }

  return (
    <>
      <header>
        <h1>
          Korak <span>playground</span>
        </h1>
        <nav>
          <Choice label="Game" value={workspace.view} options={TABS} onChange={(it) => workspace.show(it)} />
        </nav>
        <Button onClick={share}>Copy link</Button>
      </header>
      <Toast notice={workspace.notice} />
      <main>
        {workspace.started.map((name) => {
          const { View } = VIEWS[name];
          return (
            <div key={name} hidden={name !== workspace.view}>
              <View desk={workspace.deskOf(name)} />
            </div>
          );
        })}
      </main>
      <footer>Everything runs in your browser, and nothing is uploaded.</footer>
    </>
  );
}
