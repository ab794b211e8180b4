// What is written on a field, and how much room that takes.
import { changesNothing, deckOf, type Effect, type Field, NO_ARROW, type RaceBoard } from "@korak/core-ts";
import { INK, PAPER } from "../drawing/palette.ts";
import { type Box, label, rectangle, type Size, shifted } from "../drawing/svg.ts";
import { BOLD_WIDENING, formatBrief, textWidth, withinReason, wrapText } from "../drawing/text.ts";
import { GAIN_COLOUR, ICON, ICONS, moveIcon, NEED_COLOUR } from "./icons.ts";
import { listRolls, nameSkill, outcomesOf, tellEffect } from "./phrases.ts";
import type { RaceScene } from "./scene.ts";

export const TRAP_COLOUR = "#8f2d00";
/** Between a field's edge and what is on it. */
export const PADDING = 4;
export const TEXT = 12;
const NUMBER = 16;
const RATE = 11;
const LINE = 14.5;
const CHIP_PADDING: Size = { width: 5, height: 2 };
/** A check is marked as a trap if it fails at least this share as often as the worst one. */
const TRAP_SHARE = 0.25;
/** A field with more than so many lines of such a width is told under the board. A full page goes down the list. */
export const ALLOWANCES = [
  { lines: 6, width: 130 },
  { lines: 3, width: 90 },
  { lines: 1, width: 70 },
  { lines: 0, width: 70 },
];
/** A longer word may be broken, as in a script without spaces. */
const LONGEST_WORD = 125;

interface Line {
  text: string;
  bold?: boolean;
  /** The colour of a chip around it. */
  fill?: string | undefined;
}

export interface Face {
  number: number;
  /** Landings a game. */
  rate: string;
  icons: string[];
  lines: Line[];
  /** Whether the field is told under the board, and not on it. */
  hasNote: boolean;
}

export function facesOf({ board, visits }: RaceScene, allowance = ALLOWANCES[0]): Face[] {
  const worstCheck = Math.max(0, ...(visits ?? []).map(({ failedChecks }) => failedChecks));
  return board.fields.map((field, number) => {
    const role = number === board.start ? "start" : number === board.last ? "goal" : undefined;
    const heading = role ? [{ text: role === "start" ? "Start" : "Goal", bold: true }] : [];
    const all = linesOf(board, field, heading[0]?.text);
    const height = all.reduce((sum, { text }) => sum + wrapText(text, TEXT, allowance.width).length, 0);
    const isLong = height > allowance.lines && !isBareArrow(field);
    const deck = deckOf(field);
    const hasNote = isLong || field.onRoll !== undefined || (deck !== undefined && deck.name === undefined);
    const lines = [...heading, ...(isLong ? [] : all), ...(hasNote ? [{ text: "see below" }] : [])];
    const { landings, failedChecks = 0 } = visits?.[number] ?? {};
    if (failedChecks > 0) {
      const isTrap = failedChecks >= worstCheck * TRAP_SHARE;
      lines.push({
        text: `✗ ${formatRate(failedChecks)}`,
        bold: isTrap,
        fill: isTrap ? TRAP_COLOUR : undefined,
      });
    }
    const icons = role ? [ICONS[role]()] : iconsOf(field);
    return { number, rate: landings === undefined ? "" : formatRate(landings), icons, lines, hasNote };
  });
}

function isBareArrow(field: Field): boolean {
  const { arrow, label, hold, stop, leaveOn } = field;
  return arrow !== NO_ARROW && changesNothing(field) && !label && !hold && !stop && !leaveOn;
}

function linesOf(board: RaceBoard, field: Field, role: string | undefined): Line[] {
  if (isBareArrow(field)) return [{ text: `to ${field.arrow}`, bold: true }];
  const { label = "", gain, need, leaveOn, hold } = field;
  const words = [
    ...outcomesOf(board, field),
    field.else && `if not: ${tellEffect(board, field.else)}`,
    hold && "wait here",
    ...(!leaveOn ? [] : leaveOn.size > 0 ? ["leave on", listRolls(leaveOn)] : ["no way out"]),
  ];
  return [
    ...(label && label !== role ? [{ text: withinReason(label), bold: true }] : []),
    ...gain.map((cards) => ({ text: `+ ${nameSkill(board, cards)}`, fill: GAIN_COLOUR })),
    ...need.map((cards) => ({ text: `needs ${nameSkill(board, cards)}`, fill: NEED_COLOUR })),
    ...words.flatMap((text) => (text ? [{ text }] : [])),
    ...optionsOf(field),
  ];
}

/** Options without a label are only told under the board. */
function optionsOf({ choose }: Field): Line[] {
  const labels = choose?.cards.map(({ label }) => label ?? "") ?? [];
  if (labels.includes("")) return [{ text: "choose" }];
  return labels.map((text, at) => ({ text: `${at > 0 ? "or " : ""}${withinReason(text)}`, fill: PAPER }));
}

export function iconsOf(effect: Effect & Partial<Field>): string[] {
  const { skip, again, move, chance, choose, hold, stop, leaveOn, onRoll } = effect;
  return [
    stop && ICONS.stop(),
    skip > 0 && ICONS.skip(),
    move !== undefined && moveIcon(move),
    chance && ICONS.chance(),
    choose && ICONS.choice(),
    again && ICONS.again(),
    hold && ICONS.hold(),
    (leaveOn ?? onRoll) && ICONS.die(),
  ].flatMap((icon) => icon || []);
}

/** An average for one game. */
export function formatRate(rate: number): string {
  if (rate === 0 || rate >= 100) return formatBrief(Math.round(rate));
  return rate < 0.005 ? "<0.01" : rate.toFixed(rate < 10 ? 2 : 1);
}

/** A face that is set for a field's width, as two blocks that can move within the field. */
export class SetFace {
  readonly face: Face;
  readonly head: Size;
  readonly body: Size;
  /** The least height of the field. */
  readonly height: number;
  /** Whether every word and icon fits the width, and whether every card also has just one line. */
  readonly fits: boolean;
  readonly isRoomy: boolean;
  private readonly rows: (Line & Size & { texts: string[] })[];

  constructor(face: Face, fieldWidth: number) {
    const room = fieldWidth - 2 * PADDING;
    const { rate, icons, lines } = face;
    this.face = face;
    this.head = { width: this.numberWidth + (rate ? textWidth(rate, RATE) + 5 : 0), height: NUMBER };
    let breaksWord = false;
    this.rows = lines.map((line) => {
      const size = TEXT * (line.bold ? BOLD_WIDENING : 1);
      const [across, down] = line.fill ? [2 * CHIP_PADDING.width, 2 * CHIP_PADDING.height + 1] : [0, 0];
      const words = line.text.split(" ").map((word) => textWidth(word, size));
      breaksWord ||= words.some((width) => width > room - across && width < LONGEST_WORD);
      const texts = wrapText(line.text, size, room - across);
      const width = Math.max(...texts.map((text) => textWidth(text, size))) + across;
      return { ...line, texts, width, height: texts.length * LINE + down };
    });
    this.body = {
      width: Math.max(icons.length * (ICON + 2), ...this.rows.map(({ width }) => width)),
      height: this.rows.reduce((sum, { height }) => sum + height, icons.length > 0 ? ICON + 2 : 0),
    };
    this.height = this.head.height + this.body.height + 2 * PADDING + 1;
    this.fits = !breaksWord && Math.max(this.head.width, this.body.width) <= room;
    this.isRoomy = this.fits && this.rows.every(({ fill, texts }) => !fill || texts.length === 1);
  }

  private get numberWidth(): number {
    return textWidth(String(this.face.number), NUMBER * BOLD_WIDENING);
  }

  draw(head: Box, body: Box): string {
    const { number, rate, icons } = this.face;
    const [middle, centre] = [head.y + head.height / 2, body.x + body.width / 2];
    const parts = [
      label(String(number), head.x, middle, { size: NUMBER, bold: true }),
      rate && label(rate, head.x + this.numberWidth + 5, middle + 1.5, { size: RATE }),
      ...icons.map((icon, at) =>
        shifted(centre + (at - (icons.length - 1) / 2) * (ICON + 2), body.y + ICON / 2, [icon]),
      ),
    ];
    const chipWidth = Math.max(0, ...this.rows.map(({ fill, width }) => (fill ? width : 0)));
    let y = body.y + (icons.length > 0 ? ICON + 2 : 0);
    for (const { texts, bold = false, fill, height } of this.rows) {
      if (fill)
        parts.push(
          rectangle({ x: centre - chipWidth / 2, y: y + 1, width: chipWidth, height: height - 2 }, fill, {
            rx: 4,
            stroke: INK,
            "stroke-opacity": 0.35,
            "stroke-width": 0.8,
          }),
        );
      const top = y + (height - texts.length * LINE) / 2;
      const style = {
        size: TEXT,
        bold,
        anchor: "middle" as const,
        ...(fill === TRAP_COLOUR && { fill: PAPER }),
      };
      parts.push(...texts.map((text, at) => label(text, centre, top + (at + 0.5) * LINE, style)));
      y += height;
    }
    return parts.join("");
  }
}
