import { useEffect, useState } from "preact/hooks";
import { ArrowsView } from "./arrows/view.tsx";
import { KangarooView } from "./kangaroo/view.tsx";
import { encodeLink, type LinkValues, linkedChoice } from "./link.ts";
import { RaceView } from "./race/view.tsx";
import { Button, Choice } from "./ui/controls.tsx";

const VIEWS = {
  arrows: { title: "Arrow boards", View: ArrowsView },
  race: { title: "Race", View: RaceView },
  kangaroo: { title: "Kangaroo", View: KangarooView },
};
type ViewName = keyof typeof VIEWS;
const VIEW_NAMES = Object.keys(VIEWS) as ViewName[];
const NO_LINK = new URLSearchParams();
/** Browsers refuse to change the address many times a second. */
const ADDRESS_DELAY_MS = 300;

export function App({ link }: { link: URLSearchParams }) {
  const first = linkedChoice(link, "view", VIEW_NAMES) ?? "arrows";
  const [current, setCurrent] = useState(first);
  // A view starts when it is first shown, and then keeps its state behind the others.
  const [links, setLinks] = useState<{ [Name in ViewName]?: LinkValues }>({});
  const [message, setMessage] = useState("");
  const values = links[current];
  const hash = encodeLink(current, values === undefined ? {} : values);
  const showInAddress = () => history.replaceState(null, "", `#${hash ?? encodeLink(current, {})}`);

  useEffect(() => {
    setMessage("");
    if (values === undefined) return;
    const timer = setTimeout(showInAddress, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [hash, current, values === undefined]);

  async function share() {
    if (hash === null) return setMessage("This input is too large for a link. Share its file instead.");
    showInAddress();
    try {
      await navigator.clipboard.writeText(location.href);
      setMessage("Link copied.");
    } catch {
      setMessage("The link is in the address bar; copy it from there.");
    }
  }

  return (
    <>
      <header>
        <h1>
          Korak <span>playground</span>
        </h1>
        <nav>
          <Choice
            label="Game"
            value={current}
            options={VIEW_NAMES.map((name) => [name, VIEWS[name].title] as const)}
            onChange={setCurrent}
          />
        </nav>
        <Button onClick={share}>Copy link</Button>
      </header>
      <p class="toast" role="status" key="toast">
        {message && <span>{message}</span>}
      </p>
      <main>
        {VIEW_NAMES.filter((name) => name === current || name in links).map((name) => {
          const { View } = VIEWS[name];
          const onLink = (latest: LinkValues) => setLinks((old) => ({ ...old, [name]: latest }));
          return (
            <div key={name} hidden={name !== current}>
              <View link={name === first ? link : NO_LINK} onLink={onLink} />
            </div>
          );
        })}
      </main>
      <footer>Everything runs in your browser, and nothing is uploaded.</footer>
    </>
  );
}
