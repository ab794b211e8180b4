// A board's decks as sheets of cards to cut out. Cards share their edges, so one straight cut parts two rows.
import {
  type Deck,
  deckOf,
  type Effect,
  formatCount,
  LimitError,
  NO_ARROW,
  quote,
  type RaceBoard,
  requireOptions,
  requireRaceBoard,
} from "@korak/core-ts";
import { MUTED } from "../drawing/palette.ts";
import { requireTitle } from "../drawing/picture.ts";
import { label, rectangle, type Size, scaled, shifted } from "../drawing/svg.ts";
import { BOLD_WIDENING, fitText, withinReason, wrapText } from "../drawing/text.ts";
import { iconsOf } from "./face.ts";
import { GAIN_COLOUR, ICON, ICONS, jumpIcon } from "./icons.ts";
import { printedPage, roomOn, SMALLEST_TEXT, UNITS } from "./paper.ts";
import { isDrawnByDie, joined, sentenceOf, tellEffect } from "./phrases.ts";
import type { RaceBoardOptions } from "./scene.ts";

/** In the picture's units. Twenty fit on A4 or Letter. */
const CARD: Size = { width: 480, height: 520 };
const INSET = 26;
const BAND = 64;
const ICON_SIDE = 170;
const LARGEST_TEXT = 40;
const EASY_TEXT = 30;
const LINE = 1.25;
const MOST_CARDS = 400;
/** By deck, in turn. */
const COLOURS = ["#ffe9a0", "#d5efc4", "#f9d3e6", "#e6d5f5", "#ffd6c7"];

export interface RaceCardOptions extends Pick<RaceBoardOptions, "title"> {
  /** The default is A4. */
  print?: RaceBoardOptions["print"];
}

interface Card {
  heading: string;
  colour: string;
  icons: string[];
  title: string;
  text: string;
}

/**
 * The pages of a board's chance cards, each card as often as its weight asks. Cards of the skills fill the room that
 * is left. A board without a deck has no pages.
 */
export function drawRaceCards(board: RaceBoard, options: RaceCardOptions = {}): string[] {
  requireRaceBoard(board);
  requireOptions(options);
  const { print = "a4", title = board.name || "Race board" } = options;
  requireTitle(title);
  const room = roomOn(print);
  const columns = Math.floor((room.width * UNITS) / CARD.width);
  const rows = Math.floor((room.height * UNITS) / CARD.height);
  const perSheet = columns * rows;
  const cards = chanceCardsOf(board);
  const sheets = Math.ceil(cards.length / perSheet);
  const skills = skillCardsOf(board);
  for (let at = 0; skills.length > 0 && cards.length < sheets * perSheet; at++)
    cards.push(skills[at % skills.length]);

  const corner = [room.width - (columns * CARD.width) / UNITS, room.height - (rows * CARD.height) / UNITS];
  return Array.from({ length: sheets }, (_, sheet) => {
    const placed = cards
      .slice(sheet * perSheet, (sheet + 1) * perSheet)
      .map((card, at) =>
        shifted((at % columns) * CARD.width, Math.floor(at / columns) * CARD.height, drawCard(card)),
      );
    return printedPage(print, `${title}: cards to cut out`, [
      scaled([corner[0] / 2, corner[1] / 2], 1 / UNITS, placed),
    ]);
  });
}

function chanceCardsOf(board: RaceBoard): Card[] {
  const decks = decksToPrint(board);
  const count = decks.reduce((sum, { deck }) => sum + deck.lottery.tickets, 0);
  if (count > MOST_CARDS) {
    throw new LimitError(
      `the decks take ${formatCount(count)} cards, past the limit of ${MOST_CARDS} to print; give them weights that are small whole numbers`,
    );
  }
  return decks.flatMap(({ deck, heading }, place) =>
    deck.cards.flatMap((effect, at) =>
      new Array<Card>(deck.lottery.weights[at]).fill({
        heading,
        colour: COLOURS[place % COLOURS.length],
        icons: iconsOfCard(effect),
        title: effect.label ?? "",
        text: sentenceOf(tellEffect(board, { ...effect, label: undefined })),
      }),
    ),
  );
}

function iconsOfCard(effect: Effect): string[] {
  const icons = [
    ...(effect.gain.length > 0 ? [ICONS.gain()] : []),
    ...(effect.need.length > 0 ? [ICONS.need()] : []),
    ...iconsOf(effect),
    ...(effect.arrow === NO_ARROW ? [] : [jumpIcon(effect.arrow)]),
  ];
  return icons.length > 0 ? icons : [ICONS.chance()];
}

function skillCardsOf({ mentions, skills }: RaceBoard): Card[] {
  return mentions
    .filter(({ key }) => key === "gain")
    .map(({ skill }) => ({
      heading: "keep until you pay",
      colour: GAIN_COLOUR,
      icons: [ICONS.gain()],
      title: skills[skill],
      text: "",
    }));
}

/** Those with a name, and the lists for which a die cannot stand in. Fields that have the same list share one. */
function decksToPrint(board: RaceBoard): { deck: Deck; heading: string }[] {
  const named = new Set<Deck>();
  const lists = new Map<string, { deck: Deck; owners: string[] }>();
  function gather(roots: readonly Effect[], owner: string): void {
    const effects = [...roots];
    let listed = 0;
    for (const effect of effects) {
      const deck = deckOf(effect);
      if (effect.else) effects.push(effect.else);
      if (deck?.name !== undefined) named.add(deck);
      if (!deck || deck.name !== undefined) continue;
      for (const card of deck.cards) effects.push(card);
      if (deck.isChoice || isDrawnByDie(deck)) continue;
      const key = JSON.stringify([deck.lottery.weights, deck.cards.map((card) => tellEffect(board, card))]);
      const list = lists.get(key) ?? { deck, owners: [] };
      list.owners.push(++listed > 1 ? `${owner} (list ${listed})` : owner);
      lists.set(key, list);
    }
  }
  for (const [number, field] of board.fields.entries())
    gather([field, ...(field.onRoll?.values() ?? [])], String(number));
  for (const deck of named) gather(deck.cards, `“${deck.name}”`);
  return [
    ...[...named].map((deck) => ({ deck, heading: deck.name as string })),
    ...[...lists.values()].map(({ deck, owners }) => ({ deck, heading: `for ${joined(owners, "and")}` })),
  ];
}

function drawCard(card: Card): string[] {
  const { heading, colour, icons } = card;
  const inner = { x: INSET, y: INSET, width: CARD.width - 2 * INSET, height: CARD.height - 2 * INSET };
  const centre = CARD.width / 2;
  const room = { width: inner.width - INSET, height: inner.height - BAND - INSET };
  const { rows, iconSide, height } = setWords(card, room);
  let y = INSET + BAND + (inner.height - BAND - height) / 2;
  const pictures = icons.map((icon, at) =>
    scaled([centre + (at - (icons.length - 1) / 2) * iconSide, y + iconSide / 2], (0.8 * iconSide) / ICON, [
      icon,
    ]),
  );
  y += iconSide;
  const words = rows.map(({ line, size, bold }) => {
    y += size * LINE;
    return label(line, centre, y - (size * LINE) / 2, { size, bold, anchor: "middle" });
  });
  return [
    rectangle({ x: 0, y: 0, ...CARD }, "none", {
      stroke: MUTED,
      "stroke-width": 1.5,
    }),
    rectangle(inner, "none", { rx: 22, stroke: colour, "stroke-width": 8 }),
    rectangle({ ...inner, height: BAND }, colour, { rx: 22 }),
    label(fitText(heading, 30, room.width), centre, INSET + BAND / 2, { size: 30, anchor: "middle" }),
    ...(iconSide > 0 ? pictures : []),
    ...words,
  ];
}

/** The largest text that fits. A card with much to say goes without its icons. */
function setWords({ title, text, icons }: Card, room: Size) {
  for (const iconSide of [ICON_SIDE, ICON_SIDE / 2, 0].map((it) => Math.min(it, room.width / icons.length))) {
    const least = iconSide > 0 ? EASY_TEXT : SMALLEST_TEXT * UNITS;
    for (let size = LARGEST_TEXT; size >= least; size *= 0.92) {
      const set = (words: string, bold: boolean) =>
        words === ""
          ? []
          : wrapText(words, size * (bold ? BOLD_WIDENING : 1), room.width).map((line) => ({
              line,
              size,
              bold,
            }));
      const rows = [...set(withinReason(title), true), ...set(text, false)];
      const height = iconSide + rows.length * size * LINE;
      if (height <= room.height) return { rows, iconSide, height };
    }
  }
  throw new LimitError(
    `the card ${quote(title || text)} says too much to be printed; give the cards within it a name in "decks"`,
  );
}
