import { render } from "preact";
import { App, VIEWS } from "./app.tsx";
import { Shelf } from "./work/shelf.ts";
import { Workspace } from "./work/workspace.ts";

const shelf = new Shelf();
shelf.load().then(() => {
  const workspace = new Workspace(VIEWS, shelf);
  workspace.onChange = () => render(<App workspace={workspace} />, document.body);
  workspace.onChange();
});
