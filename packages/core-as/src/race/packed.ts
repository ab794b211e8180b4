import { type CardCount, type Link, mostPerRoll, STAYS, type StepTable } from "@korak/core-ts";
import {
  PACKED_CARDS,
  PACKED_PARKED,
  PACKED_ROLL_BYTES,
  PACKED_SKILLS,
  PACKED_UNSETTLED,
  UNSETTLED,
} from "../../assembly/race/layout.ts";
import { Folder, type Outcome } from "./fold.ts";
import { plainEnd } from "./rows.ts";
import { type Course, roundsIn, type Track } from "./track.ts";

const WIDEST_DICE = 64;
const LONGEST_STRETCH = 32;
/** An unsettled roll costs more when packed, so packing pays only where few are. */
const MOST_UNSETTLED = 1 / 5;
const FIELD_SHIFT = 56n;
const PLACES = 256;

/** The table of assembly/race/packed.ts, if the course allows it. */
export function packedTrack(course: Course): Pick<Track, "kernel" | "write"> | undefined {
  const { layout, table, skills } = course;
  const { dice, goal, span, leastRoll } = table;
  if (course.visits || skills.length > PACKED_SKILLS || goal > PACKED_PARKED || span > WIDEST_DICE)
    return undefined;
  const rollsInStretch = Math.min(PACKED_CARDS / mostOfOneSkill(table, skills), LONGEST_STRETCH);
  if (rollsInStretch < dice.rollsPerWord) return undefined;

  const words = new BigUint64Array((span * PACKED_ROLL_BYTES) / 8);
  const write = (at: number, place: number, [ifPassing, ifFailing]: Addends) => {
    words[at + 2 * place] = ifPassing - (BigInt(place) << FIELD_SHIFT);
    words[at + 2 * place + 1] = ifFailing - ifPassing;
  };
  const packer = new Packer(course);
  let unsettled = 0;
  for (let from = 0; from < goal; from++) {
    for (const roll of dice.rolls) {
      const entry = table.entry(from, roll);
      const addends = entry === STAYS && course.isPlain(from) ? both(from) : packer.pack(entry);
      write(((roll - leastRoll) * PACKED_ROLL_BYTES) / 8, from, addends ?? both(PACKED_UNSETTLED + from));
      if (!addends) unsettled++;
    }
  }
  if (unsettled > MOST_UNSETTLED * goal * dice.rolls.length) return undefined;
  for (const [place, addends] of packer.secondChecks) write(0, place, addends);
  const moves = layout.reserve(words.byteLength);
  return {
    kernel: { name: "playPackedRounds", packed: { moves, roundsInStretch: roundsIn(table, rollsInStretch) } },
    write: (buffer) => new BigUint64Array(buffer, moves, words.length).set(words),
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

/** The new place, less the cards that are added. */
type Addends = [ifPassing: bigint, ifFailing: bigint];

function both(place: number): Addends {
  return [BigInt(place) << FIELD_SHIFT, BigInt(place) << FIELD_SHIFT];
}

class Packer {
  /** By their place. */
  readonly secondChecks = new Map<number, Addends>();
  private readonly course: Course;
  private readonly folder: Folder;
  private readonly known = new Map<Link, Addends | undefined>();
  private readonly placeOf = new Map<Link, number>();

  constructor(course: Course) {
    this.course = course;
    this.folder = new Folder(course.table, course.skills);
  }

  /** Undefined if the roll must be played unpacked. It recurses once for each place that is left, at most. */
  pack(link: Link): Addends | undefined {
    if (this.known.has(link)) return this.known.get(link);
    this.known.set(link, undefined);
    const { folder } = this;
    folder.fold(link);
    const { passing, failing, required, isChecked } = folder;
    // A count that drops below zero must be just what fails the check.
    if (required.some((count, at) => count !== Math.max(-passing.change[at], 0))) return undefined;
    const outcomes = [passing, isChecked ? failing : passing].map((it) => ({
      ...it,
      change: it.change.slice(),
    }));
    const [ifPassing, ifFailing] = outcomes.map((outcome) => this.addend(outcome));
    if (ifPassing !== undefined && ifFailing !== undefined) this.known.set(link, [ifPassing, ifFailing]);
    return this.known.get(link);
  }

  private addend(outcome: Outcome): bigint | undefined {
    const goesOn = outcome.link >= 0 && outcome.skip === 0 && !outcome.again;
    const place = goesOn ? this.placeOfCheck(outcome.link) : plainEnd(outcome, this.course.isPlain);
    if (place === UNSETTLED) return undefined;
    return outcome.change.reduce(
      (sum, count, at) => sum - (BigInt(count) << BigInt(8 * at)),
      BigInt(place) << FIELD_SHIFT,
    );
  }

  private placeOfCheck(step: Link): number {
    const { table } = this.course;
    const place = this.placeOf.get(step) ?? PACKED_UNSETTLED + table.goal + this.placeOf.size;
    if (table.draws[step] || place >= PLACES) return UNSETTLED;
    this.placeOf.set(step, place);
    const addends = this.pack(step);
    if (addends) this.secondChecks.set(place, addends);
    return addends ? place : UNSETTLED;
  }
}
