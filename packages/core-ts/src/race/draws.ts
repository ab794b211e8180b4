import { abridged, InputError, quote } from "../errors.ts";
import type { Deck } from "./effects.ts";
import { valueOfWeight } from "./lottery.ts";

/** A player's field and hand in the middle of a roll. */
interface Moment {
  field: number;
  cards: Readonly<Record<string, number>>;
}

/**
 * The chance cards and the picks of a roll, each by its place in its list, from 1, or by its label. A function is
 * asked for one at a time, and is given the list and where the player is by then.
 */
export type Draws =
  | readonly (number | string)[]
  | ((
      cards: { label: string | undefined; weight: number }[],
      where: Moment & { isChoice: boolean },
    ) => number | string | undefined);

const LISTED_CARDS = 12;

export function drawerOf(draws: Draws = [], now: () => Moment) {
  if (typeof draws !== "function" && !Array.isArray(draws)) {
    throw new InputError(`{ draws } must be a list of cards or a function, not ${quote(draws)}`);
  }
  const queue = drawQueue(typeof draws === "function" ? [] : draws);
  return {
    requireNoneLeft: queue.requireNoneLeft,
    draw(deck: Deck): number {
      const { isChoice } = deck;
      const cards = deck.cards.map(({ label }, at) => ({ label, weight: valueOfWeight(deck.weights[at]) }));
      const choice = typeof draws === "function" ? draws(cards, { ...now(), isChoice }) : queue.next();
      const places = cards.flatMap(({ label }, at) =>
        choice === at + 1 || (label !== undefined && choice === label) ? [at] : [],
      );
      if (places.length === 1) return places[0];
      const names = cards.map(({ label }, at) => `${at + 1}${label ? ` (${quote(label)})` : ""}`);
      const last = cards.length > LISTED_CARDS ? ` ${cards.length}` : "";
      const options = abridged(names, LISTED_CARDS).join(", ") + last;
      const trouble =
        choice === undefined
          ? "{ draws } must tell which"
          : `${quote(choice)} names ${places.length > 0 ? "several" : "none"}`;
      const [event, items] = isChoice ? ["the player picks", "options"] : ["a chance card is drawn", "cards"];
      throw new InputError(`${event} on field ${now().field}, and ${trouble}; the ${items} are ${options}`);
    },
  };
}

/** One list of cards for many rolls. */
export function drawQueue(cards: readonly (number | string)[]) {
  let used = 0;
  return {
    next: () => cards[used++],
    requireNoneLeft(): void {
      if (used < cards.length)
        throw new InputError(
          `{ draws } has ${cards.length} card${cards.length > 1 ? "s" : ""}, but only ${used} are drawn`,
        );
    },
  };
}
