import { type CardCount, formatCount, NO_ARROW, type RaceBoard } from "@korak/core-ts";
import { INK, MUTED, PAPER } from "../drawing/palette.ts";
import { type Box, element, label, rectangle, tooltip } from "../drawing/svg.ts";
import { fitText, formatBrief, textWidth } from "../drawing/text.ts";

export const GAIN_COLOUR = "#cfe8f8";
export const NEED_COLOUR = "#fbd58a";
export const TRAP_COLOUR = "#8f2d00";
/** A check is marked as a trap if it fails at least this share as often as the worst one. */
const TRAP_SHARE = 0.25;
const HEADER_HEIGHT = 26;
const LINE_HEIGHT = 20;
const MOST_CHIPS = 4;
const MOST_IN_TOOLTIP = 16;

interface Chip {
  text: string;
  fill: string;
}

function chipsOf(board: RaceBoard, field: number, most: number): Chip[] {
  const { gain, need } = board.fields[field];
  const list = (cards: readonly CardCount[], room: number, verb: string, fill: string): Chip[] => {
    const shown = cards.length > room ? cards.slice(0, room - 1) : cards;
    const texts = shown.map(
      ({ skill, count }) =>
        `${count > 1 ? `${formatCount(count)} × ` : ""}${board.skills[skill].slice(0, 100)}`,
    );
    const rest = cards.length - shown.length;
    if (rest > 0) texts.push(`${rest} ${shown.length > 0 ? "more" : "skills"}`);
    return texts.map((text) => ({ text: `${verb} ${text}`, fill }));
  };
  const needRoom = Math.min(need.length, Math.max(most / 2, most - gain.length));
  return [...list(gain, most - needRoom, "+", GAIN_COLOUR), ...list(need, needRoom, "needs", NEED_COLOUR)];
}

/** The one size that fits every field of a board, within reason. */
export function tileSize(board: RaceBoard, withVisits: boolean): { width: number; height: number } {
  if (board.skills.length === 0) return { width: 84, height: withVisits ? 68 : 62 };
  const chips = board.fields.map((_, field) => chipsOf(board, field, MOST_CHIPS));
  const widest = Math.max(...chips.flat().map(({ text }) => textWidth(text, 12)));
  const lines = Math.max(...chips.map(({ length }) => length));
  return {
    width: Math.ceil(Math.min(Math.max(widest + 24, 132), 180)),
    height: HEADER_HEIGHT + lines * LINE_HEIGHT + (withVisits ? 24 : 5),
  };
}

export interface TileStyle {
  fill: string;
  /** Whether the game that is shown lands here. */
  played: boolean;
  visits: { landings: number; failedChecks: number } | undefined;
  /** The most failed checks on any field. */
  worstCheck: number;
}

/** A field in two layers, so that arrows can pass between its ground and its text. */
export function drawTile(board: RaceBoard, field: number, box: Box, style: TileStyle) {
  const { arrow } = board.fields[field];
  const role = field === board.start ? "start" : field === board.last ? "goal" : "";
  const note = arrow === NO_ARROW ? role : `→ ${arrow}`;
  const details = chipsOf(board, field, MOST_IN_TOOLTIP).map(({ text }) => text);
  const edge = style.played ? { stroke: INK, "stroke-width": 2.5 } : { stroke: role ? MUTED : "#b9c1ca" };
  const hint = tooltip([`Field ${field}`, ...details, note].filter(Boolean).join(", "));

  const ink = { halo: board.skills.length === 0 ? style.fill : undefined };
  const [left, right] = [box.x + 6, box.x + box.width - 6];
  const text = [
    label(String(field), left + 1, box.y + 14, { size: 14, bold: true, ...ink }),
    note && label(note, right, box.y + 14, { size: 12, anchor: "end", bold: note === role, ...ink }),
    ...chipsOf(board, field, MOST_CHIPS).map(({ text, fill }, line) => {
      const chip = {
        x: left,
        y: box.y + HEADER_HEIGHT + line * LINE_HEIGHT,
        width: right - left,
        height: 18,
      };
      const name = label(fitText(text, 12, chip.width - 10), left + 5, chip.y + 9, { size: 12 });
      return rectangle(chip, fill, { rx: 4 }) + name;
    }),
  ];
  if (style.visits) {
    const { landings, failedChecks } = style.visits;
    const y = box.y + box.height - 12;
    text.push(label(formatRate(landings), left + 1, y, { size: 12, ...ink }));
    if (failedChecks > 0) {
      const failures = `✗ ${formatRate(failedChecks)}`;
      const trap = failedChecks >= style.worstCheck * TRAP_SHARE;
      const width = textWidth(failures, 14) + 8;
      text.push(
        trap ? rectangle({ x: right - width, y: y - 9, width, height: 17 }, TRAP_COLOUR, { rx: 4 }) : "",
        label(failures, right - 4, y, { size: 12, anchor: "end", bold: trap, fill: trap ? PAPER : INK }),
      );
    }
  }
  return { ground: element("rect", { ...box, rx: 8, fill: style.fill, ...edge }, hint), text: text.join("") };
}

/** An average for one game. */
export function formatRate(rate: number): string {
  if (rate === 0 || rate >= 100) return formatBrief(Math.round(rate));
  return rate < 0.005 ? "<0.01" : rate.toFixed(rate < 10 ? 2 : 1);
}
