import type { Deck, Effect, RaceBoard } from "@korak/core-ts";

/** The effects of all fields, with those of their `onRoll`, their `else` and their cards, and the decks of those. */
export function reachedEffects({ fields }: RaceBoard): { effects: Effect[]; decks: Deck[] } {
  const effects = new Set<Effect>(fields.flatMap((field) => [field, ...(field.onRoll?.values() ?? [])]));
  const decks = new Set<Deck>();
  for (const { else: otherwise, chance } of effects) {
    if (otherwise) effects.add(otherwise);
    if (!chance || decks.has(chance)) continue;
    decks.add(chance);
    for (const card of chance.cards) effects.add(card);
  }
  return { effects: [...effects], decks: [...decks] };
}
