import { render } from "preact";
import { App } from "./app.tsx";

let visits = 0;

/** A link that is pasted into an open tab changes only the hash, and must start the page afresh too. */
function show(address: string) {
  render(<App key={visits++} link={new URLSearchParams(new URL(address).hash.slice(1))} />, document.body);
}

addEventListener("hashchange", ({ newURL }) => show(newURL));
show(location.href);
