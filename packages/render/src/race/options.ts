import type { RaceBoard, Turn } from "@korak/core-ts";
import { tellEffect } from "./phrases.ts";

/** For each of a turn's `draws`, what every card or option of that list does, without its label. */
export function tellOptions(board: RaceBoard, turn: Turn): string[][] {
  return turn.events
    .filter((event) => event.kind === "draws")
    .map(({ deck }) => deck.cards.map((card) => tellEffect(board, { ...card, label: undefined })));
}
