// Records what a released site stores, the links that it writes, and what it shows for each:
//   node apps/web/test/record.js CHECKOUT CHROMIUM > apps/web/test/fixtures/RELEASE.json
// CHECKOUT is a built checkout of the release, and CHROMIUM the browser's path. A recording is never rewritten.
import { resolve } from "node:path";
import { chromium } from "playwright-core";
import { preview } from "vite";

const checkout = resolve(process.argv[2]);
const { convertArrowBoard, generateArrowBoard } = await import(`${checkout}/dist/lib/index.js`);
const rivers = generateArrowBoard({ width: 12, height: 9, pattern: "rivers", seed: 1 });
const { bytes } = await convertArrowBoard(rivers, { format: "tif", to: "ldd" });

const BOARDS = [
  ["race", "Čas.yaml", "# Moja igra\r\nsize: 12\r\nfields:\r\n  2: {arrow: 5} # lestev\r\n", {}],
  ["race", "jumps.csv", "Field,Arrow\n6,17\n22,9\n", { Goal: "30", Start: "4" }],
  [
    "arrows",
    "south.txt",
    "S1 S1\nS1 S1\nS2 S1",
    { Alphabet: "en: N S E W", "Joined edges": "Top and bottom" },
  ],
  ["arrows", "rivers.tif", bytes, { Encoding: "ldd", "No data value": "5" }],
  ["kangaroo", "trip.txt", "S4 V3 # hop", { Alphabet: "sl: S J V Z" }],
];
/** The first five are as 7d36184 wrote them. */
const LINKS = [
  "view=arrows&width=30&height=20&pattern=far&seed=1&path=3.4",
  "view=arrows&text=J2+Z1+J1%0AV2+V1+S2%0AS1+Z1+S1&compass=sl&name=a.txt&players=2.0_2.2",
  "view=race&board=chutes-and-ladders&mode=shortest",
  "view=race&text=3+12%0A15+4&size=21&mode=simulate",
  "view=kangaroo&text=S4+V3&compass=sl",
  "view=race&board=goose&mode=change&players=1&games=500&seed=7&rounds=12.5&p95=30&paper=a3&heat=0",
  "view=arrows&text=2+3+1+0&encoding=successors&base=1&tool=basin&map=upstream&path=1.0",
];

const site = await preview({
  configFile: false,
  logLevel: "silent",
  build: { outDir: `${checkout}/apps/web/dist` },
});
const [address] = site.resolvedUrls.local;
const browser = await chromium.launch({ executablePath: process.argv[3] });
let page;

async function shown() {
  await page.locator(".figures:visible").waitFor();
  await page.waitForTimeout(2500);
  const figures = await page
    .locator(".figures:visible > div")
    .evaluateAll((all) => all.map(({ children: [name, value] }) => [name.textContent, value.textContent]));
  return { link: new URL(page.url()).hash.slice(1), figures: Object.fromEntries(figures) };
}

const links = [];
for (const link of LINKS) {
  page = await browser.newPage();
  await page.goto(`${address}#${link}`);
  links.push({ opened: link, ...(await shown()) });
  await page.close();
}

page = await browser.newPage();
const boards = [];
for (const [view, name, content, options] of BOARDS) {
  await page.goto("about:blank");
  await page.goto(`${address}#view=${view}`);
  await page
    .locator("[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  await page.waitForTimeout(2500);
  await page.locator("details").evaluateAll((all) => all.map((it) => it.setAttribute("open", "")));
  for (const [label, value] of Object.entries(options)) {
    const field = page.locator(`label:has(> span:text-is("${label}")) > :is(input, select)`);
    await (/^\d+$/.test(value) ? field.fill(value) : field.selectOption({ label: value }));
  }
  boards.push({ view, name, ...(await shown()) });
}

const storage = await page.evaluate(async () => {
  const done = (request) =>
    new Promise((onsuccess) => Object.assign(request, { onsuccess })).then(() => request.result);
  const kept = await done(
    (await done(indexedDB.open("korak"))).transaction("boards").objectStore("boards").getAll(),
  );
  for (const { content } of kept.filter((it) => it.content.file)) {
    const { file } = content;
    content.file = {
      name: file.name,
      base64: btoa(String.fromCharCode(...new Uint8Array(await file.arrayBuffer()))),
    };
  }
  return { kept, local: { ...localStorage } };
});
console.log(JSON.stringify({ ...storage, boards, links }, null, 2));
await browser.close();
await site.close();
