import { expect, test } from "vitest";
import { editor, editorText, eventually, open, page, press, see, write } from "../visitor.ts";

export function editorTests() {
  test("marks an error far down and far to the right, scrolls to it, and marks warnings", async () => {
    const line = "E1 ".repeat(90);
    await open({ text: `${`${line}E1\n`.repeat(40)}${line}Q7` });
    const isInSight = () =>
      page.evaluate(() => {
        const box = document.querySelector(".cm-lintRange-error")?.getBoundingClientRect();
        return (
          box &&
          document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).textContent.slice(0, 9)
        );
      });
    await eventually(isInSight).toBe("Q7");
    expect(await page.locator(".cm-lineNumbers").innerText()).toContain("41");
    await page.locator(".cm-scroller").evaluate((it) => it.scrollTo(0, 0));
    await press("Go to line 41");
    await eventually(isInSight).toBe("Q7");

    await press("Race");
    await page.getByRole("button", { name: "Go to line" }).first().click();
    await eventually(() => page.locator(".cm-lintRange-warning").first().innerText()).toMatch(/need|scooter/);
  });

  test("completes and explains keys and values, in JSON and in YAML", async () => {
    async function complete(typed, offered) {
      await page.keyboard.type(typed);
      await eventually(() => page.getByRole("option", { selected: true }).allInnerTexts()).toContain(offered);
      await page.locator(".cm-tooltip-autocomplete [aria-selected]").click();
    }
    await open({ view: "race", text: "size: 9" });
    await write('{"size": 9, "fields": {"3": {');
    await complete('"arr', "arrow");
    await page.keyboard.type("5}}}");
    await see("9 fields");
    expect(await editorText()).toBe('{"size": 9, "fields": {"3": {"arrow": 5}}}');

    await write("size: 9\n");
    await complete("oversh", "overshoot");
    await see("overshoot: What a roll past the last field does.");
    await complete("bo", "bounce");
    expect(await editorText()).toBe("size: 9\novershoot: bounce");

    await write("size: 9\n");
    await complete("handL", "handLimit");
    await see(/^handLimit: \w/);
    await write("size: 9\ndice:\n  ");
    await complete("cho", "choose");
    await see(/^choose: .*dice/);
    await write("size: 9\nfields:\n  3:\n    choose:\n      - ");
    await complete("mov", "move");
    await write("size: 9\nfields:\n  3:\n    ");
    await complete("sto", "stop");
    await complete("tr", "true");
  });

  test("makes a new line after a word that is typed in full, and indents under a key", async () => {
    await open({ view: "race", text: "" });
    await editor().pressSequentially("size: 9\novershoot: bounce");
    await page.locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)").waitFor();
    // The list ignores Enter for its first moments.
    await page.waitForTimeout(100);
    await page.keyboard.type("\nfields:\n3:\narrow: 5\nskip: 1");
    expect(await editorText()).toBe("size: 9\novershoot: bounce\nfields:\n  3:\n    arrow: 5\n    skip: 1");
  });
}
