import type { GameLength, RaceSolution, Simulation } from "@korak/library";
import { binLengths, countOf, formatCount, type Interval, leadingLength, whoseVisits } from "@korak/library";
import { abridged, columns, decimal, paragraphs, percent } from "../terminal/text.ts";
import { headingAtRandom, type Subject } from "./board.ts";
import { tellEstimate } from "./estimates.ts";

const HISTOGRAM_ROWS = 16;
const BAR_WIDTH = 40;
const EIGHTHS = " ▏▎▍▌▋▊▉";
const LISTED_SEATS = 12;
const LISTED_FIELDS = 120;

type Result = Simulation | RaceSolution;
type Length = GameLength & { ci95?: Interval | null };

/** The rounds and the seats of several players, or the turns of one, come first. The rolls always follow. */
function lengths(result: Result, digits: number, rollRows: string[][], intervals?: Interval[]) {
  const { unit, players, histogram: leading, total } = leadingLength(result);
  const { turns, rounds, winBySeat, turnTotals } = result;
  const block = (title: string, rows: string[][]) => rows.length > 0 && `${title}\n${columns(rows)}`;
  const bars = histogram(leading, total, unit);
  const ofRounds =
    rounds &&
    unit === "round" &&
    block(`A game of ${players} players, in rounds`, [
      ...lengthRows(rounds, "rounds", digits),
      ...meetingRows(result),
    ]);
  const ofTurns =
    turns && turnTotals && block("One player alone, in turns", lengthRows(turns, "turns", digits));
  const ofRolls = block(
    turns ? "One player alone, in rolls" : "A whole game, in the rolls of all players",
    rollRows,
  );
  if (ofRounds && winBySeat) return [ofRounds, seats(winBySeat, intervals), bars, ofTurns, ofRolls];
  return [
    ...(ofTurns ? [ofTurns, bars, ofRolls] : [ofRolls, bars]),
    winBySeat && seats(winBySeat, intervals),
  ];
}

function meetingRows(result: Result): string[][] {
  const meetings = "meetings" in result && result.meetings;
  return meetings
    ? [["Meetings", `${decimal(meetings, 2)} a game: a player is bumped, swapped or blocked`]]
    : [];
}

function lengthRows(
  { mean, stdDev, ci95, percentiles, endless }: Length,
  unit: string,
  digits: number,
): string[][] {
  // A simulation cannot tell an endless game from one that it has stopped.
  const rows =
    endless > 0
      ? [[ci95 === undefined ? "Without end" : "Unfinished", `${percent(endless, digits)} of games`]]
      : [];
  if (mean !== null) {
    const estimate = tellEstimate(mean, ci95, (value) => decimal(value, digits));
    rows.push([
      "Mean",
      `${estimate} ${unit}${ci95 ? " (95%)" : ""}${endless > 0 ? ", of the games that end" : ""}`,
    ]);
  }
  if (stdDev !== null) rows.push(["Std deviation", decimal(stdDev, digits)]);
  if (!percentiles) return rows;
  const marks = ([5, 25, 75, 95, 99] as const).map((mark) => `${mark}%: ${decimal(percentiles[mark], 0)}`);
  return [...rows, ["Median", decimal(percentiles[50], 0)], ["Percentiles", marks.join("   ")]];
}

export function describeSimulation(subject: Subject, simulation: Simulation): string {
  const { games, unfinished, seed, min, max, winBySeatCi95, visits, visitPlayers } = simulation;
  const top = headingAtRandom(subject, `: ${countOf(games, "game")}, seed ${seed}`);
  if (games === 0) return paragraphs(top, "This part is empty, as the run has fewer games than parts.");
  const figures = lengthRows({ ...simulation, endless: unfinished / games }, "rolls", 2);
  if (unfinished > 0)
    figures[0] = ["Unfinished", `${countOf(unfinished, "game")} (${percent(unfinished / games)})`];
  if (min !== null && max !== null) figures.push(["Range", `${formatCount(min)} to ${formatCount(max)}`]);
  return paragraphs(
    top,
    ...lengths(simulation, 2, figures, winBySeatCi95),
    visits && visitTable(visits, visitPlayers),
  );
}

export function describeSolution(subject: Subject, solution: RaceSolution): string {
  const { finishProbability, mean, stdDev, turns, turnTotals } = solution;
  const figures = [["Games that end", mean === null ? percent(finishProbability, 6) : "all"]];
  figures.push(["Mean", mean === null ? "none, as some games never end" : `${decimal(mean, 6)} rolls`]);
  if (mean === null && !turnTotals && turns?.mean)
    figures.push(["Mean, of those that end", `${decimal(turns.mean, 6)} rolls`]);
  if (stdDev !== null) figures.push(["Std deviation", decimal(stdDev, 6)]);
  for (const [label, rolls] of [
    [mean === null ? "Median, of all games" : "Median", solution.median],
    ["Mode", solution.mode],
    ["Shortest", solution.min],
  ] as const) {
    if (rolls !== null) figures.push([label, decimal(rolls, 0)]);
  }
  const top = headingAtRandom(subject, `: exact odds, from ${countOf(solution.states, "state")}`);
  return paragraphs(top, ...lengths(solution, 6, figures));
}

const HEADINGS = { round: "Rounds", turn: "Turns", roll: "Rolls" };

function histogram(lengths: [length: number, weight: number][], total: number, unit: keyof typeof HEADINGS) {
  if (lengths.length === 0) return undefined;
  const bins = binLengths(lengths, HISTOGRAM_ROWS);
  const tallest = Math.max(...bins.map(({ weight }) => weight));
  const rows = bins.map(({ from, to, weight }) => {
    const eighths = Math.round((8 * BAR_WIDTH * weight) / tallest);
    const range = from === to ? decimal(from, 0) : `${decimal(from, 0)}–${decimal(to, 0)}`;
    return [range, percent(weight / total).padStart(6), "█".repeat(eighths >> 3) + EIGHTHS[eighths & 7]];
  });
  return columns([[HEADINGS[unit], " Games"], ...rows]);
}

function seats(chances: number[], intervals?: Interval[]): string {
  const rows = abridged(chances, LISTED_SEATS, (chance, seat) => [
    `seat ${seat + 1}`,
    tellEstimate(chance, intervals?.[seat], (value) => percent(value, 2)),
  ]);
  return `Chance of winning with ${countOf(chances.length, "player")}${intervals ? " (95%)" : ""}\n${columns(rows)}`;
}

function visitTable(visits: NonNullable<Simulation["visits"]>, players: number | undefined): string {
  const visited = visits.filter(({ landings, failedChecks }) => landings + failedChecks > 0);
  // On a long track, the fields with the most failed checks come first.
  if (visited.length > LISTED_FIELDS)
    visited.sort((a, b) => b.failedChecks - a.failedChecks || b.landings - a.landings);
  const rows = abridged(visited, LISTED_FIELDS, ({ field, landings, failedChecks }) => [
    String(field),
    decimal(landings, 3),
    failedChecks > 0 ? decimal(failedChecks, 3) : "",
    failedChecks > 0 && landings > 0 ? percent(failedChecks / landings) : "",
  ]);
  const header = ["Field", "Landings", "Failed checks", "Failed per landing"];
  return `Visits per game of ${whoseVisits(players)}\n${columns([header, ...rows], { numbers: true })}`;
}
