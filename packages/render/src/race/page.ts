// A board to print: the title, the track and the rules fill a page. Lengths here are in millimetres.
import { formatCount, LimitError, type RaceBoard } from "@korak/core-ts";
import { layOutLegend } from "../drawing/legend.ts";
import { label, type Size, scaled, shifted } from "../drawing/svg.ts";
import { BOLD_WIDENING, textWidth, withinReason, wrapText } from "../drawing/text.ts";
import { ALLOWANCES, type Face, facesOf, SetFace, TEXT } from "./face.ts";
import { isToldInFull, marksOf, notesOf, setParagraphs } from "./key.ts";
import { customaryColumns, shapeOf, TrackLayout } from "./layout.ts";
import { printedPage, roomOn, SMALLEST_TEXT, UNITS } from "./paper.ts";
import { type Fit, type Plan, planWith, SMALLEST_TILE } from "./plan.ts";
import { printedRulesOf } from "./printed-rules.ts";
import type { RaceScene } from "./scene.ts";
import { drawStory } from "./story.ts";
import { drawTrack, sceneLegend } from "./track.ts";

const TITLE_COLOUR = "#1d6b3c";
/** The least side of a field that a token can stand on. */
const SMALLEST_FIELD = 12;
/** The track is at least so many of its own units wide, which bounds the size of its text. */
const LEAST_WIDTH = 460;
const MOST_STRETCH = 1.6;
/** The rules are set at the first of these widths, in their own units, at which they keep to their share of the page. */
const RULE_WIDTHS = [800, 900, 1000, 1150];
const RULES_SHARE = 0.25;

export function drawPage(
  scene: RaceScene,
  paperName: string,
  title: string,
  columns: number | undefined,
): string {
  const room = roomOn(paperName);
  const { width } = room;
  const heading = setTitle(title, width);
  const height = room.height - heading.height;
  const { size } = scene.board;
  const hasRoom = size * SMALLEST_FIELD ** 2 < width * height;
  let content: string[] | undefined;
  for (const allowance of hasRoom ? ALLOWANCES : [])
    content ??= fill(scene, facesOf(scene, allowance), { width, height }, columns);
  if (!content) {
    const mend = paperName === "a3" ? "draw it without { print }" : 'try { print: "a3" }';
    throw new LimitError(
      `${formatCount(size)} fields and their rules do not fit on ${paperName} paper, where a field needs ${SMALLEST_FIELD} mm for a token; ${mend}`,
    );
  }
  return printedPage(paperName, title, [...heading.markup, shifted(0, heading.height, content)]);
}

function setTitle(title: string, width: number) {
  const text = withinReason(title);
  const size = Math.min(Math.max(width / textWidth(text, BOLD_WIDENING) - 0.01, width / 45), width / 20);
  const lines = wrapText(text, size * BOLD_WIDENING, width);
  const style = { size: size * UNITS, bold: true, anchor: "middle" as const, fill: TITLE_COLOUR };
  const labels = lines.map((line, at) =>
    label(line, (width / 2) * UNITS, (at * 1.2 + 0.55) * size * UNITS, style),
  );
  return { markup: [scaled([0, 0], 1 / UNITS, labels)], height: lines.length * size * 1.2 };
}

/** The track above its rules, if they fit. */
function fill(
  scene: RaceScene,
  faces: Face[],
  room: Size,
  columns: number | undefined,
): string[] | undefined {
  const { board } = scene;
  if (!isToldInFull(board, faces))
    throw new LimitError(
      "a list or a note in this board's rules is too long to print in full; draw it without { print }",
    );
  // The rules depend on how the jumps are drawn, and that on the room that the rules leave.
  let rules = setRules(scene, faces, room);
  let plan: (Plan & { scale: number }) | undefined;
  while (!plan || plan.layout.height * plan.scale + rules.height > room.height + 0.01) {
    const area = { width: room.width, height: room.height - rules.height };
    plan = planWith(board, faces, (gap, slack) => bestFit(board, faces, area, { gap, slack, columns }));
    if (!plan) return undefined;
    rules = setRules(scene, faces, room, plan);
  }
  const { width, height, body } = drawTrack(scene, plan);
  const [left, top] = [room.width - width * plan.scale, room.height - rules.height - height * plan.scale];
  return [
    scaled([left / 2, top / 2], plan.scale, body),
    scaled([0, room.height - rules.height], rules.scale, rules.markup),
  ];
}

function setRules(scene: RaceScene, faces: Face[], room: Size, plan?: Plan) {
  const { board } = scene;
  const paragraphs = [...printedRulesOf(board), ...marksOf(board, plan), ...notesOf(board, faces)];
  if (scene.visits) paragraphs.push({ icon: "", text: scene.visitsCaption });
  const settings = RULE_WIDTHS.map((width) => {
    const scale = room.width / width;
    const text = setParagraphs(paragraphs, width, 2);
    const story = drawStory(scene, width);
    const legend = layOutLegend(sceneLegend(scene), width);
    const markup = [
      shifted(0, 4, text.markup),
      shifted(0, text.height, story.markup),
      shifted(0, text.height + story.height, legend.markup),
    ];
    return { markup, scale, height: (text.height + story.height + legend.height) * scale };
  });
  return settings.find(({ height }) => height <= room.height * RULES_SHARE) ?? settings[settings.length - 1];
}

/** Of all shapes, the one with the largest fields and text, and the fewest empty places. */
function bestFit(
  { size }: RaceBoard,
  faces: Face[],
  area: Size,
  { gap, slack, columns = customaryColumns(size) }: { gap: Size; slack: number; columns: number | undefined },
) {
  const usual = Math.round(Math.sqrt((size * area.width) / Math.max(area.height, 1)));
  const choices = columns ? [columns] : [0, -1, 1, -2, 2].map((more) => usual + more).filter((it) => it >= 2);
  let best: (Fit & { scale: number; score: number }) | undefined;
  for (const shape of choices.map((it) => shapeOf(size, it))) {
    const tileAt = (scale: number): Size => {
      const width = (area.width / scale + gap.width) / shape.columns - gap.width;
      const height = (area.height / scale - gap.height) / shape.rows - gap.height;
      return {
        width: Math.min(width, height * MOST_STRETCH),
        height: Math.min(height, width * MOST_STRETCH),
      };
    };
    const fitsAt = (scale: number) => {
      const { width, height } = tileAt(scale * slack);
      if (Math.min(width, height) < SMALLEST_TILE - 8) return false;
      return faces.map((face) => new SetFace(face, width)).every((it) => it.fits && it.height <= height);
    };
    let scale = area.width / LEAST_WIDTH;
    while (scale * TEXT >= SMALLEST_TEXT && !fitsAt(scale)) scale *= 0.96;
    const tile = tileAt(scale);
    const side = Math.min(tile.width, tile.height) * scale;
    const score = side * scale * (size / (shape.columns * shape.rows)) ** 2;
    if (scale * TEXT < SMALLEST_TEXT || side < SMALLEST_FIELD || score <= (best?.score ?? 0)) continue;
    const set = faces.map((face) => new SetFace(face, tile.width));
    best = { layout: new TrackLayout(size, shape, tile, gap), faces: set, scale, score };
  }
  return best;
}
