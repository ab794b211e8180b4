import { generateArrowBoard, summarizeArrows, walkPath } from "@korak/library";
import { expect, test } from "vitest";
import {
  button,
  camera,
  eventually,
  field,
  isInSight,
  open,
  PHONE,
  page,
  press,
  see,
  viewport,
  write,
} from "../visitor.ts";

export function phoneTests() {
  test("fits a phone, where fingers pan, pinch and pick", async () => {
    await open({ width: 21, height: 21 }, { device: PHONE });
    await page.locator("canvas").waitFor();
    await viewport().tap();
    await see("(10, 10) holds");
    for (const it of [page.getByText("(10, 10) holds"), viewport()]) expect(await isInSight(it)).toBe(true);
    const { scale } = await camera();
    const box = await viewport().boundingBox();
    const screen = await page.context().newCDPSession(page);
    /** Each step lists where the fingers are, in pixels to the right of the middle. */
    async function gesture(...steps) {
      for (const [at, fingers] of [...steps, []].entries()) {
        await screen.send("Input.dispatchTouchEvent", {
          type: at === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd",
          touchPoints: fingers.map((x, id) => ({
            id,
            x: box.x + box.width / 2 + x,
            y: box.y + box.height / 2,
          })),
        });
      }
    }
    await gesture([0], [-4 * scale]);
    await eventually(camera).toEqual({ x: 14, y: 10, scale });
    await gesture([-30, 30], [-90, 90]);
    await eventually(async () => (await camera()).scale / scale).toBeCloseTo(3, 0);

    await press("Show the longest cycle");
    const board = generateArrowBoard({ width: 21, height: 21, seed: 90 });
    const { longestCycles } = await summarizeArrows(board);
    const cycle = [...walkPath(board, ...longestCycles[0].cell)];
    await see("is on a cycle");
    await eventually(async () => {
      const { x, y, scale } = await camera();
      const isInSight = (cell) =>
        Math.max(Math.abs(cell[0] - x), Math.abs(cell[1] - y)) * scale < box.width / 2;
      return cycle.every(isInSight);
    }).toBe(true);

    for (const [view, text] of [
      ["Race", "35 fields"],
      ["Kangaroo", "way home"],
      ["Arrow boards", "holds"],
    ]) {
      await press(view);
      await see(text);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    }
  });

  test("has the editor on the first screen, and Roll in sight of the token that moves, in readable type", async () => {
    await open({ view: "race", players: 1 }, { device: PHONE });
    const isOnScreen = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const above = document.elementFromPoint(x + width / 2, y + height / 2);
      return Boolean(above && element.closest("svg, button, .editor").contains(above));
    };
    await press("Edit");
    expect(await page.locator(".cm-scroller").evaluate(isOnScreen)).toBe(true);
    await press("Done");
    for (const roll of [2, 4, 1, 4, 5, 6, 6, 6]) await press(`Play ${roll}`);
    await see("on field 28");
    const tile = page.locator(".track:visible :has(> title)").filter({ hasText: /^Field 28\b/ });
    await eventually(() => tile.evaluate(isOnScreen)).toBe(true);
    expect(await button("Roll").evaluate(isOnScreen)).toBe(true);
    for (const name of ["Open a file…", "Save"]) expect(await isInSight(button(name))).toBe(true);
    const sizes = await page
      .locator(".track:visible svg text")
      .filter({ hasText: "gravel" })
      .evaluateAll((all) =>
        all.map((it) => Number.parseFloat(getComputedStyle(it).fontSize) * it.getScreenCTM().a),
      );
    expect(sizes.length).toBeGreaterThan(0);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(10);
  });

  test("keeps the Goal in sight while it is typed, and then tells whose turn it is", async () => {
    await open({ view: "race", text: "Field,Arrow\n3,2" }, { device: PHONE });
    await field("Goal").pressSequentially("90");
    await see("91 fields");
    await page.keyboard.type("0");
    await see("901 fields");
    await press("Play 1");
    await eventually(() => isInSight(page.getByText("Player 2 to roll"))).toBe(true);
    await press("Edit");
    await write("size: 9");
    expect(await page.locator("header").innerText()).toContain("stays in Your boards");
  });
}
