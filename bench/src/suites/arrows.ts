import type { ArrowPattern } from "@korak/library";
import { inC, inPython } from "../baselines.ts";
import { arrowFile, type Input, startsFile } from "../inputs.ts";
import { ALL_THREADS, ENGINES, KORAK, REFERENCE } from "../setups.ts";
import { type GraphShape, queriesFile, successorsFile } from "../state-graphs.ts";
import { commands, kernels, type Program, row, type Suite, separate } from "../suite.ts";

export const PATTERNS = ["short", "far", "snake"] as const;
export const analyses = (board: Input) => ENGINES.map((it) => it.kernel("analyze", board));
const analyzing = (board: Input, on = ENGINES) => on.map((it) => it.command("arrows", "analyze", board));
const sciPy = (board: Input) => inPython("SciPy", "scipy", "components.py", board);

/** Each shape against a random map, and the other questions against an analysis. */
function stateGraphSuites(scale: number): Suite[] {
  const [cells, queried] = [2 ** 24, 200_000].map((size) => Math.ceil(size * scale));
  const ring = successorsFile("ring", queried);
  const asking = (call: "analyze" | "findBasins" | "countUpstream", name: string, shape: GraphShape) =>
    separate(name, ALL_THREADS.kernel(call, successorsFile(shape, cells)));
  const againstMap = (call: "analyze" | "findBasins") =>
    (["permutation", "ring", "congruence", "short cycles"] as const).map((shape) =>
      row(`${call}, ${shape}`, asking(call, "Shape", shape), asking(call, "Random map", "map")),
    );
  const querying = (kind: "after" | "to") =>
    row(
      `200,000 from,${kind} on a ring`,
      separate("queries", KORAK.command("arrows", "path", ring, "--queries", queriesFile(kind, queried))),
      separate("analyze", KORAK.command("arrows", "analyze", ring)),
    );
  return [
    kernels("State graph shapes", ...againstMap("analyze"), ...againstMap("findBasins")),
    kernels(
      "State graph upstream",
      row("random map", asking("countUpstream", "upstream", "map"), asking("analyze", "analyze", "map")),
    ),
    commands("State graph queries", querying("after"), querying("to")),
  ];
}

export function arrowSuites(scale: number): Suite[] {
  const [tenth, side, huge] = [0.1, 1, 16].map((share) => Math.ceil(4096 * Math.sqrt(share * scale)));
  const squares = (programs: (board: Input, pattern: ArrowPattern) => Program[]) =>
    PATTERNS.map((pattern) => row(pattern, ...programs(arrowFile(pattern, side), pattern)));
  const lines = (["short", "snake"] as const).flatMap((pattern) => [
    row(`one column, ${pattern}`, ...analyses(arrowFile(pattern, 1, side ** 2))),
    row(`one row, ${pattern}`, ...analyses(arrowFile(pattern, side ** 2, 1))),
  ]);
  const sized = (name: string, board: Input) => separate(name, ALL_THREADS.kernel("analyze", board));
  const onShort = (name: string, ...args: (string | Input)[]) =>
    separate(name, KORAK.command("arrows", name, arrowFile("short", side), ...args));
  const play = onShort("play", "--starts", startsFile(Math.ceil(1e5 * scale), side));
  const hugeRow = (name: string, width: number) => (pattern: ArrowPattern) =>
    row(
      `${name}, ${pattern}`,
      ...analyzing(arrowFile(pattern, width, huge ** 2 / width), [REFERENCE, ALL_THREADS]),
    );
  const hugeLines = (["short", "far"] as const).map(hugeRow("one row", huge ** 2));
  return [
    commands("Arrows command", ...squares((board) => [inC("arrows", board), ...analyzing(board)])),
    kernels("Arrows kernel", ...squares((board) => [inC("arrows", board), sciPy(board), ...analyses(board)])),
    kernels("Arrows of odd shapes", ...lines),
    kernels(
      "Arrows scaling",
      ...squares((board, pattern) => [sized("Tenfold", board), sized("Small", arrowFile(pattern, tenth))]),
    ),
    commands("Elimination command", row("100,000 players on short", play, onShort("analyze"))),
    ...stateGraphSuites(scale),
    commands("Huge boards", ...PATTERNS.map(hugeRow("square", huge)), ...hugeLines),
  ];
}
