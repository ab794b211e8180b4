import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { ARROWS_CONFIG } from "./arrows/settings.ts";
import { ArrowsView } from "./arrows/view.tsx";
import { KANGAROO_CONFIG, KangarooView } from "./kangaroo/view.tsx";
import { RACE_CONFIG } from "./race/settings.ts";
import { RaceView } from "./race/view.tsx";
import type { ViewConfig } from "./state/view.ts";
import type { ViewModel } from "./state/view-model.ts";
import type { Workspace } from "./state/workspace.ts";
import { Button, Choice } from "./ui/controls.tsx";

const NOTICE_MS = 8000;

/** Checks that a view and its config agree, and then forgets their types. */
function viewOf<Reading, Settings>(
  title: string,
  config: ViewConfig<Reading, Settings>,
  View: FunctionComponent<{ model: ViewModel<Reading, Settings> }>,
) {
  return { title, ...config, View } as unknown as ViewConfig & {
    title: string;
    View: FunctionComponent<{ model: ViewModel }>;
  };
}

export const VIEWS = {
  arrows: viewOf("Arrow boards", ARROWS_CONFIG, ArrowsView),
  race: viewOf("Race", RACE_CONFIG, RaceView),
  kangaroo: viewOf("Kangaroo", KANGAROO_CONFIG, KangarooView),
};
type ViewName = keyof typeof VIEWS;
const TABS = Object.entries(VIEWS).map(([name, { title }]) => [name as ViewName, title] as const);

/** It stands in the header, where it covers nothing. */
function Notice({ workspace }: { workspace: Workspace<ViewName> }) {
  const { notice } = workspace;
  useEffect(() => {
    const timer = notice && setTimeout(() => workspace.notify(undefined), NOTICE_MS);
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
    const notify = (text: string) => workspace.notify({ text });
    const address = workspace.address();
    if (!address) return notify("This board is too large for a link. Use Save, and share the file.");
    try {
      await navigator.clipboard.writeText(address);
      notify("Link copied.");
    } catch {
      notify("The link is in the address bar; copy it from there.");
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
        {[...workspace.models].map(([name, model]) => {
          const { View } = VIEWS[name];
          return (
            <div key={name} hidden={name !== workspace.view}>
              <View model={model} />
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
