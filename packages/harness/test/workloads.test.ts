import { RaceBoard, referenceEngine } from "@korak/core-ts";
import { expect, test } from "vitest";
import { raceWorkload } from "../src/index.ts";

test("a race workload has cards on about half of its fields, checks on most, and a few arrows back", () => {
  const fields = Object.entries(raceWorkload(10_000, 8, 1).fields);
  const share = (key) => fields.filter(([, field]) => key in field).length / 10_000;
  expect(["gain", "need", "arrow"].map(share)).toEqual([0.45, 0.8, 0.1].map((it) => expect.closeTo(it, 1.5)));
  expect(fields.filter(([at, { arrow }]) => arrow > at - 2 || arrow < at - 12)).toEqual([]);
});

test("the benchmark's boards stay the same: one is won in 16 rolls, and one never", async () => {
  const search = (...recipe) => referenceEngine.findShortestGame(new RaceBoard(raceWorkload(...recipe)));
  expect((await search(80, 8, 44)).rolls).toHaveLength(16);
  expect((await search(250, 10, 53)).status).toBe("unreachable");
});
