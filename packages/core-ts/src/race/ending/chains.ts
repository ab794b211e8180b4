// Refuses a board on which one roll can follow arrows, moves and cards for ever.
import { abridged, InputError } from "../../errors.ts";
import { type CardCount, type Deck, type Effect, NO_ARROW } from "../effects.ts";
import type { RollHistory } from "../steps/compile.ts";
import { Predecessors } from "../steps/predecessors.ts";
import { type Link, restOn, type StepTable } from "../steps/table.ts";

const LOOP_FIELDS_SHOWN = 8;

/** The searches for checks that pass in the end are given up after this many steps. */
const MOST_SEARCHED = 1e7;

/** By step, how many more of its links must be shown to end before it is sure to. That is 0 or less once it is. */
function linksMissing(table: StepTable): number[] {
  const { firstLink } = table;
  // A draw needs one link that ends, and any other step needs all.
  const missing = table.draws.map((draw, step) => (draw ? 1 : firstLink[step + 1] - firstLink[step]));
  const predecessors = new Predecessors(table);
  const ending = Array.from({ length: table.size }, (_, field) => restOn(field));
  const checks: number[] = [];
  const isOpen = (link: Link) => missing[link] > 0;
  let searched = 0;

  /** The open steps that a failure of `check` leads to, without passing one that `stops`. */
  function afterFailing(check: number, stops: (step: number) => boolean): Set<number> {
    const reached = new Set([table.link(check, 1)]);
    for (const step of reached) {
      if (step === check || stops(step) || ++searched > MOST_SEARCHED) continue;
      for (const next of linksOf(table, step)) if (isOpen(next)) reached.add(next);
    }
    return reached;
  }

  /** Whether every way from a failure back to the check gives each skill that it needs, and none spends any. */
  function passesInTheEnd(check: number): boolean {
    const { changes } = table;
    const around = [...afterFailing(check, () => false)];
    return changes[check].need.every(({ skill, count }) => {
      if (count > table.handLimit) return false;
      const has = (cards: readonly CardCount[]) => cards.some((card) => card.skill === skill);
      const gives = (step: number) => has(changes[step].gain);
      const isSpent = around.some((step) => has(changes[step].need) && isOpen(table.link(step, 0)));
      return (
        !isSpent && (gives(check) || !afterFailing(check, gives).has(check)) && searched <= MOST_SEARCHED
      );
    });
  }

  while (ending.length + checks.length > 0) {
    if (ending.length > 0) {
      predecessors.forEach(ending.pop() as Link, (step) => {
        if (step >= 0 && --missing[step] === 0) ending.push(step);
        else if (missing[step] === 1 && !isOpen(table.link(step, 0))) checks.push(step);
      });
      continue;
    }
    const check = checks.pop() as number;
    if (!isOpen(check) || !passesInTheEnd(check)) continue;
    missing[check] = 0;
    ending.push(check);
  }
  return missing;
}

function linksOf({ links, firstLink }: StepTable, step: number): Link[] {
  return links.slice(firstLink[step], firstLink[step + 1]);
}

/**
 * A chain is sure to end if chance can lead it out whatever the player holds, or if it gathers the cards that
 * pass a check and lead out. `sources` and `histories` tell what each step was made from.
 */
export function rejectEndlessChains(
  table: StepTable,
  sources: readonly (Effect | Deck)[],
  histories: readonly RollHistory[],
): void {
  const missing = linksMissing(table);
  let step = missing.findIndex((count) => count > 0);
  if (step < 0) return;

  const placeInWalk = new Map<number, number>();
  while (!placeInWalk.has(step)) {
    placeInWalk.set(step, placeInWalk.size);
    step = linksOf(table, step).find((next) => missing[next] > 0) as number;
  }
  const loop = [...placeInWalk.keys()].slice(placeInWalk.get(step));
  const landed = loop.filter((it) => table.lands[it]);
  const fields = (landed.length > 0 ? landed : [step]).map((it) => table.fields[it]);
  const route = [...abridged(fields, LOOP_FIELDS_SHOWN), fields[0]].join(" → ");
  const path = ["fields", String(fields[0])];
  const parts = loop.map((it) => sources[it]);
  if (landed.length === 0) {
    throw new InputError(
      `the chance cards on field ${fields[0]} draw again without end; add one that does not`,
      { path },
    );
  }
  const mend = "remove or redirect one of them, or set chainArrows to false";
  if (landed.length === loop.length && parts.every((part) => "arrow" in part && part.arrow !== NO_ARROW)) {
    throw new InputError(`the arrows form a loop, ${route}; ${mend}`, { path: [...path, "arrow"] });
  }
  const repeats = parts.some((part) => "move" in part && part.move === "repeat");
  const when = repeats ? ` after a roll of ${histories[step].roll}` : "";
  throw new InputError(`the moves can form a chain without end${when}, ${route}; ${mend}`, { path });
}
