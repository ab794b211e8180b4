import { type CardCount, type Link, mostPerRoll, STAYS, type StepTable } from "@korak/core-ts";
import {
  PACKED_CARDS,
  PACKED_PARKED,
  PACKED_ROLL_BYTES,
  PACKED_SKILLS,
  PACKED_UNSETTLED,
  UNSETTLED,
} from "../../assembly/race/layout.ts";
import { type Outcome, StepFuser } from "./fuse.ts";
import { iterationsIn, type KernelInput, type KernelPlan } from "./kernel-plan.ts";
import { plainEnd } from "./rows.ts";

const WIDEST_DICE = 64;
const LONGEST_STRETCH = 32;
/** An unsettled roll costs more when packed, so packing pays only where few are. */
const MOST_UNSETTLED = 1 / 5;
const FIELD_SHIFT = 56n;
const PLACES = 256;

/** The table of assembly/race/packed.ts, if the board and the batch allow it. Its visits follow the rows'. */
export function planPacked(
  input: KernelInput,
  rowVisits: number,
): Pick<KernelPlan, "name" | "configuration" | "write" | "visits"> | undefined {
  const { layout, table, skills } = input;
  const { dice, goal, span, leastRoll } = table;
  // In a loop, its two ends do not tell which steps a move took.
  if (input.visits && table.hasLoops) return undefined;
  if (table.handLimit < Infinity) return undefined;
  if (skills.length > PACKED_SKILLS || goal > PACKED_PARKED || span > WIDEST_DICE) return undefined;
  const rollsInStretch = Math.min(PACKED_CARDS / mostOfOneSkill(table, skills), LONGEST_STRETCH);
  if (rollsInStretch < dice.rollsPerWord) return undefined;

  const words = new BigUint64Array((span * PACKED_ROLL_BYTES) / 8);
  /** By their first word. */
  const movesWithSteps = new Map<number, Link>();
  const write = (at: number, place: number, [ifPassing, ifFailing]: Addends, link: Link) => {
    if (link >= 0) movesWithSteps.set(at + 2 * place, link);
    words[at + 2 * place] = ifPassing - (BigInt(place) << FIELD_SHIFT);
    words[at + 2 * place + 1] = ifFailing - ifPassing;
  };
  const packer = createPacker(input);
  let unsettled = 0;
  for (let from = 0; from < goal; from++) {
    for (const roll of dice.rolls) {
      const entry = table.entry(from, roll);
      const addends = entry === STAYS && input.isPlain(from) ? both(from) : packer.pack(entry);
      const at = ((roll - leastRoll) * PACKED_ROLL_BYTES) / 8;
      write(at, from, addends ?? both(PACKED_UNSETTLED + from), addends ? entry : STAYS);
      if (!addends) unsettled++;
    }
  }
  if (unsettled > MOST_UNSETTLED * goal * dice.rolls.length) return undefined;
  for (const [place, { addends, step }] of packer.secondChecks) write(0, place, addends, step);
  const moves = layout.reserve(words.byteLength);
  return {
    name: "playPacked",
    configuration: {
      configurePacked: {
        moves,
        firstVisit: rowVisits,
        iterationsInStretch: iterationsIn(table, rollsInStretch),
      },
    },
    write: (buffer) => new BigUint64Array(buffer, moves, words.length).set(words),
    visits: {
      counts: words.length,
      add(counts, counter) {
        const fuser = new StepFuser(table, skills);
        for (const [at, link] of movesWithSteps) {
          const [taken, passed] = [counts[at], counts[at + 1]];
          fuser.fuse(link);
          counter.addSteps(link, passed, true, fuser.passing.link);
          counter.addSteps(link, taken - passed, false, fuser.failing.link);
        }
      },
    },
  };
}

/** The most cards of one skill that a roll gives or spends. */
function mostOfOneSkill(table: StepTable, skills: number[]): number {
  const mostOf = (skill: number) => {
    const countIn = (cards: readonly CardCount[]) => cards.find((card) => card.skill === skill)?.count ?? 0;
    return mostPerRoll(table, ({ gain, need }) => Math.max(countIn(gain), countIn(need)));
  };
  return Math.max(0, ...skills.map(mostOf));
}

/** What a roll adds to a packed game whose place is 0: the new place, less the cards that it gives. */
type Addends = [ifPassing: bigint, ifFailing: bigint];

function both(place: number): Addends {
  return [BigInt(place) << FIELD_SHIFT, BigInt(place) << FIELD_SHIFT];
}

/** `pack` gives the addends of a roll from a link on, or undefined if that roll must be played unpacked. */
function createPacker({ table, skills, isPlain }: KernelInput) {
  const fuser = new StepFuser(table, skills);
  const known = new Map<Link, Addends | undefined>();
  const placeOf = new Map<Link, number>();
  /** By their place. */
  const secondChecks = new Map<number, { addends: Addends; step: Link }>();

  // It recurses at most once for each free place.
  function pack(link: Link): Addends | undefined {
    if (known.has(link)) return known.get(link);
    known.set(link, undefined);
    fuser.fuse(link);
    const { passing, failing, required, isChecked } = fuser;
    // A count that drops below zero must be just what fails the check.
    if (required.some((count, at) => count !== Math.max(-passing.change[at], 0))) return undefined;
    const copy = (outcome: Outcome) => ({ ...outcome, change: outcome.change.slice() });
    const [ifPassing, ifFailing] = [passing, isChecked ? failing : passing].map(copy).map(addendOf);
    if (ifPassing !== undefined && ifFailing !== undefined) known.set(link, [ifPassing, ifFailing]);
    return known.get(link);
  }

  function addendOf(outcome: Outcome): bigint | undefined {
    const goesOn = outcome.link >= 0 && outcome.skip === 0 && !outcome.again;
    const place = goesOn ? placeOfCheck(outcome.link) : plainEnd(outcome, isPlain);
    if (place === UNSETTLED) return undefined;
    const cards = outcome.change.reduce((sum, count, at) => sum + (BigInt(count) << BigInt(8 * at)), 0n);
    return (BigInt(place) << FIELD_SHIFT) - cards;
  }

  function placeOfCheck(step: Link): number {
    const place = placeOf.get(step) ?? PACKED_UNSETTLED + table.goal + placeOf.size;
    if (table.draws[step] || place >= PLACES) return UNSETTLED;
    placeOf.set(step, place);
    const addends = pack(step);
    if (addends) secondChecks.set(place, { addends, step });
    return addends ? place : UNSETTLED;
  }

  return { pack, secondChecks };
}
