import { type Cell, type FieldDefinition, type RaceBoardDefinition, RandomStream } from "@korak/core-ts";

/** Players scattered over a square board. */
export function scatteredStarts(players: number, side: number): Cell[] {
  const random = new RandomStream(1);
  return Array.from({ length: players }, () => [random.below(side), random.below(side)]);
}

/** A benchmark's race board: cards on half of the fields, checks on most, and a few arrows back. */
export function raceWorkload(fields: number, skills: number, seed: number): RaceBoardDefinition {
  const random = new RandomStream(seed);
  const skill = () => `skill${random.below(skills)}`;
  const acting: Record<string, FieldDefinition> = {};
  for (let at = 1; at < fields - 1; at++) {
    const field: FieldDefinition = {};
    if (random.below(100) < 45) field.gain = random.below(3) < 2 ? [skill()] : [skill(), skill()];
    if (at > 6 && random.below(100) < 80) field.need = [skill()];
    if (at > 12 && random.below(100) < 10) field.arrow = at - 2 - random.below(11);
    if (Object.keys(field).length > 0) acting[at] = field;
  }
  return { name: `random-${fields}-${skills}-${seed}`, size: fields, fields: acting };
}

/** A track that is won in practice however long it is: cards are given more often than they are needed. */
export function generousTrack(size: number, skills: number): RaceBoardDefinition {
  const random = new RandomStream(size + skills);
  const skill = () => `skill${random.below(skills)}`;
  const fields: Record<string, FieldDefinition> = {};
  for (let at = 1; at < size - 1; at++) {
    const kind = random.below(20);
    if (kind < 10) fields[at] = { gain: [skill(), skill()] };
    else if (kind < 16 && at > 6) fields[at] = { need: [skill()] };
    else if (kind === 16 && at > 12) fields[at] = { arrow: at - 2 - random.below(11) };
  }
  return { size, fields };
}
