// The main path of each view in a stock Firefox, which Puppeteer drives over WebDriver BiDi.
import { availableParallelism } from "node:os";
import { builtInBoard, generateArrowBoard, wasmEngine } from "@korak/library";
import { formatCount } from "@korak/library/browser";
import puppeteer from "puppeteer-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { findFirefox, reportMissing, serveSite } from "./site.ts";

const executablePath = findFirefox();
if (!executablePath) reportMissing("Firefox");

describe.skipIf(!executablePath)("the playground in Firefox", () => {
  let [site, browser, page] = [];
  const faults = [];
  beforeAll(async () => {
    const options = { browser: "firefox", executablePath, defaultViewport: null };
    [site, browser] = await Promise.all([serveSite(), puppeteer.launch(options)]);
    [page] = await browser.pages();
    page.on("pageerror", (error) => faults.push(String(error)));
  });
  afterAll(async () => {
    await browser?.close();
    site?.stop();
  });
  afterEach(() => expect(faults.splice(0)).toEqual([]));

  const IN_VIEW = "main > :not([hidden])";
  // biome-ignore lint/performance/useDomNodeTextContent: only the text on show counts.
  const textOnShow = () => page.evaluate(() => document.body.innerText);
  const see = (text) => expect.poll(textOnShow, { timeout: 30_000, interval: 30 }).toContain(text);
  const click = async (selector) => (await page.waitForSelector(selector)).click();
  const press = (name) => click(`xpath///button[.="${name}"][not(ancestor::*[@hidden])]`);

  async function write(text) {
    await click(`${IN_VIEW} .cm-line`);
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    await page.keyboard.type(text);
  }

  test("analyses an arrow board in shared memory, and shows its longest cycle and a basin", async () => {
    const options = { width: 2100, height: 2100, seed: 5 };
    await page.goto(`${site.isolated}#${new URLSearchParams(options)}`);
    const { summary } = await wasmEngine.analyzeArrows(generateArrowBoard(options));
    await see(formatCount(summary.returning));
    await see(availableParallelism() > 1 ? "on 2 threads in WebAssembly" : "in WebAssembly");
    await press("Show the longest cycle");
    await see(`is on a cycle of ${summary.longestCycle}`);
    await see("px a cell");
    await page.waitForSelector(".overlay circle");
    await press("Find a basin");
    await click(".viewport");
    await see("is in a basin of");
  });

  test("plays, simulates and searches a race", async () => {
    await page.goto(`${site.address}#view=race&games=5000&seed=7`);
    await press("Roll");
    await see("Player 1 rolls");
    await press("Simulate");
    await press("Run");
    const { min, max } = await wasmEngine.simulate(builtInBoard(), { games: 5000, seed: 7 });
    await see(`${min} to ${formatCount(max)}`);
    await press("Shortest");
    await press("Find the shortest game");
    await see("2 4 1 4 5 6 6 6 6");
  });

  test("follows the kangaroo's typed moves, and keeps them through Back and a reload", async () => {
    await press("Kangaroo");
    await write("N4 E3");
    await see("S4 W3");
    await press("Race");
    await page.evaluate(() => history.back());
    await see("S4 W3");
    await page.reload();
    await see("S4 W3");
    await see("Your boards (1)");
  });
});
