import { render } from "preact";
import { App, VIEWS } from "./app.tsx";
import { openFile } from "./editor/files.ts";
import { Shelf } from "./work/shelf.ts";
import { browserVault } from "./work/vault.ts";
import { Workspace } from "./work/workspace.ts";

const shelf = new Shelf(browserVault());
shelf.load().then(() => {
  const workspace = new Workspace(VIEWS, shelf, window);
  workspace.draw = () => render(<App workspace={workspace} />, document.body);
  workspace.draw();
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    openFile(workspace.desk, file);
  });
});
