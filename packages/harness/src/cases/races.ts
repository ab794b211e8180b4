import { builtInBoard, InputError, RaceBoard } from "@korak/core-ts";
import fc from "fast-check";
import { shorterLists } from "./shrink.ts";

interface TrackField {
  gain?: readonly string[] | undefined;
  need?: readonly string[] | undefined;
  arrow?: number | undefined;
}

/** The fields between the start and the goal: item 0 is field 1. */
export type Track = TrackField[];

export function track(size: number, fields: Record<number, TrackField> = {}): Track {
  return Array.from({ length: size - 2 }, (_, at) => fields[at + 1] ?? {});
}

export function builtInTrack(name: Parameters<typeof builtInBoard>[0]): Track {
  const { size, fields } = builtInBoard(name).toJSON();
  return track(size, fields as Record<number, TrackField>);
}

/** Undefined if its arrows form a loop. */
export function boardOf(fields: Track): RaceBoard | undefined {
  try {
    const numbered = Object.fromEntries(fields.map((field, at) => [at + 1, field]));
    return new RaceBoard({ size: fields.length + 2, fields: numbered });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** `checks` is how many fields in ten need cards. */
export function randomTrack(mostFields: number, checks: number): fc.Arbitrary<Track> {
  const skill = fc.constantFrom("grass", "kerb", "glass");
  const cards = fc.array(skill, { minLength: 1, maxLength: 2 });
  const sometimes = <Value>(inTen: number, arbitrary: fc.Arbitrary<Value>) =>
    fc.oneof({ arbitrary: fc.constant(undefined), weight: 10 - inTen }, { arbitrary, weight: inTen });
  return fc.integer({ min: 3, max: mostFields }).chain((size) => {
    const field = fc.record({
      gain: sometimes(4, cards),
      need: sometimes(checks, cards),
      arrow: sometimes(2, fc.nat(size - 1)),
    });
    return fc.array(field, { minLength: size - 2, maxLength: size - 2 });
  });
}

/** Cuts out `count` fields, the first of which is number `from`. Arrows keep their targets. */
export function withoutFields(fields: Track, from: number, count: number): Track {
  const shifted = (at: number) => (at < from ? at : Math.max(from, at - count));
  return fields
    .toSpliced(from - 1, count)
    .map((field) => (field.arrow === undefined ? field : { ...field, arrow: shifted(field.arrow) }));
}

export function* smallerTracks(fields: Track): Iterable<Track> {
  for (let count = fields.length; count > 0; count >>= 1) {
    for (let from = fields.length - count + 1; from > 0; from -= count)
      yield withoutFields(fields, from, count);
  }
  for (const [at, field] of fields.entries()) {
    if (field.arrow !== undefined) yield fields.with(at, { ...field, arrow: undefined });
    for (const key of ["gain", "need"] as const) {
      for (const cards of shorterLists(field[key] ?? [])) yield fields.with(at, { ...field, [key]: cards });
    }
  }
}

/** The rolls of a game without each of its players in turn. */
export function withoutOnePlayer(rolls: number[], players: number): number[][] {
  const without = (seat: number) => rolls.filter((_, turn) => turn % players !== seat);
  return players > 1 ? Array.from({ length: players }, (_, seat) => without(seat)) : [];
}
