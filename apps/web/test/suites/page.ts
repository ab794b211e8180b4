import { expect, test } from "vitest";
import {
  alert,
  download,
  EXERCISE,
  eventually,
  figure,
  miss,
  open,
  page,
  press,
  see,
  site,
  write,
} from "../visitor.ts";

export function pageTests() {
  test("draws the kangaroo's trip and way home, and names a bad move", async () => {
    await open({ view: "kangaroo" });
    await write("N4 E3");
    await see("A kangaroo's trip of 2 hops");
    expect([await figure("Distance"), await figure("Way home")]).toEqual(["5", "S4 W3"]);
    const { bytes } = await download("PNG");
    const width = Number(await page.locator(".drawing > svg").getAttribute("width"));
    expect([bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16)]).toEqual(["PNG", 2 * width]);
    expect(bytes.length).toBeGreaterThan(20_000);
    await write("N4 X3");
    expect(await alert()).toContain('column 4: "X3" is not a move');
  });

  test("survives damaged addresses", async () => {
    await open("view=constructor&width=%E0%A4&height=-1&pattern=x&path=999.999&players=..&compass=%");
    expect(await figure("Cells")).toBe("264");
    await page.goto(`${site.address}#width=99999&height=99999`);
    expect(await alert()).toContain("past the limit");
    await page.goto(`${site.address}#view=race&mode=__proto__&text=%7B%22si`);
    await eventually(alert).toContain("line 1");
    await page.goto(`${site.address}#view=race&kept=elsewhere`);
    await see("is not kept in this browser");
  });

  test("falls back to the reference engine, and says why", async () => {
    site.missing = /\.wasm$/;
    await open({ text: EXERCISE });
    await see("The WebAssembly engine could not be downloaded");
    expect(await figure("Longest way out")).toBe("5");
    await page.context().route("**/*.wasm", (route) => route.fulfill({ body: "not a module" }));
    await press("Race the engines");
    await see(/WebAssembly is not available here.* nothing to race/);
  });

  test("tells a failed download from bad input, and can be edited without the editor's code", async () => {
    site.missing = /^assets\/(main|code|yaml)-/;
    await open({ view: "race", text: "size: 9" });
    await see("could not be downloaded");
    await miss("has an error");
    site.missing = /^assets\/(code|yaml)-/;
    await page.locator("textarea").fill("size: 12\nfields: {}");
    await page.waitForResponse(/yaml-/);
    await see("could not be downloaded");
    site.missing = undefined;
    await press("Try again");
    await see("12 fields");
  });
}
