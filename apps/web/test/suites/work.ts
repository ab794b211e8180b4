import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import {
  alert,
  append,
  camera,
  choose,
  clickCell,
  copiedLink,
  download,
  dropFile,
  edit,
  editor,
  editorText,
  eventually,
  field,
  figure,
  keptTitles,
  miss,
  open,
  openFile,
  openTab,
  page,
  press,
  resume,
  see,
  site,
  switchTo,
  viewport,
  withLateWorkers,
  write,
} from "../visitor.ts";

const ASC = "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 500\n1 64\n1 1";
const MINE = "name: Mine\nsize: 12\nfields:\n  2: {arrow: 5}";

const accepting = (text) => page.once("dialog", (dialog) => dialog.accept(text));

export function workTests() {
  test("keeps typed text past a built-in board and a dropped file, and undoes within one board", async () => {
    await open({ view: "race" });
    await write(MINE);
    await choose("Game", "Chutes and Ladders");
    await see("101 fields");
    await press("Go back");
    await eventually(editorText).toBe(MINE);

    await dropFile("other.yaml", "size: 33");
    await see("33 fields");
    await append("0");
    await page.goBack();
    await eventually(editorText).toBe(MINE);
    await append(" # more");
    for (let times = 0; times < 4; times++) await editor().press("ControlOrMeta+z");
    expect(await download("Save")).toEqual({ name: "mine.yaml", bytes: Buffer.from(MINE) });
    await editor().press("ControlOrMeta+Shift+Z");
    expect(await editorText()).toBe(`${MINE} # more`);
    await resume("other.yaml");
    await see("330 fields");
    await press("Undo the edit");
    await see("33 fields");
  });

  test("takes what replaces all of the text for another board, and types on after it", async () => {
    await open({ view: "kangaroo", text: "N1" });
    await page.evaluate(() => navigator.clipboard.writeText("S1 S2"));
    for (const key of ["ControlOrMeta+a", "ControlOrMeta+v", "0"]) await editor().press(key);
    expect(await editorText()).toBe("S1 S20");
    for (const key of ["ControlOrMeta+a", "Delete", "ControlOrMeta+z"]) await editor().press(key);
    expect(await editorText()).toBe("S1 S20");
    for (const key of ["ControlOrMeta+a", "Delete", "W", "5"]) await editor().press(key);
    expect(await keptTitles()).toEqual(["W5", "S1 S20", "N1"]);
  });

  test("keeps a file's line endings through typing, and the board through cutting and pasting all", async () => {
    await open({ view: "kangaroo" });
    await openFile("trip.txt", "N1\r\nE2\r\n");
    await see("Your boards (1)");
    await append("S3");
    for (const key of ["a", "x", "v"]) await editor().press(`ControlOrMeta+${key}`);
    expect(await keptTitles()).toEqual(["trip.txt"]);
    expect(String((await download("Save")).bytes)).toBe("N1\r\nE2\r\nS3");
  });

  test("has New, Duplicate, Rename and Delete, and an editor again after a file with no text", async () => {
    await open({ view: "kangaroo", text: "N1" });
    await press("Duplicate");
    await append(" E1");
    accepting("Long way");
    await press("Rename");
    expect((await download("Save")).name).toBe("long-way.txt");
    await openFile("photo.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\0", "latin1"));
    await see("not shown as text");
    await press("New");
    await page.keyboard.type("S7");
    await eventually(() => figure("Way home")).toBe("N7");
    accepting();
    await press("Delete");
    expect(await keptTitles()).toEqual(["photo.png", "Long way", "N1"]);
  });

  test.each([
    ["race", { text: "# Mine\nField,Arrow\n6,17", goal: 30, start: 4 }, "Mean rounds"],
    ["arrows", { text: "S1 S1\nS2 S2\nS2 S2", compass: "en" }, "Safe"],
    ["arrows", { text: "2 3 1 4", encoding: "successors", base: 1 }, "Cycles"],
    ["arrows", { text: ASC, encoding: "esri", firstRow: "south", crs: "m" }, "Largest basin"],
    ["kangaroo", { text: "S4 V3", compass: "sl" }, "Ends at"],
  ])("saves a file that alone gives the same answer: %s, %j", async (view, values, name) => {
    await open({ view, ...values });
    const [answer, file] = [await figure(name), await download("Save")];
    await open({ view, text: "" });
    await openFile(file.name, file.bytes);
    expect(await figure(name)).toBe(answer);
  });

  test("keeps a moved file and a board's undo history in a lasting profile", async () => {
    const folder = mkdtempSync(join(tmpdir(), "korak-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [profile, path, long] = [join(folder, "profile"), join(folder, "long.txt"), "N1 ".repeat(70_000)];
    writeFileSync(path, long);
    await open({ view: "kangaroo", text: "N1" }, { profile });
    await append(" E2");
    await page.locator("[type=file]").setInputFiles(path);
    await see("not shown as text");
    rmSync(path);
    expect(String((await download("Save")).bytes)).toBe(long);

    await open("", { profile });
    expect(await figure("Hops")).toBe("70,000");
    await resume("N1 E2");
    await editor().press("ControlOrMeta+z");
    expect(await editorText()).toBe("N1");
  });

  test("tells for as long as the storage is full, and keeps the board once there is room", async () => {
    const folder = mkdtempSync(join(tmpdir(), "korak-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    await open({ view: "kangaroo" }, { profile: folder });
    const browser = await page.context().newCDPSession(page);
    const allow = (quotaSize) =>
      browser.send("Storage.overrideQuotaForOrigin", { origin: site.origin, quotaSize });
    await allow(1);
    await write("N1 E2");
    expect(await alert()).toContain("cannot keep “N1 E2”");
    await write("S3");
    await eventually(alert).toContain("“S3”, “N1 E2”");
    await allow(1e8);
    accepting();
    await press("Delete");
    await miss("cannot keep");
    await page.reload();
    await eventually(keptTitles).toEqual(["N1 E2"]);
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

  test("comes back to the same board with the last keys, after a reload in mid-typing", async () => {
    await open({ view: "kangaroo", text: "N1" });
    page.on("dialog", (dialog) => dialog.accept());
    for (const moves of [" E1 E2", " S3 S4"]) {
      await editor().press("ControlOrMeta+End");
      await page.keyboard.type(moves);
      await page.reload();
    }
    await eventually(editorText).toBe("N1 E1 E2 S3 S4");
    expect(await keptTitles()).toEqual(["N1 E1 E2 S3 S4"]);
  });

  test("shows each tab the other's edits, and leaves it a board that the other deletes", async () => {
    await open({ view: "kangaroo", text: "N1" });
    await see("Your boards (1)");
    const first = page;
    await openTab(site.address);
    const second = page;
    await append(" N2");
    await switchTo(first);
    await eventually(editorText).toBe("N1 N2");
    await append(" N3");
    await switchTo(second);
    await eventually(keptTitles).toEqual(["N1 N2 N3"]);
    await switchTo(first);
    accepting();
    await press("Delete");
    await switchTo(second);
    await see("This board was deleted");
    await page.reload();
    await eventually(editorText).toBe("N1 N2 N3");
    expect(await keptTitles()).toEqual([]);
    await press("Keep it");
    await switchTo(first);
    await eventually(keptTitles).toEqual(["N1 N2 N3"]);
  });

  test("says so where the browser keeps nothing, and asks before the page is left", async () => {
    await open(
      { view: "kangaroo" },
      { before: () => Object.defineProperty(window, "indexedDB", { value: undefined }) },
    );
    await write("N1");
    await see("This browser cannot keep “N1”");
    // By a reload, because Chromium can crash when a profile is closed right after a tab refused to.
    const asked = page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog.type()));
    await page.reload();
    expect(await asked).toBe("beforeunload");
    await see("This browser cannot keep “N1”");
  });

  test("keeps the zoom and the path through an edit, and links to what is on show", async () => {
    await open({ text: "→2 →1 ←1", players: "1.0" });
    await press("Trace a path");
    await clickCell(0, 0);
    await press("Zoom out");
    await edit("→2 →1 ←1 ←1");
    await eventually(() => figure("Cells")).toBe("4");
    await eventually(async () => (await camera()).scale).toBe(70);
    await copiedLink();
    const firstNotice = await page.getByText("Link copied.").elementHandle();
    const link = await copiedLink();
    await eventually(() => firstNotice.evaluate((it) => it.isConnected)).toBe(false);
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

  test("generates a linked board again after Cancel", async () => {
    await open({ width: 2000, height: 2000 }, { before: withLateWorkers });
    await press("Cancel");
    await see("Opening the board was cancelled");
    await press("Generate");
    expect(await figure("Cells")).toBe("4,000,000");
  });
}
