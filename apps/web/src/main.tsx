import { render } from "preact";
import { App, VIEWS } from "./app.tsx";
import { openFile } from "./editor/files.ts";
import { openDatabase } from "./state/database.ts";
import { BoardStore } from "./state/store.ts";
import { Workspace } from "./state/workspace.ts";

const store = new BoardStore(openDatabase());
store.load().then(() => {
  const workspace = new Workspace(VIEWS, store, window);
  workspace.draw = () => render(<App workspace={workspace} />, document.body);
  workspace.draw();
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    openFile(workspace.model, file);
  });
});
