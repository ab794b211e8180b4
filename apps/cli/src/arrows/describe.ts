import type {
  ArrowAnalysis,
  ArrowBoard,
  Cell,
  EliminationResult,
  PathOutcome,
  PathQuery,
} from "@korak/library";
import { ALPHABETS, countOf, describePlace, formatCount } from "@korak/library";
import { abridged, columns, paragraphs, percent } from "../terminal/text.ts";

const WIDEST_DRAWING = 100;
const TALLEST_DRAWING = 30;
const LISTED_LENGTHS = 20;
const LISTED_SURVIVORS = 20;
const ARROWS = {
  north: "↑",
  south: "↓",
  east: "→",
  west: "←",
  northeast: "↗",
  northwest: "↖",
  southeast: "↘",
  southwest: "↙",
};
const [PIT_MARK, NO_DATA_MARK] = ["•", "×"];

/** Whether the board may be small enough to be drawn in a terminal. */
export function isDrawn({ width, height }: ArrowBoard): boolean {
  return height <= TALLEST_DRAWING && width <= WIDEST_DRAWING;
}

export function describeAnalysis(analysis: ArrowAnalysis | Pick<ArrowAnalysis, "board" | "summary">): string {
  const { board, summary } = analysis;
  const withData = Math.max(summary.cells - summary.noData, 1);
  const share = (cells: number, of = withData) => `${formatCount(cells)} (${percent(cells / of)})`;
  const moves = (count: number) => (count > 0 ? countOf(count, "move") : "none");
  const longest = summary.longestCycles.map(({ length, cell }) => [
    countOf(length, "cell"),
    `through ${describePlace(board, cell)}`,
  ]);
  const lengths = abridged(summary.cycleLengths, LISTED_LENGTHS, ([length, cycles]) => [
    countOf(length, "cell"),
    countOf(cycles, "cycle"),
  ]);
  const outlets = [
    ["Pits", formatCount(summary.pits), "outlets with no arrow"],
    ["Off the edge", formatCount(summary.offEdge), "outlets that point off the raster"],
    ["Into no data", formatCount(summary.intoNoData), "outlets that point to a cell with no data"],
  ];
  return paragraphs(
    headingOf(board),
    "steps" in analysis && isDrawn(board) && drawSmallBoard(analysis),
    columns([
      ...(summary.noData > 0
        ? [["No data", share(summary.noData, summary.cells), "no part of the board"]]
        : []),
      ["Safe", share(summary.safe), "still on the board after one move"],
      ["Cyclic", share(summary.cyclic), "never leave the board"],
      ["Returning", share(summary.returning), "come back to themselves"],
      ...(isRaster(board) ? outlets : []),
      ["Cycles", formatCount(summary.cycles)],
      ["Longest exit", moves(summary.longestExit)],
      ...(summary.cycles > 0
        ? [["Longest tail", moves(summary.longestTail), "until a cycle is reached"]]
        : []),
    ]) + (summary.cycles > 0 ? `\n  LCM           ${formatCount(summary.lcm)}` : ""),
    longest.length > 0 && `Longest cycles\n${columns(longest)}`,
    summary.cycles > longest.length && `Cycles by length\n${columns(lengths)}`,
  );
}

const isRaster = ({ encoding }: ArrowBoard) => encoding !== null && encoding !== "successors";

function headingOf(board: ArrowBoard): string {
  const { width, height, compass, encoding, wrap } = board;
  const cells = countOf(board.cells, "cell");
  if (encoding === "successors") return `Successor array of ${cells}`;
  const heading = isRaster(board)
    ? `Raster of ${width}×${height}: ${cells}, encoding ${encoding}`
    : `Arrow board of ${width}×${height}: ${cells}, compass ${compass} (${ALPHABETS[compass]})`;
  return wrap ? `${heading}, wrapped in ${wrap}` : heading;
}

function drawSmallBoard({ board, steps, cycle, summary }: ArrowAnalysis): string | undefined {
  const markOf = (x: number, y: number) => {
    const { direction, distance } = board.arrowAt(x, y);
    if (direction === "pit") return PIT_MARK;
    if (board.encoding === "successors") return String(board.move(x, y)[0]);
    return ARROWS[direction] + (isRaster(board) ? "" : distance);
  };
  const cellText = (x: number, y: number) => {
    if (!board.contains(x, y)) return ` ${NO_DATA_MARK} `;
    const [mark, index] = [markOf(x, y), board.indexOf(x, y)];
    return steps[index] === 0 ? `[${mark}]` : cycle[index] < 0 ? ` ${mark} ` : `(${mark})`;
  };
  const xs = Array.from({ length: board.width }, (_, x) => x);
  const rows = Array.from({ length: board.height }, (_, y) => [String(y), ...xs.map((x) => cellText(x, y))]);
  const drawing = columns([["", ...xs.map((x) => ` ${x}`)], ...rows]);
  if (drawing.split("\n").some((line) => line.length > WIDEST_DRAWING)) return undefined;
  const legend = [
    "[ ] on a cycle   ( ) leads into one",
    summary.pits > 0 && `${PIT_MARK} a pit`,
    summary.noData > 0 && `${NO_DATA_MARK} no data`,
    "the others fall off",
  ];
  return `${drawing}\n\n  ${legend.filter(Boolean).join("   ")}`;
}

export function describePathEnd(board: ArrowBoard, { steps, cycleLength, exit }: PathOutcome): string {
  const after = `after ${countOf(steps, "move")}`;
  if (exit) {
    const [x, y] = exit;
    const isWithin = x >= 0 && y >= 0 && x < board.width && y < board.height;
    const how = board.contains(x, y)
      ? "Leaves through a pit"
      : isWithin
        ? "Falls onto no data"
        : "Falls off the board";
    return `${how} ${after}, at ${describePlace(board, exit)}.`;
  }
  const cycle = `a cycle of ${countOf(cycleLength ?? 0, "cell")}`;
  return steps === 0 ? `Starts on ${cycle}.` : `Reaches ${cycle} ${after}.`;
}

export function describePlaceAfter(board: ArrowBoard, cell: Cell | null, moves: bigint): string {
  const where = cell ? `is at ${describePlace(board, cell)}` : "has left the board";
  return `After ${formatCount(moves)} ${moves === 1n ? "move" : "moves"} the piece ${where}.`;
}

/** The table again as CSV, with a column of answers that is empty where there is none. */
export function describeAnswers(queries: PathQuery[], answers: (number | null)[]): string {
  if (queries.length === 0) return "There are no queries.";
  const rows = queries.map((it, at) => `${it.from},${"to" in it ? it.to : it.after},${answers[at] ?? ""}`);
  return `${"to" in queries[0] ? "from,to,moves" : "from,after,cell"}\n${rows.join("\n")}`;
}

export function describeElimination(
  board: ArrowBoard,
  { survivors, winner }: EliminationResult,
  starts: Cell[],
): string {
  const from = (player: number) => `from ${describePlace(board, starts[player])}`;
  if (winner !== null) return `Player ${winner + 1} wins, ${from(winner)}.`;
  const rows = abridged(survivors, LISTED_SURVIVORS, (player) => [`player ${player + 1}`, from(player)]);
  return `No winner: ${formatCount(survivors.length)} of ${countOf(starts.length, "player")} circle for ever.\n${columns(rows)}`;
}
