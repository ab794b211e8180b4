import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { ARROWS_LINKING } from "./arrows/settings.ts";
import { ArrowsView } from "./arrows/view.tsx";
import { KANGAROO_LINKING, KangarooView } from "./kangaroo/view.tsx";
import { RACE_LINKING } from "./race/settings.ts";
import { RaceView } from "./race/view.tsx";
import { Button, Choice } from "./ui/controls.tsx";
import type { Desk } from "./work/desk.ts";
import type { Linking } from "./work/work.ts";
import type { Workspace } from "./work/workspace.ts";

const NOTICE_MS = 8000;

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

/** It stands in the header, where it covers nothing. */
function Notice({ workspace }: { workspace: Workspace<ViewName> }) {
  const { notice } = workspace;
  useEffect(() => {
    const timer = notice && setTimeout(() => workspace.tell(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class="notice" role="status">
      {notice && <p key={notice}>{notice.text}</p>}
      {notice?.canGoBack && <Button onClick={() => history.back()}>Go back</Button>}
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
        <Notice workspace={workspace} />
        <Button onClick={share}>Copy link</Button>
      </header>
      <main>
        {[...workspace.desks].map(([name, desk]) => {
          const { View } = VIEWS[name];
          return (
            <div key={name} hidden={name !== workspace.view}>
              <View desk={desk} />
            </div>
          );
        })}
      </main>
      <footer>
        Drop a file anywhere to open it. Everything runs in your browser, and nothing is uploaded.
      </footer>
    </>
  );
}
