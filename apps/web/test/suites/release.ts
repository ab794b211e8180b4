import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { copiedLink, download, eventually, figure, open, page, press, resume, site } from "../visitor.ts";

const { kept, local, boards, links } = JSON.parse(
  readFileSync(new URL("../fixtures/90481f1.json", import.meta.url), "utf8"),
);
const VIEWS = { arrows: "Arrow boards", race: "Race", kangaroo: "Kangaroo" };

async function restore({ kept, local }) {
  Object.assign(localStorage, local);
  const opening = indexedDB.open("korak");
  await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
  const store = opening.result.transaction("boards", "readwrite").objectStore("boards");
  for (const board of kept) {
    const { file } = board.content;
    if (file)
      board.content.file = new File(
        [Uint8Array.from(atob(file.base64), (it) => it.charCodeAt(0))],
        file.name,
      );
    store.put(board, board.id);
  }
  await new Promise((oncomplete) => Object.assign(store.transaction, { oncomplete }));
}

async function expectShown({ link, figures }) {
  for (const [name, value] of Object.entries(figures)) await eventually(() => figure(name)).toBe(value);
  await eventually(() => page.url()).toBe(`${site.address}#${link}`);
}

export function releaseTests() {
  test("opens each board that 90481f1 kept, with its options, and carries on where that left off", async () => {
    await open({ view: "kangaroo", text: "" });
    await page.locator("main").waitFor();
    await page.evaluate(restore, { kept, local });
    await page.evaluate(() => sessionStorage.clear());
    await page.goto(site.address);
    await expectShown(boards.at(-1));
    for (const board of boards) {
      await press(VIEWS[board.view]);
      await resume(board.name);
      await expectShown(board);
    }
    await press("Race");
    await resume("Čas.yaml");
    const { text } = kept.find(({ content }) => content.name === "Čas.yaml").content;
    expect(await download("Save")).toEqual({ name: "Čas.yaml", bytes: Buffer.from(text) });
  });

  test("opens the links of 7d36184 and 90481f1 with every value", async () => {
    await open({ view: "kangaroo" });
    for (const recorded of links) {
      await page.goto(`${site.address}#${recorded.opened}`);
      await expectShown(recorded);
      expect(await copiedLink()).toBe(`${site.address}#${recorded.link}`);
    }
  });
}
