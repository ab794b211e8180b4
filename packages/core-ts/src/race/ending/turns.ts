import { endsTurn, fieldOfEnd, type Link, STAYS, type StepTable } from "../steps/table.ts";

const MOST_ITERATIONS = 64;

/**
 * Those of `fields` where no luck is known to end the turn, with `some` or with `every` way that the checks can go.
 * Unless the iteration has converged, it may list too many.
 */
export function fieldsKeepingTurn(
  table: StepTable,
  fields: number[],
  ways: "some" | "every",
): { fields: number[]; hasConverged: boolean } {
  const { changes, firstLink, links, givesAnother, leastRoll } = table;
  // A player who waits alone does not roll again.
  const ends = table.waits.map((waits) => (ways === "some" ? waits : 0));
  /** At `2 · step + 1` for a player who has earned another roll, and at `2 · step` for one who has not. */
  const endsAfter = new Uint8Array(2 * table.count);
  const canEnd = (link: Link, again: number): boolean => {
    if (link >= 0) return endsAfter[2 * link + again] === 1;
    return !again || (link !== STAYS && (endsTurn(link) || ends[fieldOfEnd(link)] === 1));
  };
  const stepCanEnd = (step: number, again: number): boolean => {
    const [first, ...others] = links.slice(firstLink[step], firstLink[step + 1]);
    const passing = changes[step].skip > 0 || canEnd(first, again | Number(changes[step].again));
    const other = (link: Link) => canEnd(link, again);
    return table.draws[step] || ways === "some"
      ? passing || others.some(other)
      : passing && others.every(other);
  };

  let open = fields.toReversed();
  ends[table.goal] = 1;
  let known = -Infinity;
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    for (const step of table.targetsFirst)
      for (const again of [0, 1]) endsAfter[2 * step + again] ||= Number(stepCanEnd(step, again));
    open = open.filter((field) => {
      const endsWith = (roll: number) => canEnd(table.entry(field, roll), givesAnother[roll - leastRoll]);
      const endsTurnHere = table.dice.rolls.some(endsWith);
      if (endsTurnHere) ends[field] = 1;
      return !endsTurnHere;
    });
    const nowKnown = endsAfter.reduce((sum, it) => sum + it, 0) - open.length;
    if (open.length === 0 || nowKnown === known) return { fields: open, hasConverged: true };
    known = nowKnown;
  }
  return { fields: open, hasConverged: false };
}
