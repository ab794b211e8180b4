// One Chromium on the built site, and what a visitor does there. Each test has a fresh profile, with motion on.
import { readFile } from "node:fs/promises";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { QUIET, serveSite } from "./site.ts";

const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };
export const EXERCISE = "J2 Z1 J1\nV2 V1 S2\nS1 Z1 S1";
const PATIENCE_MS = 30_000;

export let site: Awaited<ReturnType<typeof serveSite>>;
export let page: Page;
let browser: Browser;
let launching: object;
/** Console errors, uncaught errors and requests that leave the site. */
let faults: string[] = [];

export function useChromium(executablePath) {
  launching = { executablePath, args: QUIET };
  beforeAll(async () => {
    [site, browser] = await Promise.all([serveSite(), chromium.launch(launching)]);
  });
  afterAll(async () => {
    await browser?.close();
    site?.stop();
  });
  afterEach(async () => {
    await page?.context().close();
    const found = faults.filter((it) => !it.includes("status of 404"));
    [page, faults, site.missing] = [undefined, [], undefined];
    expect(found).toEqual([]);
  });
}

/** `before` runs in the page ahead of the site's own code. A `profile` is a folder that outlasts the browser. */
export async function open(values, { device = DESKTOP, before, address = site.address, profile } = {}) {
  await page?.context().close();
  const options = { ...device, permissions: ["clipboard-read", "clipboard-write"] };
  const context = await (profile
    ? chromium.launchPersistentContext(profile, { ...options, ...launching })
    : browser.newContext(options));
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on(
    "request",
    (request) =>
      /^data:/.test(request.url()) || request.url().includes(site.origin) || faults.push(request.url()),
  );
  if (before) await context.addInitScript(before);
  page = await context.newPage();
  await page.goto(`${address}#${typeof values === "string" ? values : new URLSearchParams(values)}`);
}

/** Goes on in another tab of the same profile. */
export async function openTab(address) {
  page = await page.context().newPage();
  await page.goto(address);
}

export async function switchTo(tab) {
  page = tab;
  await page.bringToFront();
}

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 20 });
const shown = (locator) => locator.filter({ visible: true });
export const button = (name) => page.getByRole("button", { name, exact: true });
export const press = (name) => button(name).first().click();
export const field = (label) =>
  shown(page.locator(`label:has(> span:text-is("${label}")) > :is(input, select)`));
export const choose = (label, option) => field(label).selectOption({ label: option });
export const see = (text) => eventually(() => shown(page.getByText(text)).count()).toBeGreaterThan(0);
export const miss = (text) => eventually(() => shown(page.getByText(text)).count()).toBe(0);
export const figure = (name) => shown(page.locator(`dt:text-is("${name}") + dd`)).innerText();
/** A row of a table of results: the latest, and the one before. */
export const row = (name) => shown(page.locator(`th:text-is("${name}") ~ td`)).allInnerTexts();
export const alert = () => shown(page.getByRole("alert")).first().innerText();
export const viewport = () => page.getByRole("application");
export const editor = () => shown(page.locator(".cm-content"));
export const editorText = async () => (await editor().locator(".cm-line").allTextContents()).join("\n");

/** Types over all of the text, which makes another board. */
export async function write(text) {
  await editor().press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** Gives the same board another text. */
export async function edit(text) {
  for (const key of ["ControlOrMeta+End", "0", "ArrowLeft", "ControlOrMeta+Shift+Home"])
    await editor().press(key);
  await page.keyboard.insertText(text);
  await editor().press("Delete");
}

export async function append(text) {
  await editor().press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
}

export const keptTitles = () => page.locator("main > :not([hidden]) .kept b").allTextContents();

export async function resume(title) {
  await shown(page.locator("details:has(.kept)")).evaluate((it) => it.setAttribute("open", ""));
  await shown(page.locator(`.kept button:has(b:text-is("${title}"))`)).click();
}

/** Whether all of it is on the screen, with nothing over its middle. */
export const isInSight = (locator) =>
  shown(locator)
    .first()
    .evaluate((it) => {
      const { x, y, width, height, top, bottom } = it.getBoundingClientRect();
      return (
        top >= 0 &&
        bottom <= innerHeight &&
        it.contains(document.elementFromPoint(x + width / 2, y + height / 2))
      );
    });

export const openFile = (name, content) =>
  page
    .locator("main > :not([hidden]) [type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

export async function dropFile(name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await page.locator("header").dispatchEvent("drop", { dataTransfer });
}

export async function download(buttonName) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(buttonName)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

export async function copiedLink() {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press("Copy link");
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await eventually(read).not.toBe("");
  return read();
}

/** The cell in the middle of the viewport and the zoom, as the page tells them. */
export async function camera() {
  const [x, y, scale] = (await page.locator(".position").innerText()).match(/[\d.]+/g).map(Number);
  return { x, y, scale };
}

export async function clickCell(x, y) {
  const middle = await camera();
  const { width, height } = await viewport().boundingBox();
  const position = {
    x: width / 2 + (x - middle.x) * middle.scale,
    y: height / 2 + (y - middle.y) * middle.scale,
  };
  await viewport().click({ position });
}

export function withLateWorkers() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    setTimeout(() => postMessage.apply(this, args), 250);
  };
}
