// Rolls that put Bicikljanje's table to the test. Students choose the form of a hand, so cards are judged only by where
// a player ends up.
import { builtInBoard, type Cards, RandomStream } from "@korak/core-ts";
import { korak } from "@korak/library/sl";

/** A roll from a field. In a game each begins where the last ended; `korak` can be asked from anywhere. */
export type Step = [field: number, roll: number];

const ROLLS = [1, 2, 3, 4, 5, 6];
const { size, fields = {} } = builtInBoard("bicikljanje").toJSON();
const FIELDS = Array.from({ length: size }, (_, field) => field);
const cardsOn = (field: number, key: "gain" | "need") => [fields[field]?.[key] ?? []].flat();
/** Two of the skills are needed and never given. */
const GIVEN = [...new Set(FIELDS.flatMap((field) => cardsOn(field, "gain")))];

function canStandOn(field: number): boolean {
  return fields[field]?.arrow === undefined && cardsOn(field, "need").every((card) => GIVEN.includes(card));
}

function stepOnto(field: number): Step {
  const from = FIELDS.findLast((it) => it < field && canStandOn(it)) ?? 0;
  return [from, field - from];
}

/** The field and the hand after each step, with one hand throughout. */
export function play(steps: readonly Step[]): [field: number, hand: Cards][] {
  let state: [number, Cards] = [0, {}];
  return steps.map((step) => {
    state = korak(...step, state[1]);
    return state;
  });
}

/** For each skill that is given, a step that spends one such card, and that fails without. */
export const CHECKS: Step[] = GIVEN.map((skill) => {
  const spends = (field: number) =>
    canStandOn(field) && cardsOn(field, "need")[0] === skill && !cardsOn(field, "gain").includes(skill);
  return stepOnto(FIELDS.findLast(spends) ?? 0);
});

/** Lands on each field, with no cards and with every kind, and then counts the cards by spending them. */
export function fieldTests(): Step[][] {
  const supplies = [1, 3, 5, 6, 1, 4, 18, 26].map(stepOnto);
  const overshoots = ROLLS.flatMap((roll): Step[] => [
    [32, roll],
    [30, roll],
    [size - 1, roll],
  ]);
  return [[], supplies].flatMap((before) =>
    [...FIELDS.slice(1).map(stepOnto), ...overshoots].map((step) => {
      const steps = [...before, step];
      for (const [at, skill] of GIVEN.entries()) {
        const held = play(steps)[steps.length - 1][1][skill] ?? 0;
        steps.push(...new Array(held + 1).fill(CHECKS[at]));
      }
      return steps;
    }),
  );
}

interface Position {
  steps: Step[];
  field: number;
  hand: Cards;
  /** For each skill, the last field that changed its count. */
  touched: Record<string, number>;
}

const START: Position = { steps: [], field: 0, hand: {}, touched: {} };

/** The position after a roll, and what that roll puts to the test. */
function after({ steps, field, hand, touched }: Position, roll: number): [Position, test: string] {
  const [to, cards] = korak(field, roll, hand);
  const changed = GIVEN.filter((card) => cards[card] !== hand[card]).map((card) => [card, field + roll]);
  // A card too many or too few shows only where a later check is close.
  const closeCalls = cardsOn(field + roll, "need").map((card) =>
    (hand[card] ?? 0) > 1 ? "" : `${hand[card] ?? 0} after ${touched[card]}`,
  );
  const now = { ...touched, ...Object.fromEntries(changed) };
  return [
    { steps: [...steps, [field, roll]], field: to, hand: cards, touched: now },
    `${field + roll} ${closeCalls}`,
  ];
}

/** Games that seek out what has been tested least. Dice would seldom get past the board's first third. */
export function games(count: number, length: number, seed: number): Step[][] {
  const random = new RandomStream(seed);
  const tried = new Map<string, number>();
  // Every other game goes on from where an earlier one stood, with all fields equally likely.
  const reached = new Map([[0, [START]]]);
  const anyOf = <Item>(items: Item[]) => items[random.below(items.length)];
  return Array.from({ length: count }, (_, game) => {
    let position = game % 2 === 0 ? START : anyOf(anyOf([...reached.values()]));
    while (position.steps.length < length) {
      const options = ROLLS.map((roll) => {
        const [next, test] = after(position, roll);
        const weight = next.field === size - 1 ? 0.1 : next.field > position.field ? 3 : 1;
        return { next, test, score: (weight * (1 + random.below(100))) / (1 + (tried.get(test) ?? 0)) };
      });
      const { next, test } = options.reduce((best, it) => (it.score > best.score ? it : best));
      tried.set(test, (tried.get(test) ?? 0) + 1);
      position = next;
      if (next.steps.length < length / 2) reached.set(next.field, [...(reached.get(next.field) ?? []), next]);
    }
    return position.steps;
  });
}
