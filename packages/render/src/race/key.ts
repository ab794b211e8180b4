// What the marks on a board mean: a few words for a legend, and sentences for players.
import { type Deck, type Field, formatCount, NO_ARROW, type RaceBoard } from "@korak/core-ts";
import { arrowHead } from "../drawing/links.ts";
import { BLUE, VERMILION } from "../drawing/palette.ts";
import { element, label, type Point, scaled, stroke } from "../drawing/svg.ts";
import { withinReason, wrapText } from "../drawing/text.ts";
import type { Face } from "./face.ts";
import { ICON, ICONS, moveIcon } from "./icons.ts";
import { drawChute, drawGate, drawLadder, GATES } from "./ladders.ts";
import { joined, listedFaces, listOptions, MOST_LISTED, sentenceOf, tellDeck, tellField } from "./phrases.ts";
import type { Plan } from "./plan.ts";
import { reachedEffects } from "./reached-effects.ts";
import { type Jump, jumpsOf } from "./routes.ts";

const TEXT = 13;
const LINE = 17;
const INDENT = 32;
const BETWEEN_COLUMNS = 22;
/** Of one card or one field. */
const LONGEST_NOTE = 4000;

export interface Paragraph {
  icon: string;
  text: string;
  /** Each begins a line of its own. */
  items?: string[];
}

export interface Mark extends Paragraph {
  /** For a legend. */
  brief: string;
}

const diagonal = (from: number): Point[] => [
  [from, -from],
  [-from, from],
];
const arrowIcon = (colour: string) =>
  stroke("M-12 0H5", colour, 3) + element("path", { d: arrowHead([0, 0], [13, 0], 11), fill: colour });

/** Only those that the board uses. Without a plan, every jump is taken to be a ladder or a chute. */
export function marksOf(board: RaceBoard, plan?: Plan): Mark[] {
  const { fields } = board;
  const { effects, choices } = reachedEffects(board);
  const marks: Mark[] = [];
  const add = (isUsed: unknown, icon: string, brief: string, text: string) =>
    isUsed && marks.push({ icon, brief, text });
  const small = (markup: string) => scaled([0, 0], 0.66, [markup]);

  const [lines, detours] = plan ? [[...plan.routes.lines.keys()], plan.detours] : [jumpsOf(board), []];
  const [isUp, isDown] = [1, -1].map((sign) => (it: Jump) => !it.gate && (it.to - it.from) * sign > 0);
  add(
    lines.some(isUp),
    small(drawLadder(diagonal(-12))),
    "ladder: climb up",
    "At the foot of a ladder, climb to its tip.",
  );
  add(
    lines.some(isDown),
    small(drawChute(diagonal(11))),
    "chute: slide down",
    "At the dark mouth of a chute, slide down.",
  );
  add(detours.some(isUp), arrowIcon(BLUE), "arrow forward", "A blue arrow takes you forward.");
  add(detours.some(isDown), arrowIcon(VERMILION), "arrow back", "A red arrow takes you back.");
  for (const [gate, condition] of [
    ["need", "if you can pay"],
    ["choice", "if you choose it"],
  ] as const) {
    const { colour } = GATES[gate];
    const [up, down] = [1, -1].map((sign) =>
      lines.some((it) => it.gate === gate && (it.to - it.from) * sign > 0),
    );
    const [ladder, chute] = [diagonal(-12), diagonal(11)];
    add(
      up,
      small(drawLadder(ladder, colour) + drawGate(ladder[0], gate)),
      `ladder, ${condition}`,
      `Climb a ladder with this sign at its foot only ${condition}.`,
    );
    add(
      down,
      small(drawChute(chute) + drawGate(chute[0], gate)),
      `chute, ${condition}`,
      `Slide down a chute with this sign at its mouth only ${condition}.`,
    );
    const isArrow = detours.some((it) => it.gate === gate);
    add(
      isArrow,
      arrowIcon(colour),
      `arrow, ${condition}`,
      `Follow an arrow of this colour only ${condition}.`,
    );
  }

  const drawn = new Set([...lines, ...detours].map(({ from }) => from));
  const hasBareJump = fields.some(
    ({ arrow }, from) => arrow !== NO_ARROW && arrow !== board.start && !drawn.has(from),
  );
  const toIcon = label("to", 0, 0, { size: 16, bold: true, anchor: "middle" });
  add(hasBareJump, toIcon, "go to that field", "Go to the field that is named, even if no line leads there.");

  const limit =
    board.handLimit < Infinity
      ? ` Keep at most ${formatCount(board.handLimit)} of each kind, and put the rest back at once.`
      : "";
  const gives = effects.some(({ gain }) => gain.length > 0);
  add(
    gives,
    ICONS.gain(),
    "+ take the card",
    `First take each card with a +.${limit} Slips of paper will do as cards.`,
  );
  const checks = effects.filter(({ need }) => need.length > 0);
  const [hasElse, restarts] = [checks.some((it) => it.else), checks.some((it) => !it.else)];
  const failure = [
    hasElse && "do what “if not” says instead",
    restarts && "go back to Start and end your turn",
  ].filter(Boolean);
  add(
    checks.length > 0,
    ICONS.need(),
    hasElse ? "needs: spend it if you can" : "needs: spend it or restart",
    `Pay all the cards that a field needs, and then do the rest. If you cannot, keep your cards and ${failure.join(", or without that, ")}.`,
  );

  for (const [sign, way] of [
    [1, "forward"],
    [-1, "back"],
  ] as const) {
    const move = fields.find((it) => Number(it.move) * sign > 0)?.move ?? 0;
    add(move, moveIcon(move), `move ${way}`, `Move ${way} that many fields.`);
  }
  const bounce = board.overshoot === "bounce" ? ", backward if you have just bounced off the goal" : "";
  const repeats = effects.some(({ move }) => move === "repeat");
  add(
    repeats,
    moveIcon("repeat"),
    "move by the roll again",
    `Move again by the number that you rolled${bounce}.`,
  );

  const isOnField = (key: keyof Field) => fields.some((field) => field[key]);
  add(
    isOnField("stop"),
    ICONS.stop(),
    "everyone stops here",
    "You cannot pass a STOP going forward: your move ends on it, however far it would go. Only a ladder, an arrow or “go to” takes you past.",
  );
  add(
    choices.length > 0,
    ICONS.choice(),
    "you choose",
    "Where you may choose, pick one option and do what it says.",
  );
  add(isOnField("skip"), ICONS.skip(), "miss turns", "Miss as many turns as the field says.");
  add(isOnField("again"), ICONS.again(), "roll again", "Roll again.");
  add(
    isOnField("hold"),
    ICONS.hold(),
    "wait for another player",
    "Wait here. You may roll only while another player is on this field too.",
  );
  add(
    isOnField("leaveOn"),
    ICONS.die(),
    "leave only on some rolls",
    "“Leave on”: only those rolls move you off the field.",
  );
  return marks;
}

/** The decks, and the fields that have no room for all that they do. */
export function notesOf(board: RaceBoard, faces: Face[]): Paragraph[] {
  const decks = namedDecks(reachedEffects(board).decks);
  const notes = decks.slice(0, MOST_LISTED).map((deck): Paragraph => {
    const { how, cards } = tellDeck(board, deck);
    const text = `For a card of “${withinReason(deck.name ?? "")}”, ${how}:`;
    return { icon: ICONS.chance(), text, items: cards.map((card) => withinReason(card, LONGEST_NOTE)) };
  });
  if (decks.length > MOST_LISTED)
    notes.push({ icon: "", text: `There are ${decks.length - MOST_LISTED} more decks.` });
  const alike = new Map<string, Face[]>();
  for (const face of faces.filter(({ hasNote }) => hasNote)) {
    const text = withinReason(tellField(board, board.fields[face.number]), LONGEST_NOTE);
    alike.set(text, [...(alike.get(text) ?? []), face]);
  }
  for (const [whole, group] of alike) {
    const field = board.fields[group[0].number];
    const choice = whole.length <= LONGEST_NOTE && field.choose;
    const text = choice ? tellField(board, field, false) : whole;
    const names = joined(
      group.map(({ number }) => `${number}${number === board.start ? " (Start)" : ""}`),
      "and",
    );
    notes.push({
      icon: group[0].icons[0] ?? "",
      text: `${group.length > 1 ? "Fields" : "Field"} ${names}: ${text}`,
      items: choice ? listOptions(board, choice).map(sentenceOf) : [],
    });
  }
  return notes;
}

/** Whether the rules, the marks and the notes leave nothing out. Only very long ones are cut short. */
export function isToldInFull(board: RaceBoard, faces: Face[]): boolean {
  const { dice, againOn, fields } = board;
  const { decks, choices } = reachedEffects(board);
  const noted = faces.filter(({ hasNote }) => hasNote).map(({ number }) => fields[number]);
  const lists = [
    ...(dice.options.length > 0 ? dice.options : [dice]).map((it) => listedFaces(it).length),
    againOn.size,
    namedDecks(decks).length,
    ...[...decks, ...choices].map(({ cards }) => cards.length),
    ...fields.flatMap(({ leaveOn, onRoll }) => [leaveOn?.size ?? 0, onRoll?.size ?? 0]),
  ];
  if (lists.some((length) => length > MOST_LISTED)) return false;
  const notes = [
    ...noted.map((it) => tellField(board, it)),
    ...decks.flatMap((it) => tellDeck(board, it).cards),
  ];
  return notes.every(({ length }) => length <= LONGEST_NOTE);
}

function namedDecks(decks: Deck[]): Deck[] {
  return decks.filter(({ name }) => name !== undefined);
}

/** Sets paragraphs in columns of about one height, each with its icon on the left. */
export function setParagraphs(paragraphs: Paragraph[], width: number, columns = 1) {
  const columnWidth = (width - (columns - 1) * BETWEEN_COLUMNS) / columns;
  const blocks = paragraphs.map(({ icon, text, items = [] }) => {
    const lines = [text, ...items].flatMap((it) => wrapText(it, TEXT, columnWidth - INDENT));
    return { icon, lines, height: Math.max(lines.length * LINE, ICON - 4) + 6 };
  });
  const share = blocks.reduce((sum, { height }) => sum + height, 0) / columns;
  let [column, y, height] = [0, 0, 0];
  const markup = blocks.flatMap((block) => {
    if (y > 0 && column < columns - 1 && y + block.height / 2 > share) [column, y] = [column + 1, 0];
    const [x, middle] = [column * (columnWidth + BETWEEN_COLUMNS), y + 11];
    y += block.height;
    height = Math.max(height, y);
    return [
      scaled([x + 12, middle], 0.88, [block.icon]),
      ...block.lines.map((line, at) => label(line, x + INDENT, middle + at * LINE, { size: TEXT })),
    ];
  });
  return { markup, height };
}
