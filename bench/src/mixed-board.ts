import { RandomStream } from "@korak/harness";
import { type FieldDefinition, InputError, RaceBoard, type RaceBoardDefinition } from "@korak/library";

const DICE = ["1d6", "1d6", "2d6", "1d8", { faces: [1, 2, 3, 4, -1, 6] }, { weights: [1, 2, 3, 3, 2, 1] }];

/** A random board that mixes all keys, as a designer might. Only three or more are held, so that games end. */
export function mixedBoard(seed: number, players: number): RaceBoardDefinition {
  const random = new RandomStream(seed);
  for (;;) {
    try {
      return new RaceBoard(drawBoard(random, players > 2)).toJSON();
    } catch (error) {
      // Its moves form a loop.
      if (!(error instanceof InputError)) throw error;
    }
  }
}

function drawBoard(random: RandomStream, mayHold: boolean): RaceBoardDefinition {
  const pick = <T>(items: readonly T[]) => items[random.below(items.length)];
  const size = pick([30, 50, 64, 100, 300]);
  const skills = ["key", "coin", "rope", "map"].slice(0, 1 + random.below(4));
  const cards = () => Array.from({ length: pick([1, 1, 1, 2]) }, () => pick(skills));
  const move = () => ({ move: pick([-4, -3, -2, 2, 3, 5, "repeat"] as const) });
  const simple = [
    () => ({ gain: cards() }),
    () => ({ gain: cards() }),
    () => ({ skip: 1 + random.below(3) }),
    () => ({ again: true }),
    () => ({ arrow: random.below(size - 1) }),
    move,
  ];
  const ofCards = [...simple, () => ({ need: cards(), ...move(), else: pick(simple)() })];
  const ofFields = [...ofCards, ...["luck", "fate"].map((chance) => () => ({ chance }))];
  const rare = [
    () => ({ leaveOn: [2, 3, 4] }),
    () => ({ onRoll: { 3: pick(ofCards)() } }),
    () => ({ hold: mayHold }),
  ];
  const deck = () =>
    Array.from({ length: 3 + random.below(8) }, () => ({ ...pick(ofCards)(), weight: 1 + random.below(3) }));
  const acting = Array.from({ length: size - 2 }, (_, at) => at + 1).filter(() => random.below(100) < 45);
  return {
    size,
    dice: pick(DICE),
    overshoot: pick(["win", "bounce"] as const),
    occupied: pick(["bump", "swap", "block"] as const),
    againOn: pick([[], [6]]),
    decks: { luck: deck(), fate: deck() },
    fields: Object.fromEntries(
      acting.map((at) => [at, pick<() => FieldDefinition>(random.below(12) ? ofFields : rare)()]),
    ),
  };
}
