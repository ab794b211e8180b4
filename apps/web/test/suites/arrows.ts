import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { gzipSync } from "node:zlib";
import {
  arrowBoardFromArray,
  convertArrowBoard,
  countUpstream,
  generateArrowBoard,
  readArrowBoard,
  referenceEngine,
  summarizeArrows,
  wasmEngine,
} from "@korak/library";
import { formatCount } from "@korak/library/browser";
import { expect, test } from "vitest";
import {
  alert,
  button,
  camera,
  choose,
  clickCell,
  download,
  dropFile,
  EXERCISE,
  edit,
  eventually,
  figure,
  miss,
  open,
  openFile,
  page,
  press,
  see,
  site,
  viewport,
  withLateWorkers,
} from "../visitor.ts";

function watchWidestElement() {
  const widest = { pixels: 0 };
  const board = document.querySelector(".viewport");
  new MutationObserver(() => {
    for (const it of board.children)
      widest.pixels = Math.max(widest.pixels, it.getBoundingClientRect().width);
  }).observe(board, { attributes: true, childList: true, subtree: true });
  return widest;
}

export function arrowTests() {
  test("analyses a generated board in WebAssembly without isolation, and the engines agree", async () => {
    const options = { width: 300, height: 200, pattern: "far", seed: 5 };
    await open(options);
    const { summary } = await referenceEngine.analyzeArrows(generateArrowBoard(options));
    expect(await figure("Returning")).toBe(formatCount(summary.returning));
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
    await see("in WebAssembly");
    await press("Show the longest cycle");
    await see(`is on a cycle of ${formatCount(summary.longestCycle)}`);
    await press("Race the engines");
    await see("The answers agree");
    expect(await page.locator(".timing b").allInnerTexts()).toEqual(["WebAssembly", "TypeScript"]);
  });

  test("traces a clicked cell and steps through the elimination game", async () => {
    await open({ text: EXERCISE });
    await clickCell(0, 0);
    await see("(0, 0) holds J2. The piece falls off to (2, -1) after 4 moves.");
    await press("Place players");
    await clickCell(2, 0);
    await see("Pick another cell");
    await miss("wins");
    await clickCell(2, 2);
    await see("Player 2 will win");
    await press("Step");
    await see("Round 1: player 1 lands on (2, 1).");
    await press("Play");
    await see("player 2 lands on (2, 1) and knocks out 1. Player 2 wins.");
    await press("Back");
    await button("1: (2, 1)").waitFor();
  });

  test("zooms from 4096² to single arrows with no huge layer, though frames come late, and by keyboard, wheel and drag", async () => {
    await open({ width: 4096, height: 4096 }, { before: withLateWorkers });
    await page.locator("canvas").waitFor();
    expect(await page.locator(".overlay text").count()).toBe(0);
    const widest = await page.evaluateHandle(watchWidestElement);
    await press("Show the longest cycle");
    await page.locator(".overlay text").first().waitFor();
    expect(await widest.evaluate((it) => it.pixels)).toBeLessThan(3000);

    await press("Fit");
    for (const key of [..."+++++++++", "ArrowRight", "Shift+ArrowUp", "Enter"]) await viewport().press(key);
    await see("(2049, 2038) holds");
    await page.locator(".overlay text").first().waitFor();

    const { scale } = await camera();
    await viewport().hover();
    const { x, y, width, height } = await viewport().boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 - 3 * scale, y + height / 2);
    await page.mouse.up();
    await eventually(camera).toEqual({ x: 2052, y: 2038, scale });
    await page.mouse.wheel(0, 250);
    await eventually(async () => (await camera()).scale).toBeLessThan(scale * 0.6);
  });

  test("reads a dropped gzip file", async () => {
    await open({});
    await viewport().waitFor();
    await dropFile("pairs.txt.gz", gzipSync("E1 W1\n".repeat(50_000)));
    await eventually(() => figure("Cycles")).toBe("50,000");
  });

  test("shows generated rivers by upstream count, and opens them as a GeoTIFF", async () => {
    const recipe = { width: 900, height: 600, pattern: "rivers", seed: 1 };
    await open(recipe);
    await see("rivers of more than");
    await press("By upstream");
    await see("cells upstream, logarithmic");
    await press("By order");
    await see("order of the streams from 200 cells upstream");
    await viewport().press("Enter");
    const told = page.getByRole("status").filter({ hasText: "upstream of" });
    const [cells, x, y] = (await told.innerText())
      .replaceAll(/(?<=\d),(?=\d)/g, "")
      .match(/\d+/g)
      .map(Number);
    const { plane } = await countUpstream(generateArrowBoard(recipe), { plane: true });
    expect(cells).toBe(plane[y * 900 + x]);
    expect(cells).toBeGreaterThan(Math.max(plane[300 * 900 + 450], 50));
    const { bytes } = await convertArrowBoard(generateArrowBoard({ ...recipe, width: 90, height: 60 }), {
      format: "tif",
      to: "ldd",
    });
    await openFile("rivers.tif", bytes);
    await eventually(() => figure("Read as")).toBe("ldd");
    expect(await figure("Cells")).toBe("5,400");
  });

  test("asks for an encoding, and tells pits from cells with no data", async () => {
    await open({ text: "2 2 2\n2 0 247\n2 2 2", noData: 247 });
    await see("“Encoding” esri “First row” south");
    await choose("Encoding", "esri");
    await press("Path");
    await viewport().waitFor();
    await clickCell(1, 1);
    await see("(1, 1) is a pit");
    await clickCell(2, 1);
    await see("it has no data");
    expect(await page.locator("canvas").count()).toBe(1);
    expect((await download("Download")).name).toBe("arrows.png");
    await miss("km²");
  });

  test("folds a successor array into rows", async () => {
    await open({
      text: Array.from({ length: 25 }, (_, at) => (at * at) % 25).join(" "),
      encoding: "successors",
    });
    await page.locator("canvas").waitFor();
    await viewport().press("ArrowUp");
    await viewport().press("Enter");
    await see("Index 7 holds 24. The piece reaches a cycle of 1 after 2 moves.");
  });

  test("explains a bad board and keeps its last good version, but shows no other board", async () => {
    await open({ text: "E1 W1" });
    await viewport().waitFor();
    await edit("E1 W1\nN1 Q7");
    expect(await alert()).toMatch(/line 2, column 4: .*Q7/);
    expect(await figure("Cells")).toBe("2");
    await openFile("photo.png", "\x89PNG\r\n\x1a\n\0\0\0\0");
    await eventually(alert).toContain("photo.png");
    await see("there is nothing to show");
    await miss("Analysis");
  });

  test("ends an elimination game that nobody wins, and leaves its players behind with their board", async () => {
    await open({ text: "E1 W1\nE1 W1", players: "0.0_0.1" });
    await see("Nobody will win");
    await press("Play");
    await see("The game is over, with no winner: players 1, 2 circle for ever.");
    await openFile("other.txt", "E1 E1\nE1 E1\nE1 E1");
    await eventually(() => figure("Cells")).toBe("6");
    await see("Pick cells to place players");
  });

  test("shows a raster's basins and loops, picks a basin by a click, and downloads the results", async () => {
    // Two columns drain south, and the others into a loop.
    const values = [4, 16, 1, 16, 4, 4, 16, 64, 16, 16, 4, 16, 64, 64, 64];
    const board = await arrowBoardFromArray(Uint8Array.from(values), { width: 5, encoding: "esri" });
    const greyAtMiddle = () =>
      page.locator("canvas").evaluate((it) => {
        const [red, , blue] = it.getContext("2d").getImageData(it.width / 2, it.height / 2, 1, 1).data;
        return red === blue;
      });
    await open({});
    await dropFile("Small valley.tif", (await convertArrowBoard(board, { format: "tif" })).bytes);
    await eventually(() => figure("Loops")).toBe("1");
    await press("Basin");
    await see("2 basins");
    await clickCell(0, 1);
    await see("(0, 1) is in a basin of 6 cells (40%), which leaves at (0, 2). Its upstream count is 4.");
    await eventually(greyAtMiddle).toBe(true);

    await choose("What", "Above the picked cell");
    await choose("Format", ".csv");
    expect(String((await download("Download")).bytes)).toBe("0,0,-1,-1,-1\n0,0,-1,-1,-1\n-1,-1,-1,-1,-1\n");
    await choose("What", "Upstream counts");
    const { bytes } = await countUpstream(board, { format: "npy" });
    await choose("Format", ".npy");
    expect(await download("Download")).toEqual({
      name: "small-valley-upstream.npy",
      bytes: Buffer.from(bytes),
    });
    await choose("What", "The board without loops");
    const repaired = await readArrowBoard((await download("Download")).bytes, { encoding: "esri" });
    expect(await summarizeArrows(repaired)).toMatchObject({ cells: 15, cycles: 0, pits: 1 });
    await choose("What", "Picture");
    expect((await download("Download")).bytes.toString("latin1", 1, 4)).toBe("PNG");

    await press("2 at (2, 0)");
    await see("basin of 9 cells (60%), which ends in a cycle of 2");
    await eventually(greyAtMiddle).toBe(false);
  });

  test("gives areas for a raster that has a place on the ground", async () => {
    await open({});
    await openFile("valley.tif", readFileSync(new URL("../fixtures/valley.tif", import.meta.url)));
    await choose("Encoding", "esri");
    expect(await figure("Largest basin")).toBe("1.5 km²");
    await clickCell(1, 0);
    await see("0.5 km² (2 cells) upstream of row 0, column 1 (x 500750, y 5100750).");
    const { name, bytes } = await download("Save as GeoJSON");
    const [{ properties, geometry }] = JSON.parse(bytes).features;
    expect([name, properties.area]).toEqual(["valley-catchment-1-0.geojson", 0.5]);
    expect(geometry.coordinates[0][0][0]).toEqual([expect.closeTo(15, 1), expect.closeTo(46.06, 1)]);
    await press("Basin");
    await see(
      "6 cells (100%, 1.5 km²), which leaves at row 1, column 2 (x 501250, y 5100250). Its upstream count is 2, or 0.5 km².",
    );
    await choose("What", "Upstream areas in km²");
    await choose("Format", ".csv");
    expect(String((await download("Download")).bytes)).toBe("0.25,0.5,0.75\n0.25,0.5,1.5\n");
  });

  test.runIf(availableParallelism() > 1)(
    "shares memory between threads where the host allows it",
    async () => {
      const options = { width: 2100, height: 2100, pattern: "far", seed: 2 };
      await open(options, { address: site.isolated });
      const { summary } = await wasmEngine.analyzeArrows(generateArrowBoard(options));
      await see("on 2 threads in WebAssembly");
      expect(await figure("Cyclic")).toBe(formatCount(summary.cyclic));
    },
  );
}
