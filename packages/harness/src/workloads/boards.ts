import {
  type ArrowPattern,
  type FieldDefinition,
  generateMoves,
  LIMITS,
  type RaceBoardDefinition,
  requireWhole,
} from "@korak/core-ts";
import { PythonRandom } from "./python-random.ts";

/** A benchmark's arrow board, as blocks of packed moves in reading order. It can be read once. */
export function arrowWorkload(
  pattern: ArrowPattern,
  width: number,
  height: number,
  seed: number,
): Iterable<Uint32Array> {
  const random = new PythonRandom(seed);
  return generateMoves({ pattern, width, height, seed }, { below: (range) => random.scaled(range) });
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
