import { countOf, type RaceBoard, requireOptions, requireRaceBoard, requireWhole } from "@korak/core-ts";
import type { LegendEntry } from "../drawing/legend.ts";
import { picture, requireTitle } from "../drawing/picture.ts";
import { clamp, scaled, shifted } from "../drawing/svg.ts";
import { facesOf } from "./face.ts";
import { describeBoard } from "./house-rules.ts";
import { marksOf, notesOf, setParagraphs } from "./key.ts";
import { drawPage } from "./page.ts";
import { type Plan, planForScreen } from "./plan.ts";
import { drawProfile } from "./profile.ts";
import { type RaceBoardOptions, type RaceScene, sceneOf } from "./scene.ts";
import { drawStory } from "./story.ts";
import { drawTrack, sceneLegend } from "./track.ts";

const MOST_TILES = 500;
const NARROWEST = 320;

/** The track with all that its fields do, a page to print, or a profile of a track with too many fields. */
export function drawRaceBoard(board: RaceBoard, options: RaceBoardOptions = {}): string {
  requireRaceBoard(board);
  requireOptions(options);
  const { columns, print } = options;
  const title = options.title ?? (board.name || "Race board");
  requireTitle(title);
  if (columns !== undefined) requireWhole("the number of columns", columns, 1);
  const scene = sceneOf(board, options);
  if (print !== undefined) return drawPage(scene, print, title, columns);
  const drawing =
    board.size <= MOST_TILES
      ? drawFields(scene, columns)
      : drawProfile(scene, clamp((columns ?? Infinity) * 110, NARROWEST, 1100));
  const width = Math.max(drawing.width, NARROWEST);
  const story = drawStory(scene, width);
  const game = scene.turns.length > 0 ? `Shown: a game of ${countOf(scene.turns.length, "roll")}.` : "";
  return picture({
    title,
    subtitle: [describeBoard(board), scene.visitsCaption, game].filter(Boolean).join(" "),
    width,
    height: drawing.height + story.height + (story.height > 0 ? 0 : -12),
    body: [...drawing.body, shifted(0, drawing.height, story.markup)],
    legend: drawing.legend,
  });
}

/** Layouts by board and columns. The playground redraws after every roll, and routing the jumps is most of the work. */
const plans = new WeakMap<RaceBoard, Map<number | undefined, Plan>>();

function planOf(scene: RaceScene, columns: number | undefined): Plan {
  const { board, visits } = scene;
  if (visits) return planForScreen(board, facesOf(scene), columns);
  const known = plans.get(board) ?? new Map<number | undefined, Plan>();
  const plan = known.get(columns) ?? planForScreen(board, facesOf(scene), columns);
  plans.set(board, known.set(columns, plan));
  return plan;
}

function drawFields(scene: RaceScene, columns: number | undefined) {
  const { board } = scene;
  const plan = planOf(scene, columns);
  const faces = plan.faces.map(({ face }) => face);
  const { width, height, body } = drawTrack(scene, plan);
  const notes = setParagraphs(notesOf(board, faces), Math.max(width, NARROWEST));
  const legend = marksOf(board, plan).map(
    ({ icon, brief }): LegendEntry => ({
      shape: "drawn",
      label: brief,
      markup: scaled([11, 0], 0.8, [icon]),
      width: 22,
    }),
  );
  return {
    width,
    height: height + notes.height + 6,
    body: [...body, shifted(0, height + 6, notes.markup)],
    legend: [...legend, ...sceneLegend(scene)],
  };
}
