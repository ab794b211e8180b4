// An address above 2 GiB is negative as an i32, so a signed comparison or shift in a kernel would show here.
import { basinsOn, builtInBoard, foldOn, referenceEngine, STEPS, upstreamSum } from "@korak/core-ts";
import { expect, test, vi } from "vitest";
import { boardOfGrid, randomGrid } from "../../../test/support/flows.ts";
import { wasmEngine } from "../src/node.ts";

const layouts = vi.hoisted(() => []);

// Pages that are never touched cost nothing.
vi.mock("../src/memory.ts", async (original) => {
  const memory = await original();
  class Layout extends memory.Layout {
    end = 2 ** 31 - 4096;
    order = layouts.push(this);
  }
  return { ...memory, Layout };
});

async function expectAgreement(ask) {
  layouts.length = 0;
  expect(await ask(wasmEngine)).toEqual(await ask(referenceEngine));
  expect(Math.max(...layouts.map(({ end }) => end))).toBeGreaterThan(2 ** 31);
}

const weights = (_, into) => void into.fill(0.25);
const cost = { span: 100, at: (x, _, into) => into.fill(x / 4) };

test.each([1, 40])("arrows of up to %i cells are followed above 2 GiB", async (reach) => {
  const board = boardOfGrid(randomGrid({ width: 300, height: 270, seed: 5, reach, gaps: 0.01 }), Uint32Array);
  const options = { threads: 2, plane: true };
  const listed = (answer) => JSON.stringify(answer, (_, it) => (ArrayBuffer.isView(it) ? it.join() : it));
  await expectAgreement(async (engine) => {
    const { summary, steps, cycle } = await engine.analyzeArrows(board, options);
    return [
      summary,
      listed([steps, cycle]),
      listed(await foldOn(engine, board, { ...STEPS, cost, type: "float" }, options)),
      listed(await basinsOn(engine, board, options)),
      listed(await foldOn(engine, board, upstreamSum(weights), options)),
    ];
  });
});

test("games are played above 2 GiB", async () => {
  const options = { games: 3000, players: 2, seed: 1, visits: true, threads: 2 };
  await expectAgreement((engine) => engine.simulate(builtInBoard("bicikljanje"), options));
});

test("the shortest game is found above 2 GiB", async () => {
  await expectAgreement((engine) => engine.findShortestGame(builtInBoard("bicikljanje")));
});
