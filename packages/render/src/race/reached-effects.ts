import { type Deck, deckOf, type Effect, type RaceBoard } from "@korak/core-ts";

/** The effects of all fields, with those of their `onRoll`, their `else`, their cards and their options. */
export function reachedEffects({ fields }: RaceBoard): { effects: Effect[]; decks: Deck[]; choices: Deck[] } {
  const effects = new Set<Effect>(fields.flatMap((field) => [field, ...(field.onRoll?.values() ?? [])]));
  const lists = new Set<Deck>();
  for (const effect of effects) {
    if (effect.else) effects.add(effect.else);
    const deck = deckOf(effect);
    if (!deck || lists.has(deck)) continue;
    lists.add(deck);
    for (const card of deck.cards) effects.add(card);
  }
  const [decks, choices] = [false, true].map((isChoice) =>
    [...lists].filter((it) => it.isChoice === isChoice),
  );
  return { effects: [...effects], decks, choices };
}
