// A policy in a few lines. Each field gets one rule for all its hands, and fields with the same rule share a line.
import { type BestPlay, type Cards, countOf } from "@korak/library";

type Entry = BestPlay["policy"][number];

const LISTED_RUNS = 12;
const LISTED_HANDS = 4;

export function policyLines(policy: readonly Entry[]): string[] {
  const dice = policy.filter(({ choice }) => choice === "dice");
  const effects = policy.filter(({ choice }) => choice === "effect");
  return [
    ...linesOf(
      [...groupBy(dice, ({ field }) => field).values()],
      (name) => `roll the ${name}`,
      "any of the dice will do",
      // Nobody ever rolls on the fields between, so a run goes over them.
      () => true,
    ),
    ...linesOf(
      [...groupBy(effects, (it) => JSON.stringify([it.field, it.options.map(({ name }) => name)])).values()],
      (name) => `pick ${name}`,
      "any option will do",
      (field, next) => next <= field + 1,
    ),
  ];
}

export function neverBestLines(neverBest: BestPlay["neverBest"]): string[] {
  const groups = groupBy(neverBest, ({ field, option }) => `${field === null} ${option}`);
  return Array.from(groups.values(), (group) => {
    const [{ field, option }] = group;
    const fields = group.map((it): [number, number] => [it.field ?? 0, it.field ?? 0]);
    return field === null ? `the ${option}` : `on ${listRuns(fields)}, ${option}`;
  });
}

/** `places` has the entries of one choice on one field after another. */
function linesOf(
  places: Entry[][],
  tell: (name: string) => string,
  ifAlike: string,
  adjoin: (field: number, next: number) => boolean,
): string[] {
  const runs = new Map<string, [from: number, to: number][]>();
  let latest: string | undefined;
  for (const entries of places) {
    const { field } = entries[0];
    const rule = ruleOf(entries, tell) ?? ifAlike;
    const own = runs.get(rule) ?? [];
    const run = own[own.length - 1];
    if (rule === latest && adjoin(run[1], field)) run[1] = field;
    else own.push([field, field]);
    runs.set(rule, own);
    latest = rule;
  }
  return Array.from(runs, ([rule, own]) => `on ${listRuns(own)}, ${rule}`);
}

/** Undefined if the choice never matters. */
function ruleOf(entries: Entry[], tell: (name: string) => string): string | undefined {
  let left = entries.filter(({ options }) => options.some(({ isBest }) => !isBest));
  if (left.length === 0) return undefined;
  const names = entries[0].options.map(({ name }) => name);
  const clauses: string[] = [];
  let latest: number | undefined;
  // Each clause takes states off the list, until one option is best in all that are left.
  for (let told = 0; ; told++) {
    const suited = names.map((_, at) => left.filter(({ options }) => options[at].isBest));
    const always = suited.findIndex(({ length }) => length === left.length);
    if (always >= 0) return [...clauses, tell(names[always])].join(", otherwise ");
    const [clause] = suited
      .flatMap((some, at) =>
        conditionsFor(some)
          .map(({ text, holds }) => ({
            at,
            text,
            taken: left.filter(holds),
            holds,
          }))
          .filter(({ taken }) => taken.every(({ options }) => options[at].isBest)),
      )
      .sort(
        (a, b) =>
          b.taken.length - a.taken.length || (names[a.at] + a.text).length - (names[b.at] + b.text).length,
      );
    if (!clause || told === LISTED_HANDS) {
      const used = names.filter((_, at) => suited[at].length > 0);
      return [...clauses, `${used.map(tell).join(" or ")}, by the cards and the roll (see --json)`].join(
        ", otherwise ",
      );
    }
    const begun = clause.at === latest ? `${clauses.pop()} or` : tell(names[clause.at]);
    clauses.push(`${begun} ${clause.text}`);
    latest = clause.at;
    left = left.filter((entry) => !clause.holds(entry));
  }
}

interface Condition {
  text: string;
  holds(entry: Entry): boolean;
}

/** With many hands, those with the fewest cards are the ones that a rule can name. */
const TRIED_HANDS = 64;

/** Short conditions that each hold for some of these states. */
function conditionsFor(entries: Entry[]): Condition[] {
  const count = (cards: Cards, skill: string) => (Object.hasOwn(cards, skill) ? cards[skill] : 0);
  return entries.slice(0, TRIED_HANDS).flatMap(({ cards, again, turnsToMiss }): Condition[] => {
    const held = Object.entries(cards);
    const hand = listHand(held);
    const conditions: Condition[] = [
      {
        text: hand ? `with just ${hand}` : "with no cards",
        holds: (it) => listHand(Object.entries(it.cards)) === hand,
      },
    ];
    for (const least of hand ? [...held.map((it) => [it]), held] : []) {
      conditions.push({
        text: `with at least ${listHand(least)}`,
        holds: (it) => least.every(([skill, needed]) => count(it.cards, skill) >= needed),
      });
    }
    if (again) conditions.push({ text: "with another roll to come", holds: (it) => it.again === true });
    if (turnsToMiss)
      conditions.push({ text: "with turns to miss", holds: (it) => it.turnsToMiss !== undefined });
    return conditions;
  });
}

function listHand(held: [skill: string, count: number][]): string {
  return held.map(([skill, count]) => countOf(count, `${skill} card`)).join(" and ");
}

function listRuns(runs: [from: number, to: number][]): string {
  const parts = runs.flatMap(([from, to]) =>
    to > from + 1 ? [`${from} to ${to}`] : to > from ? [`${from}`, `${to}`] : [`${from}`],
  );
  if (parts.length > LISTED_RUNS) parts.splice(LISTED_RUNS, Infinity, "more (see --json)");
  const last = parts.pop();
  return parts.length > 0 ? `${parts.join(", ")} and ${last}` : `${last}`;
}

function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    group.push(item);
  }
  return groups;
}
