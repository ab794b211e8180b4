import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";

const DIST = new URL("../dist/", import.meta.url);
// WebAssembly is left out on purpose: a plain host may not know its type.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const ISOLATING = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};
export const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findProgram(variable, names) {
  const { [variable]: named, PATH = "" } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return (named ? [named] : onPath).find((path) => existsSync(path));
}

/** The shell has no windows of its own to draw, and opens a page in a third of the time. */
export const findChromium = () =>
  findProgram("KORAK_CHROMIUM", ["chromium-headless-shell", "chromium", "chromium-browser"]);
export const findFirefox = () => findProgram("KORAK_FIREFOX", ["firefox-esr", "firefox"]);

/** Says that tests are skipped, or fails if a browser is required. */
export function reportMissing(browser) {
  const reason = `there is no ${browser} on the PATH, or where KORAK_${browser.toUpperCase()} says`;
  if (process.env.KORAK_REQUIRE_BROWSER === "1")
    throw new Error(`KORAK_REQUIRE_BROWSER is set, but ${reason}`);
  // Reporters may hide the console output of a file whose tests are all skipped.
  process.stderr.write(`Skipped the playground's tests in ${browser}: ${reason}.\n`);
}

/** The built site in two folders of a static host: a plain one, and one with the headers that allow shared memory. */
export async function serveSite() {
  if (!existsSync(DIST)) throw new Error("apps/web/dist is missing; run `npm run build` first");
  const site = {
    /** Files whose names match are not found. */
    missing: undefined,
    stop: () => server.close(),
  };
  const server = createServer(async (request, response) => {
    const [, folder, name] = /^\/(some\/folder|isolated)\/([^?]*)/.exec(request.url) ?? [];
    const file = name || "index.html";
    const isThere = folder && !site.missing?.test(file);
    const body = isThere && (await readFile(new URL(`./${file}`, DIST)).catch(() => null));
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      "cache-control": body ? "max-age=600" : "no-store",
      ...(folder === "isolated" && ISOLATING),
    });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(site, { origin, address: `${origin}/some/folder/`, isolated: `${origin}/isolated/` });
}
