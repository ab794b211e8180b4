import {
  type ArrowPattern,
  type Cell,
  type FieldDefinition,
  generateMoves,
  LIMITS,
  type Moves,
  type RaceBoardDefinition,
  RandomStream,
  requireWhole,
} from "@korak/core-ts";
import { arrowBoardText } from "@korak/formats";
import { PythonRandom } from "./python-random.ts";

/** A benchmark's arrow board, as blocks of packed moves in reading order. It can be read once. */
export function arrowWorkload(
  pattern: ArrowPattern,
  width: number,
  height: number,
  seed: number,
): Iterable<Moves> {
  const random = new PythonRandom(seed);
  return generateMoves({ pattern, width, height, seed }, { below: (range) => random.scaled(range) });
}

/** The same as a file holds it, in chunks. */
export function arrowWorkloadText(pattern: ArrowPattern, width: number, height: number, seed: number) {
  return arrowBoardText(width, arrowWorkload(pattern, width, height, seed));
}

/** Players scattered over a square board. */
export function scatteredStarts(players: number, side: number): Cell[] {
  const random = new RandomStream(1);
  return Array.from({ length: players }, () => [random.below(side), random.below(side)]);
}

/** The same as a file holds them, one on each line. */
export function startsText(players: number, side: number): string {
  return scatteredStarts(players, side)
    .map((cell) => `${cell}\n`)
    .join("");
}

/** A benchmark's race board: cards on half of the fields, checks on most, and a few arrows back. */
export function raceWorkload(fields: number, skills: number, seed: number): RaceBoardDefinition {
  requireWhole("the number of fields", fields, 2, LIMITS.fields);
  requireWhole("the number of skills", skills, 1, LIMITS.skills);
  const random = new PythonRandom(seed);
  const names = Array.from({ length: skills }, (_, skill) => `skill${skill}`);
  const acting: Record<string, FieldDefinition> = {};
  for (let at = 1; at < fields - 1; at++) {
    const field: FieldDefinition = {};
    if (random.random() < 0.45) field.gain = random.choices(names, random.choice([1, 1, 2]));
    if (at > 6 && random.random() < 0.8) field.need = [random.choice(names)];
    if (at > 12 && random.random() < 0.1) field.arrow = at - random.randint(2, 12);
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
