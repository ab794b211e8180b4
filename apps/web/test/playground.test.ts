// The suites share one browser, so they are gathered here.
import { describe } from "vitest";
import { findChromium, reportMissing } from "./site.ts";
import { arrowTests } from "./suites/arrows.ts";
import { editorTests } from "./suites/editor.ts";
import { pageTests } from "./suites/page.ts";
import { phoneTests } from "./suites/phone.ts";
import { raceTests } from "./suites/race.ts";
import { releaseTests } from "./suites/release.ts";
import { workTests } from "./suites/work.ts";
import { useChromium } from "./visitor.ts";

const chromium = findChromium();
if (!chromium) reportMissing("Chromium");

describe.skipIf(!chromium)("the playground", () => {
  useChromium(chromium);
  describe("arrow boards", arrowTests);
  describe("the race", raceTests);
  describe("the editor", editorTests);
  describe("the user's work", workTests);
  describe("what a release stored", releaseTests);
  describe("the page", pageTests);
  describe("on a phone", phoneTests);
});
