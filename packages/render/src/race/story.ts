import { countOf } from "@korak/core-ts";
import { INK } from "../drawing/palette.ts";
import { badge, label } from "../drawing/svg.ts";
import { fitText, textWidth } from "../drawing/text.ts";
import type { RaceScene } from "./scene.ts";
import { tellTurn } from "./telling.ts";

const MOST_TURNS = 60;
const ROW = 26;

/** A game turn by turn, in columns under the board. */
export function drawStory({ board, turns }: RaceScene, width: number): { markup: string[]; height: number } {
  if (turns.length === 0) return { markup: [], height: 0 };
  const texts = turns
    .slice(0, MOST_TURNS)
    .map((turn) => fitText(`roll ${turn.roll}: ${tellTurn(board, turn).route}`, 13, width - 30));
  const columnWidth = Math.max(...texts.map((text) => textWidth(text, 13))) + 44;
  const columns = Math.max(Math.floor(width / columnWidth), 1);
  const markup = texts.map((text, at) => {
    const [x, y] = [(at % columns) * columnWidth, (Math.floor(at / columns) + 0.5) * ROW];
    return badge(String(at + 1), [x + 10, y], 10, INK) + label(text, x + 26, y);
  });
  const height = Math.ceil(texts.length / columns) * ROW;
  if (turns.length === texts.length) return { markup, height };
  const rest = label(`… and ${countOf(turns.length - texts.length, "more roll")}`, 0, height + ROW / 2);
  return { markup: [...markup, rest], height: height + ROW };
}
