import { expect, test } from "vitest";
import {
  camera,
  choose,
  clickCell,
  copiedLink,
  download,
  dropFile,
  editor,
  editorText,
  eventually,
  field,
  figure,
  open,
  openFile,
  openTab,
  page,
  press,
  see,
  site,
  viewport,
  write,
} from "../visitor.ts";

const MINE = "name: Mine\nsize: 12\nfields:\n  2: {arrow: 5}";

export function workTests() {
  test("keeps typed text past a built-in board and a dropped file: for Undo, for Back and on the shelf", async () => {
    await open({ view: "race" });
    await write(MINE);
    await choose("Game", "Chutes and Ladders");
    await see("101 fields");
    await press("Go back");
    await eventually(editorText).toBe(MINE);

    await dropFile("other.yaml", "size: 33");
    await see("33 fields");
    await page.goBack();
    await eventually(editorText).toBe(MINE);
    await page.getByText("Your boards").click();
    await page.getByRole("button", { name: /^other.yaml/ }).click();
    await editor().press("ControlOrMeta+z");
    await see("12 fields");
    expect(await download("Save")).toEqual({
      name: expect.stringMatching(/^\w+\.yaml$/),
      bytes: Buffer.from(MINE),
    });

    await openTab(site.address);
    await eventually(editorText).toBe(MINE);
    await page.getByText("Your boards").click();
    await page.getByRole("button", { name: /^other.yaml/ }).click();
    await see("33 fields");
    page.once("dialog", (dialog) => dialog.accept());
    await press("Delete Mine");
    await see("Your boards (1)");
  });

  test("takes a paste over all of the text for another board", async () => {
    await open({ view: "kangaroo" });
    await write("N1");
    await page.evaluate(() => navigator.clipboard.writeText("S1 S2"));
    await editor().press("ControlOrMeta+a");
    await editor().press("ControlOrMeta+v");
    await see("Your boards (2)");
    await see("trip of 2 hops");
    await page.goBack();
    await eventually(editorText).toBe("N1");
  });

  test("keeps every view's board through Back and a reload, also one too large for a link", async () => {
    await open({});
    await openFile("long.txt", "E1 ".repeat(100_000));
    await eventually(() => figure("Cells")).toBe("100,000");
    await press("Copy link");
    await see("too large for a link");
    await press("Kangaroo");
    await write("N4 E3");
    await press("Race");
    await write(MINE);
    await choose("Players", "3");
    await eventually(() => page.url()).toContain("players=3");
    await page.reload();
    await eventually(editorText).toBe(MINE);
    await see("Player 3");
    await page.goBack();
    await eventually(editorText).toBe("N4 E3");
    await page.goBack();
    expect(await figure("Cells")).toBe("100,000");
  });

  test("keeps both versions of a board that two tabs edit", async () => {
    await open({ view: "kangaroo" });
    await write("N1");
    await see("trip of 1 hop");
    const first = page;
    await openTab(site.address);
    await write("N1 N2");
    await see("trip of 2 hops");
    await first.locator(".cm-content").fill("S1 S2 S3");
    await first.getByText("trip of 3 hops").first().waitFor({ state: "attached" });
    await page.reload();
    await see("Your boards (2)");
    expect(await page.locator(".kept b").allTextContents()).toEqual(["S1 S2 S3", "N1 N2"]);
  });

  test("says so where the browser keeps nothing, and asks before the page is left", async () => {
    await open(
      { view: "kangaroo" },
      { before: () => Object.defineProperty(window, "indexedDB", { value: undefined }) },
    );
    await write("N1");
    await see("This browser cannot keep the board");
    // By a reload, because Chromium can crash when a profile is closed right after a tab refused to.
    const asked = page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog.type()));
    await page.reload();
    expect(await asked).toBe("beforeunload");
  });

  test("keeps the zoom and the path through an edit, and links to what is on show", async () => {
    await open({ text: "→2 →1 ←1", players: "1.0" });
    await press("Trace a path");
    await clickCell(0, 0);
    await press("Zoom out");
    await write("→2 →1 ←1 ←1");
    await eventually(() => figure("Cells")).toBe("4");
    await eventually(async () => (await camera()).scale).toBe(70);
    await copiedLink();
    const firstToast = await page.getByText("Link copied.").elementHandle();
    const link = await copiedLink();
    await eventually(() => firstToast.evaluate((it) => it.isConnected)).toBe(false);
    await see("Link copied.");
    await openTab(link);
    await see("(0, 0) holds →2. The piece reaches a cycle of 2 after 1 move.");
  });

  test("goes back to the board on show when another is cancelled", async () => {
    await open({ width: 5, height: 4 });
    await viewport().waitFor();
    await field("Width").fill("8,192");
    await field("Height").fill("8192");
    await press("Generate");
    await press("Cancel");
    expect(await copiedLink()).toContain("width=5&height=4");
    expect([await field("Width").inputValue(), await figure("Cells")]).toEqual(["5", "20"]);
  });
}
