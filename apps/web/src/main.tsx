import { render } from "preact";
import { App } from "./app.tsx";

let visits = 0;

/** A link that is pasted into an open tab changes only the hash, and must start the page afresh too. */
function show() {
  render(<App key={visits++} link={new URLSearchParams(location.hash.slice(1))} />, document.body);
}

addEventListener("hashchange", show);
show();
