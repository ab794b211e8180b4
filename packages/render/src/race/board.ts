import { type RaceBoard, requireOptions, requireRaceBoard, requireWhole } from "@korak/core-ts";
import { picture } from "../drawing/picture.ts";
import { clamp, shifted } from "../drawing/svg.ts";
import { countOf } from "../drawing/text.ts";
import { drawProfile } from "./profile.ts";
import { type RaceBoardOptions, type RaceScene, sceneOf } from "./scene.ts";
import { drawStory } from "./story.ts";
import { drawTrack } from "./track.ts";

const MOST_TILES = 500;
const OVERSHOOT = { stay: "stays put", win: "wins", bounce: "bounces back" };

/** The track with its cards, checks and arrows, or a profile of it if it has too many fields. */
export function drawRaceBoard(board: RaceBoard, options: RaceBoardOptions = {}): string {
  requireRaceBoard(board);
  requireOptions(options);
  const { columns } = options;
  if (columns !== undefined) requireWhole("the number of columns", columns, 1);
  const scene = sceneOf(board, options);
  const drawing =
    board.size <= MOST_TILES
      ? drawTrack(scene, columns)
      : drawProfile(scene, clamp((columns ?? Infinity) * 110, 320, 1100));
  const width = Math.max(drawing.width, 320);
  const story = drawStory(scene, width);
  return picture({
    title: options.title ?? (board.name || "Race board"),
    subtitle: describe(scene),
    width,
    height: drawing.height + story.height + (story.height > 0 ? 0 : -12),
    body: [...drawing.body, shifted(0, drawing.height, story.markup)],
    legend: drawing.legend,
  });
}

function describe({ board, turns }: RaceScene): string {
  const { definition, odd } = board.dice;
  const facts = [
    countOf(board.size, "field"),
    board.skills.length > 0 && countOf(board.skills.length, "skill"),
    typeof definition === "string"
      ? `dice ${definition}`
      : `${"weights" in definition ? "a loaded" : "a"} die of ${countOf(odd?.faces.length ?? 0, "face")}`,
    !board.chainArrows && "one arrow a turn",
  ];
  const game = turns.length > 0 ? ` Shown: a game of ${countOf(turns.length, "roll")}.` : "";
  return `${facts.filter(Boolean).join(", ")}. A roll past the goal ${OVERSHOOT[board.overshoot]}.${game}`;
}
